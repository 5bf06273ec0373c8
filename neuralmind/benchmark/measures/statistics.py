"""Intervals and paired tests. Each is a pure function of its counts or samples."""

import itertools
import math
from bisect import bisect_left
from collections.abc import Sequence

import numpy as np
from scipy.special import bdtr, bdtrik
from scipy.stats import bootstrap
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

ALPHA = 0.05
POWER = 0.8
RESAMPLES = 10_000
SEED = 0
# Every reciprocal rank down to the eighth is a whole number of these steps.
_STEPS = 840


def wilson(successes: int, n: int) -> tuple[float, float]:
    """The 95% score interval of a rate."""
    if n == 0:
        return 0.0, 1.0
    low, high = proportion_confint(successes, n, ALPHA, method="wilson")
    return (float(low) if successes else 0.0), (float(high) if successes < n else 1.0)


def rate(successes: int, n: int) -> dict[str, float]:
    """A count as results files store it, and as the templates' `rate` filter shows it."""
    low, high = wilson(successes, n)
    return {"k": int(successes), "n": int(n), "low": low, "high": high}


def mcnemar_exact(wins: int, losses: int) -> float:
    """Two-sided p-value that a change wins and loses equally often."""
    # Questions that both sides get right, or wrong, carry no evidence.
    return float(mcnemar([[0, wins], [losses, 0]], exact=True).pvalue)


def sign_flip(differences: Sequence[float]) -> tuple[float, float]:
    """The exact chances of a total this high, and of one this low, if each difference were as likely negative.

    On differences of 1 and -1 alone, this is McNemar's test.
    """
    steps = [step for each in differences if (step := round(each * _STEPS))]
    unit = math.gcd(*steps) or 1
    sizes = sorted(abs(step) // unit for step in steps)
    # chances[k] is the chance that the positive differences add up to k.
    chances, reach = np.zeros(sum(sizes) + 1), 1
    chances[0] = 1
    for size in sizes:
        half = chances[:reach] / 2
        chances[:reach] = half
        chances[size : size + reach] += half
        reach += size
    seen = sum(step for step in steps if step > 0) // unit
    return min(1.0, math.fsum(chances[seen:])), min(1.0, math.fsum(chances[: seen + 1]))


def holm(p_values: Sequence[float]) -> list[float]:
    """The p-values, in their order, corrected for having run that many tests."""
    # statsmodels collects garbage on each call, which takes longer than any test.
    return [*map(float, multipletests(p_values, method="holm")[1] if len(p_values) > 1 else p_values)]


def _resampled_totals(sample: Sequence[float]) -> np.ndarray:
    """Samples of one size get the same draws of cases, which is what makes a bootstrap paired."""
    if len(sample) == 1:
        return np.asarray(sample, dtype=float)
    # NumPy promises that RandomState's stream never changes; it makes no such promise for Generator.
    draw, values = np.random.RandomState(SEED), np.asarray(sample, dtype=float)
    found = bootstrap(
        [values], np.sum, n_resamples=RESAMPLES, batch=500, method="percentile", random_state=draw
    )
    return np.asarray(found.bootstrap_distribution)


def _interval(value: float, resampled: np.ndarray) -> dict[str, float]:
    low, high = np.quantile(resampled, [ALPHA / 2, 1 - ALPHA / 2], method="nearest")
    # Rounding removes the residue of sums that cancel, whose sign would depend on their order.
    return {"value": round(value, 9), "low": round(float(low), 9), "high": round(float(high), 9)}


def bootstrap_mean(values: Sequence[float]) -> dict[str, float]:
    """A mean with its seeded 95% percentile interval. Pass differences for a paired one."""
    totals = _resampled_totals(values)
    return _interval(math.fsum(values) / len(values), totals / len(values))


def bootstrap_ratio(numerators: Sequence[float], denominators: Sequence[float]) -> dict[str, float] | None:
    """A ratio of totals with its paired interval, or None if the denominator can be zero."""
    above, below = _resampled_totals(numerators), _resampled_totals(denominators)
    return _interval(math.fsum(numerators) / math.fsum(denominators), above / below) if below.all() else None


def verdict(lead: float, p: float) -> str:
    return "level" if p >= ALPHA else "ahead" if lead > 0 else "behind"


def fewest_wins(alpha: float = ALPHA) -> int:
    """The fewest questions that a change must win, losing none, for p to fall below `alpha`."""
    return next(wins for wins in itertools.count(1) if mcnemar_exact(wins, 0) < alpha)


def mcnemar_power(n: int, win: float, loss: float, alpha: float = ALPHA) -> float:
    """The chance of a significant gain on `n` questions, if each is won and lost with these chances."""
    changed = np.arange(1, n + 1)
    # The most losses that leave a result significant, for each number of changed questions.
    allowed = np.ceil(bdtrik(alpha / 2, changed, 0.5))
    for _ in range(2):
        allowed -= 2 * bdtr(np.maximum(allowed, 0), changed, 0.5) >= alpha
    chances = np.diff(bdtr(np.arange(n + 1), n, win + loss))
    return float((chances * bdtr(np.maximum(allowed, 0), changed, loss / (win + loss)))[allowed >= 0].sum())


def detectable_gain(n: int, churn: int, room: int, alpha: float = ALPHA) -> int | None:
    """The smallest net gain, in questions, that would be found four times in five.

    `churn` questions are won and as many lost besides. None if it would take more wins than there is `room` for.
    """
    gains = range(1, min(room - churn, n - 2 * churn) + 1)
    at = bisect_left(gains, POWER, key=lambda gain: mcnemar_power(n, (churn + gain) / n, churn / n, alpha))
    return gains[at] if at < len(gains) else None
