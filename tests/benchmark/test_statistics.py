import math
import random

import numpy as np
import pytest
from pytest import approx

from neuralmind.benchmark.measures import statistics
from neuralmind.benchmark.measures.statistics import (
    bootstrap_mean,
    bootstrap_ratio,
    holm,
    mcnemar_exact,
    wilson,
)


def test_known_values():
    assert mcnemar_exact(21, 1) == approx(1.097e-5, rel=1e-3)
    assert mcnemar_exact(0, 0) == 1
    assert wilson(98, 102) == approx((0.903, 0.985), abs=0.001)
    assert statistics.fewest_wins() == 6  # 2 / 2**6 is the first such p below 0.05


def test_statistics_agree_with_their_textbook_formulas():
    draw, z = random.Random(0), 1.959963984540054
    for _ in range(200):
        n, wins, losses = draw.randint(1, 300), draw.randint(0, 40), draw.randint(1, 40)
        k = draw.choice([0, n, draw.randint(0, n)])
        centre, half = k + z**2 / 2, z * math.sqrt(k * (n - k) / n + z**2 / 4)
        assert wilson(k, n) == approx(((centre - half) / (n + z**2), (centre + half) / (n + z**2)), abs=1e-12)
        tail = sum(math.comb(wins + losses, each) for each in range(min(wins, losses) + 1))
        assert mcnemar_exact(wins, losses) == approx(min(1, 2 * tail / 2 ** (wins + losses)))
    assert holm([0.04, 0.01, 0.03, 0.9]) == approx([0.09, 0.04, 0.09, 0.9])


def test_the_bootstrap_is_seeded_and_agrees_with_the_normal_interval():
    values = np.random.default_rng(1).normal(0.1, 0.4, 150)
    ours, half = bootstrap_mean(list(values)), 1.96 * values.std() / math.sqrt(150)
    assert (ours["low"], ours["high"]) == approx((values.mean() - half, values.mean() + half), abs=0.004)
    assert ours == bootstrap_mean(list(values))
    assert bootstrap_mean([2]) == {"value": 2, "low": 2, "high": 2}


def test_a_ratio_is_of_totals_and_its_bootstrap_is_paired():
    assert bootstrap_ratio([10, 10], [1, 9])["value"] == 2
    assert bootstrap_ratio([3, 300, 30], [1, 100, 10]) == {"value": 3, "low": 3, "high": 3}
    assert bootstrap_ratio([1, 1], [0, 1]) is None


@pytest.mark.parametrize(
    ("n", "win", "loss", "alpha"), [(100, 0.1, 0.0, 0.05), (112, 0.15, 0.04, 0.0125), (9, 0.7, 0.3, 0.05)]
)
def test_power_agrees_with_a_simulation(n, win, loss, alpha):
    trials = np.random.default_rng(0).multinomial(n, [win, loss, max(0, 1 - win - loss)], 5000)
    found = np.mean([wins > losses and mcnemar_exact(wins, losses) < alpha for wins, losses, _ in trials])
    assert statistics.mcnemar_power(n, win, loss, alpha) == approx(found, abs=0.02)


def test_the_detectable_gain_is_the_first_with_enough_power_and_needs_room():
    # With no losses, six wins are needed: P(Binomial(100, p) >= 6) is 0.71 at p = 0.07 and 0.82 at 0.08.
    assert statistics.detectable_gain(100, 0, 50) == 8
    assert statistics.detectable_gain(100, 0, 7) is None
