import numpy as np
import pytest

from neuralmind import NeuralMind, Settings
from neuralmind.benchmark.data.cases import Case
from neuralmind.benchmark.training.fitting import Example, example, fit_matching, fit_ranking, weights_module
from neuralmind.errors import InputError

PLAN = {"pull": 0.1, "starts": {}, "signed": ["harm"], "floors": {}, "report_floors": {}, "fixed": {}}


def drawn(weights, count=1500):
    """Questions whose gold is drawn from the softmax that the fit assumes."""
    random = np.random.default_rng(0)
    for _ in range(count):
        features = {name: random.random(8) for name in weights}
        odds = np.exp(sum(weights[name] * values for name, values in features.items()))
        gold = np.arange(8) == random.choice(8, p=odds / odds.sum())
        yield Example(True, 0.0, features, np.zeros(8), gold, gold, {})


def test_the_fit_recovers_the_weights_that_drew_the_gold():
    true = {"help": 3.0, "noise": 0.0, "harm": -2.0}
    fitted = fit_ranking(list(drawn(true)), PLAN)
    assert {name: pair[0] for name, pair in fitted.items()} == pytest.approx(true, abs=0.25)


def test_floors_and_fixed_weights_hold_against_the_data():
    plan = PLAN | {"signed": [], "floors": {"noise": 1}, "fixed": {"help": -1}}
    fitted = fit_ranking(list(drawn({"help": 3.0, "noise": 0.0, "harm": -2.0}, 300)), plan)
    assert {name: pair[0] for name, pair in fitted.items()} == {"help": -1, "noise": 1, "harm": 0}


def test_the_no_match_rule_refuses_the_share_that_it_is_told_to():
    signs = [(True, x) for x in np.linspace(0, 10, 101)] + [(False, x) for x in np.linspace(-5, 2, 30)]
    none = np.zeros(0)
    rule = fit_matching([Example(a, 0, {}, none, none, none, {"bias": 1, "x": x}) for a, x in signs], 0.1)
    assert -rule["bias"] / rule["x"] == pytest.approx(1.0, abs=0.02)


def test_the_written_module_has_every_weight_that_the_ranker_reads(shop, encoder):
    from neuralmind.search import weights

    cases = [
        Case("a", "how is sales tax rounded", "", "dev", ["tax.py"], []),
        Case("b", "kubernetes tax autoscaler", "", "dev", [], []),
    ]
    minds = [NeuralMind(shop, Settings(vectors=vectors), encoder=encoder) for vectors in (False, True)]
    written = {}
    exec(
        weights_module(*([example(m, c) for c in cases] for m in minds), PLAN | {"wrongly_refused": 0}),
        written,
    )
    assert written["RANKING"].keys() == weights.RANKING.keys()
    assert written["MATCHING"].keys() == weights.MATCHING.keys()
    with pytest.raises(InputError, match="dev questions only"):
        example(minds[0], Case("c", "tax", "", "test", ["tax.py"], []))
