"""The registered rule, on changes whose true effect is known."""

import itertools
import random
from collections import Counter

import pytest

from neuralmind.benchmark.config.manifests import KeepRule
from neuralmind.benchmark.config.validation import read
from neuralmind.benchmark.measures.keep_rule import decide, judge
from neuralmind.benchmark.measures.statistics import mcnemar_exact, sign_flip
from neuralmind.resources import project_dir

RULE = read(project_dir() / "manifests/keep_rule.yaml", KeepRule)
RANKS = [1] * 11 + [2] * 3 + [3, 4, 6] + [None] * 3


def verdict(trial):
    return decide({"": trial}, RULE)[""]


@pytest.fixture
def simulate(record, sides):
    """A change draws a fifth of the ranks afresh, and besides lifts a share of the questions from second to first."""
    ranked = {rank: record(0, rank) for rank in RANKS}

    def change(draw, count, gain):
        lifted = gain / 0.5 / (RANKS.count(2) / len(RANKS))
        for _ in range(count):
            old = draw.choice(RANKS)
            new = draw.choice(RANKS) if draw.random() < 0.2 else old
            yield ranked[old], ranked[1 if new == 2 and draw.random() < lifted else new]

    return lambda times, count, gain: [
        verdict(sides(change(random.Random(seed), count, gain))) for seed in range(times)
    ]


def test_no_gain_is_kept_about_as_often_as_alpha_says(simulate):
    # 5% of 1,000 is 50, give or take 7.
    assert 30 <= sum(word == "keep" for word, _ in simulate(1000, 150, 0)) <= 70


def test_a_true_gain_of_two_hundredths_is_kept_on_the_pool(simulate):
    assert Counter(word for word, _ in simulate(40, 1500, 0.02))["keep"] >= 0.8 * 40


def test_what_it_could_detect_is_kept_four_times_in_five(simulate):
    claimed = sum(found["detectable"] for _, found in simulate(20, 300, 0.035)) / 20
    assert 0.7 <= sum(word == "keep" for word, _ in simulate(200, 300, claimed)) / 200 <= 0.9


def test_the_sign_flip_test_is_exact():
    gains = [0.5, -1 / 6, 1, 0.25, -0.5, 0, 1 / 7, 0.75]
    totals = [sum(map(lambda a, b: a * b, signs, gains)) for signs in itertools.product((1, -1), repeat=8)]
    higher, lower = (sum(side * (total - sum(gains)) > -1e-9 for total in totals) / 256 for side in (1, -1))
    assert sign_flip(gains) == pytest.approx((higher, lower))
    assert 2 * sign_flip([1] * 9 + [-1] * 2)[0] == pytest.approx(mcnemar_exact(9, 2))
    assert sign_flip([0, 0]) == (1, 1)


@pytest.fixture
def trial(record, sides):
    def pairs(wins=0, losses=0, same=0, lines_lost=0, **changed):
        ranks = [(2, 1)] * wins + [(1, 2)] * losses + [(1, 1)] * same
        return sides(
            (record(n, old, key_shown=True), record(n, new, key_shown=n >= lines_lost, **changed))
            for n, (old, new) in enumerate(ranks)
        )

    return pairs


@pytest.mark.parametrize(
    ("change", "word", "why"),
    [
        ({"wins": 5, "same": 95}, "keep", "MRR rises"),
        ({"wins": 4, "same": 96}, "inconclusive", "not ruled out"),
        ({"losses": 5, "same": 95}, "reject", "MRR falls"),
        ({"same": 20}, "inconclusive", "not ruled out"),
        ({"wins": 30, "losses": 30, "same": 1000}, "reject", "0.02 is ruled out"),
        ({"wins": 20, "same": 80, "tokens": 550}, "keep", "MRR rises"),
        ({"wins": 20, "same": 80, "tokens": 551}, "reject", "tokens"),
        ({"wins": 20, "same": 80, "lines_lost": 1}, "keep", "MRR rises"),
        ({"wins": 20, "same": 80, "lines_lost": 3}, "inconclusive", "key lines"),
        ({"wins": 20, "same": 80, "lines_lost": 5}, "reject", "key lines"),
    ],
)
def test_each_way_to_a_verdict(trial, change, word, why):
    found, evidence = verdict(trial(**change))
    assert found == word and why in evidence["why"] and evidence["detectable"] > 0


def test_more_configs_raise_the_bar_and_what_could_be_detected(trial):
    alone = decide({"a": trial(5, 0, 95)}, RULE)["a"]
    together = decide({"a": trial(5, 0, 95), "b": trial(0, 0, 100)}, RULE)["a"]
    assert (alone[0], together[0]) == ("keep", "inconclusive")
    assert together[1].detectable > alone[1].detectable


def test_the_released_keys_still_count_hits_in_five(trial):
    found = judge({"": trial(10, 0, 10)}, RULE)[""]
    assert (found["verdict"], found["keep"], found["wins"], found["p"]) == ("keep", False, 0, 1)
    on_mrr = judge({"": trial(10, 0, 10)}, RULE, "mrr")[""]
    assert (on_mrr["keep"], on_mrr["wins"], on_mrr["p"]) == (True, 10, 2 / 2**10)
