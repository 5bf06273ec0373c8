from neuralmind.navigate import outline


def test_references_are_code_not_comments_or_strings(mind):
    found = mind.references("Gateway.charge")
    assert [(s.path, s.start, s.symbol) for s in found.definitions] == [
        ("shop/payment.py", 9, "Gateway.charge")
    ]
    assert [(use.path, use.line, use.symbol, use.call) for use in found.references] == [
        ("shop/cart.py", 8, "Cart.checkout", True),
        ("tests/test_payment.py", 3, "test_charge_card_amount", True),
        ("examples/charge.py", 2, "charge_card_amount", True),
    ]


def test_an_import_is_a_use_but_not_a_call(mind):
    found = mind.references("Gateway")
    assert [(use.path, use.line) for use in found.references if not use.call] == [("shop/cart.py", 1)]


def test_the_map_opens_the_code_and_folds_the_rest_when_crowded(mind, monkeypatch):
    monkeypatch.setattr(outline, "MAP_ENTRIES", 4)
    entries = {entry.path: entry.symbols for entry in mind.index.read(outline.project_map)}
    assert list(entries) == [
        "docs/",
        "examples/",
        "shop/cart.py",
        "shop/mail.py",
        "shop/payment.py",
        "tests/",
    ]
    assert entries["shop/payment.py"] == ["settle", "Gateway", "MAX_ATTEMPTS"]
