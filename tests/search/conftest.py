import pytest

FILLER = "".join(f"    step_{i} = advance(state, {i})\n" for i in range(80))
SHOP = {
    "shop/payment.py": f'''"""Taking money."""

MAX_ATTEMPTS = 7


class Gateway:
    """Talks to the bank."""

    def charge(self, card, amount):
        """Take an amount from a card."""
        if card.expired:
            raise ValueError(f"Card {{card.number}} has expired and cannot be charged")
        return self.bank.debit(card, amount)

    def refund(self, receipt):
        return self.bank.credit(receipt.card, receipt.amount)


def settle(state):
{FILLER}    reconcile_ledger(state)
{FILLER}    raise RuntimeError("books do not balance for this period")
''',
    "shop/cart.py": """from shop.payment import Gateway


class Cart:
    def checkout(self, card):
        # charge() may fail
        print("about to charge")
        return Gateway().charge(card, self.total())

    def total(self):
        return sum(item.price * item.quantity for item in self.items)

    def refund(self):
        self.items.clear()
""",
    "shop/mail.py": '''def send_receipt(address, order):
    """Email the customer a summary."""
    smtp.deliver(address, render(order))


def 配送(order):
    """计算订单的运费和折扣"""
    return "expédition gratuite"
''',
    "tests/test_payment.py": '''def test_charge_card_amount():
    """Take an amount from a card: charge the card."""
    assert Gateway().charge(card, amount)
''',
    "examples/charge.py": "def charge_card_amount(card, amount):\n    Gateway().charge(card, amount)\n",
    "docs/postage.md": "# Postage rates\n\nPostage rates depend on parcel weight; see `send_receipt`.\n",
}


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    root = tmp_path_factory.mktemp("shop")
    for path, text in SHOP.items():
        (root / path).parent.mkdir(exist_ok=True)
        (root / path).write_text(text)
    return root


@pytest.fixture(scope="session")
def mind(shop):
    from neuralmind import NeuralMind

    return NeuralMind(shop)
