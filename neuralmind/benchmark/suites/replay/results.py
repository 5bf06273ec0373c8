"""The replay's figures, its gate, and each block as a file."""

import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

import pandas as pd

from neuralmind.benchmark.files import Json, new_folder, write_file
from neuralmind.benchmark.measures.table import (
    ERRORS,
    Table,
    against,
    cost,
    count,
    has,
    numbers,
    passes,
    read_records,
    records_of,
    summarise,
)
from neuralmind.benchmark.results import Records, Results, Row
from neuralmind.benchmark.windows import OURS
from neuralmind.errors import InputError, NeuralMindError

POOLED_SETS = ["pinned", "swebench"]
TESTED = {
    name: passes(name) for name in ("named", "first", "excerpt_shown", "excerpt_on_gold", "excerpt_on_fix")
}
# A record with "named" is of a bug. The others are of prompts that deserve silence.
SILENCE = {
    "silent": passes(lambda table: numbers(table, "silent").mask(has(table, "named"))),
    "silent_wrongly": passes(lambda table: numbers(table, "silent").where(has(table, "named"))),
}
MEASURES = {
    "n": count(lambda table: has(table, "named")),
    **TESTED,
    "on_gold_of_shown": passes(
        lambda t: numbers(t, "excerpt_on_gold").where(numbers(t, "excerpt_shown") == 1)
    ),
    **SILENCE,
    "tokens": cost(lambda table: numbers(table, "tokens").where(has(table, "named"))),
    "errors": ERRORS,
}


class HookResults(Results):
    arms: list[Row]  # the hooks beside ours
    summaries: list[Row]
    comparisons: list[Row]
    records: Records

    def under_floors(self, floors: Mapping[str, float]) -> list[str]:
        (ours,) = (row for row in self.summaries if (row["arm"], row["split"]) == (OURS, "all"))
        counts = {
            measure: (ours[measure].k, ours[measure].n) if ours[measure] else (0, 0) for measure in floors
        }
        return [
            f"{measure} is {k}/{n}, under its floor of {floors[measure]:.0%}"
            for measure, (k, n) in counts.items()
            if k < floors[measure] * max(n, 1) - 1e-9
        ]


class ReplayResults(HookResults):
    SCHEMA = "replay"


def _summaries(table: Table) -> Iterator[Row]:
    for _, own in table.groupby("arm", sort=False):
        sets = dict(list(own.groupby("set", sort=False)))
        if all(name in sets for name in POOLED_SETS):
            sets["pooled"] = own[own["set"].isin(POOLED_SETS)]
        for name, rows in sets.items():
            by_split = rows.sort_values("split", ascending=False, kind="stable")
            yield from summarise(by_split, MEASURES, ["arm", "split"], set=name)
            yield from summarise(rows, MEASURES, ["arm"], set=name, split="all")


def _comparisons(table: Table) -> list[Row]:
    """Ours against each other hook, on the test tasks of the sets that those were given."""
    sets = table.loc[table["arm"] != OURS, "set"]
    tested = table[table["set"].isin(sets) & (table["split"] == "test") & has(table, "named")]
    rows = against(tested, OURS, TESTED)
    return [Row(arm=row["arm"], measure=name, **row[name].given()) for row in rows for name in TESTED]


def write_results(arms: list[Row], sets: list[str], records: list[Path], blocks: Path, out: Path) -> None:
    """`sets` names the set of tasks of each file of `records`. Each block is written to BLOCKS/ARM/blocks/."""
    table = pd.concat(read_records([path]).assign(set=name) for name, path in zip(sets, records, strict=True))
    if name := next(iter(table.loc[table.duplicated(["arm", "id"]), "id"]), None):
        raise InputError(f'Two replay tasks have the id "{name}". Rename one.')
    for arm, own in table.groupby("arm"):
        with new_folder(blocks / arm / "blocks") as folder:
            # Records that were kept from committed results have no text.
            for row in records_of(own[has(own, "text")]):
                write_file(folder / f"{row['id']}.md", row["text"] and f"{row['text']}\n")
    stored = records_of(table.drop(columns="text", errors="ignore"))
    ReplayResults(
        arms=arms, summaries=list(_summaries(table)), comparisons=_comparisons(table), records=stored
    ).write(out)


def gate(results: Path, floors: Json, since: Path, blocks: Path, out: Path) -> None:
    """List the tasks whose blocks differ from those in `since`, and fail if a figure is under its floor."""
    new = ReplayResults.read(results)
    old = ReplayResults.read(since).records if since.exists() else []
    before = {record["id"]: record["block"] for record in old if record["arm"] == OURS}
    changed = [r["id"] for r in new.records if r["arm"] == OURS and before.get(r["id"]) != r["block"]]
    if old and changed:
        print(f"replay: blocks that differ from {since}: {' '.join(changed)}", file=sys.stderr)
    if failed := new.under_floors(floors):
        raise NeuralMindError(f"replay: {'; '.join(failed)}. The blocks are in {blocks / OURS}/blocks.")
    write_file(out, "".join(f"{name}\n" for name in changed))
