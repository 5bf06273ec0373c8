"""The figures of the conversations for each hook, and their gate."""

from collections.abc import Iterator
from pathlib import Path

from neuralmind.benchmark.files import Json, write_file
from neuralmind.benchmark.measures.table import (
    ERRORS,
    ROWS,
    Table,
    against,
    cost,
    figures,
    not_run,
    numbers,
    passes,
    read_records,
    records_of,
    table_of,
)
from neuralmind.benchmark.results import Row
from neuralmind.benchmark.suites.conversations.scoring import with_repeats
from neuralmind.benchmark.suites.replay.results import SILENCE, HookResults
from neuralmind.benchmark.windows import OURS
from neuralmind.errors import NeuralMindError

TESTED = {"silent": SILENCE["silent"], "named": passes("named"), "first": passes("first")}
MEASURES = {"n": ROWS, **TESTED, **SILENCE, "repeats": passes("repeats"), "errors": ERRORS}
COST = {"tokens": cost("tokens")}


class ConversationResults(HookResults):
    SCHEMA = "conversations"

    held_out: bool
    conversations: int
    repositories: list[str]


def _totals(table: Table) -> Table:
    """The tokens of each whole conversation."""
    by_turn = table.assign(tokens=numbers(table, "tokens"))
    return by_turn.groupby(["arm", "conversation"], sort=False, as_index=False)["tokens"].sum()


def _summaries(table: Table) -> Iterator[Row]:
    for arm, own in table.groupby("arm", sort=False):
        slices = {
            "all": own,
            **dict(list(own.groupby("kind"))),
            "not in English": own[own["language"] != "en"],
        }
        for name, rows in slices.items():
            if len(rows):
                yield Row(arm=arm, split=name, **figures(rows, MEASURES), **figures(_totals(rows), COST))


def write_results(arms: list[Row], split: str, records: list[Path], out: Path) -> None:
    table = table_of(row for file in records for row in with_repeats(records_of(read_records([file]))))
    ours, reasons = table[table["arm"] == OURS], not_run(records)
    compared = zip(against(table, OURS, TESTED), against(_totals(table), OURS, COST), strict=True)
    ConversationResults(
        held_out=split == "test",
        conversations=ours["conversation"].nunique(),
        repositories=list(ours["corpus"].unique()),
        arms=[Row(**arm.given(), not_run=reasons.get(arm["name"])) for arm in arms],
        summaries=list(_summaries(table)),
        comparisons=[Row(**tests.given() | costs.given()) for tests, costs in compared],
        records=records_of(table),
    ).write(out)


def gate(results: Path, floors: Json, out: Path) -> None:
    """Fail if a figure is under its floor."""
    if failed := ConversationResults.read(results).under_floors(floors):
        raise NeuralMindError(
            f"conversations: {'; '.join(failed)}. The blocks are in work/runs/conversations."
        )
    write_file(out, "passed\n")
