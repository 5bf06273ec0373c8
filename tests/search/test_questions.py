"""Questions as people paste them."""

import pytest

from neuralmind import InputError

TRACEBACK = """Traceback (most recent call last):
  File "C:\\Users\\a\\app.py", line 3, in <module>
  File "/srv/venv/lib/site-packages/shop/cart.py", line 8, in checkout
  File "/srv/venv/lib/site-packages/shop/payment.py", line {line}, in settle
KeyError: 3"""


@pytest.mark.parametrize(
    ("question", "symbol", "shown"),
    [
        ("charge", "Gateway.charge", "self.bank.debit"),
        ("where is `Gateway` defined?", "Gateway", "class Gateway:"),
        ("Cart.refund", "Cart.refund", "self.items.clear()"),
        ("Gateway::refund()", "Gateway.refund", "self.bank.credit"),
        ("MAX_ATTEMPTS", "MAX_ATTEMPTS", "MAX_ATTEMPTS = 7"),
        ("ValueError: Card 4242 has expired and cannot be charged", "Gateway.charge", "raise ValueError"),
        ("RuntimeError: books do not balance for this period", "settle", "raise RuntimeError"),
        ("when is the ledger reconciled", "settle", "reconcile_ledger(state)"),
        (TRACEBACK.format(line=60), "settle", "step_40 = "),
        (TRACEBACK.format(line=3), "settle", "def settle"),
        ("    at settle (/app/shop/payment.py:70:5)", "settle", "step_50 = "),
        ("运费", "配送", "def 配送"),
        ("expedition gratuite", "配送", "expédition gratuite"),
        ("reimburse a receipt through the bank", "Gateway.refund", "self.bank.credit"),
        ("take an amount from a card", "Gateway.charge", "self.bank.debit"),
        ("which test covers taking an amount from a card", "test_charge_card_amount", "assert Gateway()"),
        ("an example of charging a card an amount", "charge_card_amount", "def charge_card_amount"),
        ("postage rates by parcel weight", "Postage rates", "depend on parcel weight"),
    ],
)
def test_the_answer_comes_first_and_is_shown(mind, question, symbol, shown):
    result = mind.query(question)
    assert result.hits[0].symbol == symbol
    assert shown in result.context


def test_a_question_with_no_answer_gets_a_small_window_that_says_so(mind):
    result = mind.query("how is the kubernetes autoscaler tuned for GPU nodes")
    assert (result.matched, result.quoted) == (False, ())
    assert result.context.startswith("no good match")
    assert result.tokens < 60


@pytest.mark.parametrize(
    "noise", ['"', "'; DROP TABLE files; --", "*", "NEAR(", "--", "\x00\x1b[2J", "\ud83d", "{0} %s"]
)
def test_a_question_is_only_ever_text(mind, noise):
    assert mind.query(f"{noise} send_receipt {noise}").hits[0].symbol == "send_receipt"
    assert mind.query(noise).tokens < 800


@pytest.mark.parametrize("filler", ["a", "a.", "a/", 'File "', "`", "<!--", "at ", "the ", "\n"])
def test_a_question_just_under_the_limit_is_answered(mind, filler):
    question = f"send_receipt {filler * (999_000 // len(filler))}"
    assert "send_receipt" in [hit.symbol for hit in mind.query(question).hits]


def test_within_keeps_to_a_folder(mind):
    assert {hit.path for hit in mind.query("charge a card", within="./tests/").hits} == {
        "tests/test_payment.py"
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((" \n",), "question is empty"),
        (("é" * 500_001,), "1,000,000 bytes.*NEURALMIND_MAX_QUESTION_BYTES"),
        (("x", 0), "budget is 0"),
        (("x", 800, "sho"), "sho: no indexed file"),
        (("x", 800, "../other"), "outside"),
    ],
)
def test_bad_input_is_refused(mind, arguments, message):
    with pytest.raises(InputError, match=message):
        mind.query(*arguments)


def test_a_short_question_counts_whole_wherever_its_lines_break(mind):
    assert mind.query("Look at this:\nreconcile the ledger").hits[0].symbol == "settle"
