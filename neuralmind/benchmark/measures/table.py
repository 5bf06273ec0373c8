"""A table of records, one for each arm and case: `summarise` gives an arm's figures, `compare` two arms'."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures import statistics

# A record's value, or the key that holds it. None means that the measure doesn't apply to the record.
Value = Callable[[Json], Any] | str
# The other arm's record, then ours, for each case.
Pairs = Sequence[tuple[Json, Json]]


@dataclass(frozen=True)
class Measure:
    value: Value
    summary: Callable[[list[Any]], Any]
    comparison: Callable[[list[Any], list[Any]], Json | None] = lambda theirs, ours: None
    empty: Any = None  # the summary of no values

    def of(self, record: Json) -> Any:
        return record.get(self.value) if isinstance(self.value, str) else self.value(record)


def mean(values: Sequence[float]) -> float | None:
    return math.fsum(values) / len(values) if values else None


def _mcnemar(theirs: list[bool], ours: list[bool]) -> Json:
    outcomes = [(bool(old), bool(new)) for old, new in zip(theirs, ours, strict=True)]
    wins, losses = outcomes.count((False, True)), outcomes.count((True, False))
    return {"n": len(ours), "wins": wins, "losses": losses, "p": statistics.mcnemar_exact(wins, losses)}


def _gain(theirs: list[float], ours: list[float]) -> Json:
    return statistics.bootstrap_mean([new - old for old, new in zip(theirs, ours, strict=True)])


def _tested_gain(theirs: list[float], ours: list[float]) -> Json:
    gains = [new - old for old, new in zip(theirs, ours, strict=True)]
    counts = {
        "n": len(gains),
        "wins": sum(gain > 0 for gain in gains),
        "losses": sum(gain < 0 for gain in gains),
    }
    return statistics.bootstrap_mean(gains) | counts | {"p": min(1.0, 2 * min(statistics.sign_flip(gains)))}


def passes(value: Value) -> Measure:
    """What a case passes or fails: a rate with its interval, compared by McNemar's exact test."""
    return Measure(value, lambda values: statistics.rate(sum(map(bool, values)), len(values)), _mcnemar)


def score(value: Value, *, interval: bool = False) -> Measure:
    """A number: its mean, compared as ours less theirs."""
    return Measure(value, statistics.bootstrap_mean if interval else mean, _gain)


def tested(value: Value) -> Measure:
    """A score from 0 to 1, such as a reciprocal rank, whose gain also gets the exact sign-flip test."""
    return Measure(value, mean, _tested_gain)


def cost(value: Value) -> Measure:
    """An amount spent: its mean, compared as their total over ours."""
    return Measure(value, mean, statistics.bootstrap_ratio)


def count(value: Value) -> Measure:
    return Measure(value, sum, empty=0)


ERRORS = count(lambda record: "error" in record)


def summarise(records: Sequence[Json], measures: Mapping[str, Measure]) -> Json:
    summary = {}
    for name, measure in measures.items():
        values = [value for value in map(measure.of, records) if value is not None]
        summary[name] = measure.summary(values) if values else measure.empty
    return summary


def applicable(pairs: Pairs, measure: Measure) -> Pairs:
    return [pair for pair in pairs if all(measure.of(record) is not None for record in pair)]


def compare(pairs: Pairs, measures: Mapping[str, Measure]) -> Json:
    """Each measure's paired comparison, or None where it applies to no pair."""
    comparison = {}
    for name, measure in measures.items():
        both = applicable(pairs, measure)
        theirs, ours = ([measure.of(pair[side]) for pair in both] for side in (0, 1))
        comparison[name] = measure.comparison(theirs, ours) if both else None
    return comparison


def correct(tests: Iterable[Json | None]) -> None:
    """Give each test of one family its Holm-corrected p-value, and the verdict that follows.

    A family is one measure on one set of cases, over all the arms that ours is compared with.
    """
    family = [test for test in tests if test]
    for test, p in zip(family, statistics.holm([test["p"] for test in family]), strict=True):
        lead = test.get("value", test["wins"] - test["losses"])
        test |= {"p_holm": p, "verdict": statistics.verdict(lead, p)}


def against(arms: Mapping[str, Sequence[Json]], ours: str, measures: Mapping[str, Measure]) -> list[Json]:
    """Ours against each other arm. Every arm's records are in the same order of cases."""
    return [
        {"arm": name} | compare(list(zip(records, arms[ours], strict=True)), measures)
        for name, records in arms.items()
        if name != ours
    ]


def standings(arms: Mapping[str, Sequence[Json]], ours: str, measure: Measure) -> list[Json]:
    """`against` on one measure that is passed or failed, with `p` corrected over the arms."""
    rows = against(arms, ours, {"test": measure})
    correct(row["test"] for row in rows)
    shown = {"wins": "wins", "losses": "losses", "p": "p_holm", "verdict": "verdict"}
    return [{"arm": row["arm"]} | {name: row["test"][key] for name, key in shown.items()} for row in rows]


def grouped(records: Iterable[Json], key: str) -> dict[Any, list[Json]]:
    """In order of first appearance."""
    groups: dict[Any, list[Json]] = {}
    for record in records:
        groups.setdefault(record[key], []).append(record)
    return groups


def only(measures: Mapping[str, Measure], *names: str) -> dict[str, Measure]:
    return {name: measures[name] for name in names}
