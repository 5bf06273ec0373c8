"""The table of records, with a row for each arm and case, and the measures that summarise and compare it.

records = read_records(files)
measures = {"short": passes("short"), "lines": cost("lines")}
summarise(records, measures, by=["arm"])
against(records, "neuralmind", measures)
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from neuralmind.benchmark.files import Record, read_lines
from neuralmind.benchmark.measures import statistics
from neuralmind.benchmark.measures.statistics import Sample
from neuralmind.benchmark.results import Estimate, Gain, PairedTest, Row

Table: TypeAlias = pd.DataFrame
Column: TypeAlias = pd.Series
# The name of a column, or a function that computes one. A measure doesn't apply to a row whose value is missing.
Values = str | Callable[[Table], Column]


def table_of(records: Iterable[Record]) -> Table:
    """Cells keep their Python types. One that a record lacks is NaN, which is not the same as None."""
    return pd.DataFrame(list(records), dtype=object)


def records_of(table: Table) -> list[Record]:
    """The inverse of `table_of`."""
    rows = (zip(table.columns, row, strict=True) for row in table.to_numpy(object).tolist())
    return [{key: value for key, value in row if value == value} for row in rows]


def read_records(files: Iterable[Path]) -> Table:
    """What the `score` rule wrote. An arm that could not run has no rows; `not_run` gives the reasons."""
    return table_of(row for file in files for row in read_lines(file) if "not_run" not in row)


def not_run(files: Iterable[Path]) -> dict[str, str]:
    return {row["arm"]: row["not_run"] for file in files for row in read_lines(file)[:1] if "not_run" in row}


def numbers(table: Table, name: str) -> Column:
    """A column as floats: 1 for true, 0 for false, and NaN for None or for a key that a record lacks."""
    return table[name].astype(float) if name in table else pd.Series(np.nan, table.index)


def has(table: Table, name: str) -> Column:
    """Whether each record has this key, even with the value None."""
    return (
        table[name].map(lambda value: value == value).astype(bool)
        if name in table
        else numbers(table, name) > 0
    )


@dataclass(frozen=True)
class Measure:
    values: Values
    summary: Callable[[Sample], Any]
    comparison: Callable[[Sample, Sample], Any] = lambda theirs, ours: None
    empty: int | None = None  # the summary of no values

    def of(self, table: Table) -> Sample:
        found = numbers(table, self.values) if isinstance(self.values, str) else self.values(table)
        return np.asarray(found.astype(float))

    def summarise(self, values: Sample) -> Any:
        values = values[~np.isnan(values)]
        return self.summary(values) if len(values) else self.empty


Measures = Mapping[str, Measure]


def mean(values: Sample) -> float:
    return math.fsum(values) / len(values)


def _mcnemar(theirs: Sample, ours: Sample) -> PairedTest:
    wins, losses = int(((ours > 0) & (theirs == 0)).sum()), int(((ours == 0) & (theirs > 0)).sum())
    return PairedTest(n=len(ours), wins=wins, losses=losses, p=statistics.mcnemar_exact(wins, losses))


def _difference(theirs: Sample, ours: Sample) -> Estimate:
    return statistics.bootstrap_mean(ours - theirs)


def _tested_difference(theirs: Sample, ours: Sample) -> Gain:
    gains = ours - theirs
    p = min(1.0, 2 * min(statistics.sign_flip(gains)))
    counts = {"n": len(gains), "wins": int((gains > 0).sum()), "losses": int((gains < 0).sum())}
    return Gain.model_validate(_difference(theirs, ours).given() | counts | {"p": p})


def passes(values: Values) -> Measure:
    """What a case passes or fails: a rate with its interval, compared by McNemar's exact test."""
    return Measure(values, lambda found: statistics.rate(int(np.count_nonzero(found)), len(found)), _mcnemar)


def score(values: Values, *, interval: bool = False) -> Measure:
    """A number: its mean, compared as ours minus theirs."""
    return Measure(values, statistics.bootstrap_mean if interval else mean, _difference)


def tested(values: Values) -> Measure:
    """A score from 0 to 1, such as a reciprocal rank, whose difference also gets the exact sign-flip test."""
    return Measure(values, mean, _tested_difference)


def cost(values: Values) -> Measure:
    """An amount spent: its mean, compared as their total over ours."""
    return Measure(values, mean, statistics.bootstrap_ratio)


def count(values: Values) -> Measure:
    return Measure(values, lambda found: int(found.sum()), empty=0)


ROWS = count(lambda table: pd.Series(1, table.index))
ERRORS = count(lambda table: has(table, "error"))


def only(measures: Measures, *names: str) -> Measures:
    return {name: measures[name] for name in names}


def figures(table: Table, measures: Measures) -> Record:
    """Each measure's summary over the whole table."""
    return {name: measure.summarise(measure.of(table)) for name, measure in measures.items()}


def summarise(table: Table, measures: Measures, by: Sequence[str], **labels: object) -> list[Row]:
    """A row of figures for each group, in order of first appearance. `labels` are added to every row."""
    if table.empty:
        return []
    values = {name: measure.of(table) for name, measure in measures.items()}
    rows = []
    for key, group in table[list(by)].reset_index(drop=True).groupby(list(by), sort=False):
        found = {name: each.summarise(values[name][group.index]) for name, each in measures.items()}
        rows.append(Row(**labels | dict(zip(by, key, strict=True)) | found))
    return rows


def paired(theirs: Table, ours: Table, measure: Measure) -> tuple[Sample, Sample]:
    """Both sides' values on the cases to which a measure applies. The tables have the same order of cases."""
    first, second = measure.of(theirs), measure.of(ours)
    both = ~np.isnan(first + second)
    return first[both], second[both]


def compare(theirs: Table, ours: Table, measures: Measures) -> Record:
    """Each measure's paired comparison, or None if it applies to no case."""
    samples = {name: paired(theirs, ours, measure) for name, measure in measures.items()}
    return {
        name: measures[name].comparison(*pair) if len(pair[0]) else None for name, pair in samples.items()
    }


def against(table: Table, ours: str, measures: Measures, **labels: object) -> list[Row]:
    """Compare our arm with each other arm. Each measure's tests are Holm-corrected over those arms."""
    arms = dict(list(table.groupby("arm", sort=False)))
    rows = [
        Row(**labels | {"arm": name} | compare(theirs, arms[ours], measures))
        for name, theirs in arms.items()
        if name != ours and ours in arms
    ]
    for name in measures:
        tests = [row[name] for row in rows if isinstance(row[name], PairedTest)]
        for test, p in zip(tests, statistics.holm([test.p for test in tests]), strict=True):
            lead = test.value if isinstance(test, Gain) else test.wins - test.losses
            test.p_holm, test.verdict = p, statistics.verdict(lead, p)
    return rows


def standings(table: Table, ours: str, measure: Measure, **labels: object) -> list[Row]:
    """`against` on one measure that is passed or failed, as flat rows whose `p` is corrected."""
    tests = {row["arm"]: row["test"] for row in against(table, ours, {"test": measure})}
    return [
        Row(**labels, arm=arm, wins=test.wins, losses=test.losses, p=test.p_holm, verdict=test.verdict)
        for arm, test in tests.items()
    ]
