import math
import random

import numpy as np
from pytest import approx

from neuralmind.benchmark.measures import statistics
from neuralmind.benchmark.measures.statistics import (
    bootstrap_mean,
    bootstrap_ratio,
    holm,
    mcnemar_exact,
    rate,
)


def wilson(k, n):
    return rate(k, n).low, rate(k, n).high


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
    ours, half = bootstrap_mean(values), 1.96 * values.std() / math.sqrt(150)
    assert (ours["low"], ours["high"]) == approx((values.mean() - half, values.mean() + half), abs=0.004)
    assert ours == bootstrap_mean(values)
    assert dict(bootstrap_mean(np.array([2]))) == {"value": 2, "low": 2, "high": 2}


def test_a_ratio_is_of_totals_and_its_bootstrap_is_paired():
    assert bootstrap_ratio(np.array([10, 10]), np.array([1, 9]))["value"] == 2
    assert dict(bootstrap_ratio(np.array([3, 300, 30]), np.array([1, 100, 10]))) == {
        "value": 3,
        "low": 3,
        "high": 3,
    }
    assert bootstrap_ratio(np.array([1, 1]), np.array([0, 1])) is None
