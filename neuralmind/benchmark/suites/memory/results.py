"""The distractor benchmark's records, as rates and paired tests."""

from collections.abc import Iterator, Sequence

from neuralmind.benchmark.files import Record
from neuralmind.benchmark.measures.table import (
    Table,
    numbers,
    only,
    passes,
    score,
    standings,
    summarise,
    table_of,
)
from neuralmind.benchmark.results import Records, Results, Row

DEPTH = 10
# With fewer questions than this, a rate's interval can be wider than ten points each way.
POWERED = 100
MAX_CONVERSATIONS = 20  # that get a row each
MEASURES = {
    "r5": passes(lambda table: numbers(table, "first").between(1, 5)),
    f"r{DEPTH}": passes(lambda table: numbers(table, "first").between(1, DEPTH)),
    "all": passes(lambda table: table["found"] == table["evidence"]),
    "mrr": score(lambda table: (1 / numbers(table, "first")).where(table["first"] != 0, 0.0), interval=True),
}


class DistractorResults(Results):
    SCHEMA = "distractors"

    data: str
    limit: int | None
    levels: list[int | str]
    arms: list[str]
    tuned_on: list[str]
    without_evidence: int
    powered: int = POWERED
    summaries: list[Row]
    comparisons: list[Row]
    slices: list[Row]
    records: Records


def _slices(table: Table, by: str, level: int | str) -> Iterator[Row]:
    for name, rows in table.groupby(by):
        r5 = {row["arm"]: row["r5"] for row in summarise(rows, only(MEASURES, "r5"), ["arm"])}
        yield Row(level=level, by=by, name=name, underpowered=rows["id"].nunique() < POWERED, r5=r5)


def at_each_level(
    records: Sequence[Record], levels: Sequence[int | str], arms: Sequence[str]
) -> dict[str, list[Row]]:
    """The summaries, comparisons and slices. Unanswerable questions appear only in the slices by category."""
    found: dict[str, list[Row]] = {"summaries": [], "comparisons": [], "slices": []}
    for at, level in enumerate(levels):
        # A stored record holds all of its question's arms and levels.
        every = table_of(
            each
            | {"arm": arm, "added": each["added"][at]}
            | {key: each[key][arm][at] for key in ("first", "found")}
            for arm in arms
            for each in records
        )
        table = every[numbers(every, "answerable") == 1]
        about = {
            "added": [min(table["added"]), max(table["added"])],
            "underpowered": table["id"].nunique() < POWERED,
        }
        found["summaries"] += summarise(table, MEASURES, ["arm"], level=level, **about)
        found["comparisons"] += standings(table, arms[0], MEASURES["r5"], level=level)
        found["slices"] += _slices(every, "category", level)
        if table["conversation"].nunique() <= MAX_CONVERSATIONS:
            found["slices"] += _slices(table, "conversation", level)
    return found
