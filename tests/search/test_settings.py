from dataclasses import dataclass

import pytest

from neuralmind import InputError, NeuralMind, Settings


def test_variables_fill_the_settings(monkeypatch):
    for name, value in {"LEXICAL": "1", "L3_PER_FILE": "2", "BM25_UNIFIED": "off", "HUB_DAMPEN": ""}.items():
        monkeypatch.setenv(f"NEURALMIND_{name}", value)
    expected = Settings(vectors=False, l3_per_file=2, bm25_unified=False, hub_dampen=True)
    assert Settings.from_environment(Settings(hub_dampen=True)) == expected


def test_a_setting_that_is_a_float_is_read_from_its_variable(monkeypatch):
    @dataclass(frozen=True)
    class Tried(Settings):
        nudge: float = 0.5

    monkeypatch.setenv("NEURALMIND_NUDGE", "-0.25")
    assert Tried.from_environment().nudge == -0.25 and Tried.from_mapping({"nudge": 2}).nudge == 2
    monkeypatch.setenv("NEURALMIND_NUDGE", "nan")
    with pytest.raises(InputError, match="NEURALMIND_NUDGE is 'nan'. Give a number."):
        Tried.from_environment()


def test_the_api_ignores_the_environment(monkeypatch, shop):
    monkeypatch.setenv("NEURALMIND_LEXICAL", "1")
    assert NeuralMind(shop).settings == Settings()


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"hub_dampn": True}, 'c.yaml: "hub_dampn" is not a setting. Did you mean "hub_dampen"'),
        ({"l3_per_file": True}, "c.yaml: l3_per_file is True. Give a whole number"),
        ({"vectors": False, "keywords": False}, "both off"),
    ],
)
def test_a_bad_setting_is_named(values, message):
    with pytest.raises(InputError, match=message):
        Settings.from_mapping(values, "c.yaml")


def test_a_bad_variable_is_named(monkeypatch):
    monkeypatch.setenv("NEURALMIND_DOC_HANDOFF", "maybe")
    with pytest.raises(InputError, match="NEURALMIND_DOC_HANDOFF is 'maybe'"):
        Settings.from_environment()
