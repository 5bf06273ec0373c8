"""Runs → passes, tokens, tests, and a verdict by rule."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median

from scipy.stats import fisher_exact, mannwhitneyu

from neuralmind.benchmark.files import Json, Record
from neuralmind.benchmark.measures.statistics import holm
from neuralmind.benchmark.measures.table import count, figures, passes, table_of
from neuralmind.benchmark.paid.models.messages import OK
from neuralmind.benchmark.paid.scenarios.judging import UNDECIDED, majority
from neuralmind.benchmark.results import Rate

WIN, TIE, NULL, LOSS = VERDICTS = ("win", "tie", "null", "loss")


def fisher(ours: Rate, theirs: Rate) -> float:
    """The two-sided p-value that two arms pass equally often."""
    return float(fisher_exact([[each.k, each.n - each.k] for each in (ours, theirs)]).pvalue)


def mann_whitney(ours: Sequence[int], theirs: Sequence[int]) -> float:
    """Two-sided, and 1 where there is nothing to tell apart."""
    if not ours or not theirs or len({*ours, *theirs}) == 1:
        return 1.0
    return float(mannwhitneyu(ours, theirs).pvalue)


def verdict(ours: Json, theirs: Json, p_passes: float, p_tokens: float, rule: Json) -> tuple[str, str]:
    """The verdict on two arms' cells, and what decided it. Tokens never make up for fewer passes."""
    mine, other = (cell["passes"].share for cell in (ours, theirs))
    if p_passes < rule["alpha"]:
        return (WIN if mine > other else LOSS), "passes"
    if min(mine, other) < rule["competent"] or not (ours["tokens"] and theirs["tokens"]):
        return NULL, ""
    if p_tokens < rule["alpha"]:
        if mine >= other and ours["tokens"] <= (1 - rule["saving"]) * theirs["tokens"]:
            return WIN, "tokens"
        if other >= mine and theirs["tokens"] <= (1 - rule["saving"]) * ours["tokens"]:
            return LOSS, "tokens"
    return TIE, ""


def _tokens(runs: Sequence[Record]) -> list[int]:
    """A call that failed is cheap, which is no saving, so only the runs that finished count."""
    return [run["tokens"] for run in runs if run["outcome"] == OK]


def _cell(runs: Sequence[Record]) -> Record:
    return figures(table_of(runs), {"passes": passes("passed"), "canary": count("canary")}) | {
        "tokens": median(_tokens(runs)) if _tokens(runs) else None,
        "failed": dict(Counter(run["outcome"] for run in runs if run["outcome"] != OK)),
        "undecided": sum(UNDECIDED in map(majority, run["votes"].values()) for run in runs),
    }


def _corrected(tests: Mapping[tuple[str, str, str], float], shared: int) -> dict[tuple[str, str, str], float]:
    """Holm's correction within each family: the tests whose keys agree in their first `shared` parts."""
    found: dict[tuple[str, str, str], float] = {}
    for family in {key[:shared] for key in tests}:
        keys = [key for key in tests if key[:shared] == family]
        found.update(zip(keys, holm([tests[key] for key in keys]), strict=True))
    return found


def analyse(design: Json, records: Sequence[Json]) -> Json:
    runs = {
        (scenario, arm): [run for run in records if (run["scenario"], run["arm"]) == (scenario, arm)]
        for scenario in design["scenarios"]
        for arm in design["arms"]
    }
    cells = {key: _cell(each) for key, each in runs.items()}
    pairs = [
        (scenario, arm, other)
        for scenario in design["scenarios"]
        for arm, others in design["comparisons"].items()
        for other in others
        if arm in design["arms"] and other in design["arms"]
    ]
    by_passes = {key: fisher(cells[key[:2]]["passes"], cells[key[::2]]["passes"]) for key in pairs}
    by_tokens = {key: mann_whitney(_tokens(runs[key[:2]]), _tokens(runs[key[::2]])) for key in pairs}
    # A design without a `correction` was registered with none for passes, and one over all pairs for tokens.
    by_arm = design["rule"].get("correction") == "holm-by-arm"
    passes_holm = _corrected(by_passes, 2 if by_arm else 3)
    tokens_holm = _corrected(by_tokens, 2 if by_arm else 0)
    comparisons: list[Json] = []
    for key in pairs:
        found, by = verdict(
            cells[key[:2]], cells[key[::2]], passes_holm[key], tokens_holm[key], design["rule"]
        )
        tests = {"p_passes": by_passes[key], "p_passes_holm": passes_holm[key], "p_tokens": tokens_holm[key]}
        comparisons.append(
            dict(zip(("scenario", "arm", "against"), key, strict=True)) | tests | {"verdict": found, "by": by}
        )
    tallies: dict[tuple[str, str], dict[str, int]] = {}
    for (_, arm, other), row in zip(pairs, comparisons, strict=True):
        tallies.setdefault((arm, other), dict.fromkeys(VERDICTS, 0))[row["verdict"]] += 1
    return {
        "arms": [
            {"name": arm} | _cell([run for run in records if run["arm"] == arm]) for arm in design["arms"]
        ],
        "tallies": [{"arm": arm, "against": other} | counts for (arm, other), counts in tallies.items()],
        "cells": [{"scenario": scenario, "arm": arm} | cell for (scenario, arm), cell in cells.items()],
        "comparisons": comparisons,
        "votes": dict(
            sorted(Counter(v for run in records for each in run["votes"].values() for v in each).items())
        ),
    }
