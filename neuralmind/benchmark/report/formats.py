"""Figures and other people's text, as Markdown. Each function here is also a filter in templates."""

import re

from neuralmind.benchmark.results import Estimate, Gain, PairedTest, Rate

ABSENT = "–"
NAMES = {
    "mrr": "MRR",
    "symbol_mrr": "MRR by symbol",
    "key_shown": "key lines shown",
    "shown": "answer shown",
    "found": "all gold files found",
    "recall": "gold-file recall",
    "no_match": "“no good match”",
}


def name_of(measure: str) -> str:
    return NAMES.get(measure, measure)


def plain(value: object, limit: int | None = None) -> str:
    """Anyone's text as one line of Markdown that stays text, in a table too."""
    text = " ".join(re.sub("[\0-\x1f\x7f-\x9f]", " ", str(value)).split())
    if limit and len(text) > limit:
        text = text[: limit - 1] + "…"
    return re.sub(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])|^[#+=-]", r"\\\g<0>", text)


def percent(value: float | None, digits: int = 0) -> str:
    return ABSENT if value is None else f"{100 * value:.{digits}f}%"


def share(count: Rate | None) -> str:
    return percent(count.share if count else None)


def rate(count: Rate | None) -> str:
    """As in "83% (93/112; 75–89)": the rate, its count and its Wilson interval."""
    if not count:
        return ABSENT
    return f"{share(count)} ({count.k}/{count.n}; {100 * count.low:.0f}–{100 * count.high:.0f})"


def number(value: float | None, digits: int = 0) -> str:
    return ABSENT if value is None else f"{value:,.{digits}f}"


def interval(estimate: Estimate | None, form: str = "+.3f", unit: str = "") -> str:
    if not estimate:
        return ABSENT
    return f"{estimate.value:{form}}{unit} ({estimate.low:{form}} to {estimate.high:{form}})"


def p_value(p: float) -> str:
    return f"{p:.1e}" if p < 0.001 else f"{p:.3f}"


def standing(test: PairedTest) -> str:
    """As in "ahead (+12 −3, p 0.035)". The p-value is the corrected one, where there is one."""
    verdict = "**behind**" if test.verdict == "behind" else test.verdict
    p = p_value(test.p if test.p_holm is None else test.p_holm)
    if isinstance(test, Gain):
        return f"{verdict}: {interval(test)}, p {p}".removeprefix(": ")
    counts = f"+{test.wins} −{test.losses}, p {p}"
    return f"{verdict} ({counts})" if verdict else counts


def met(is_met: bool) -> str:
    return "met" if is_met else "**missed**"
