"""The replay's figures, with each block kept as a file beside them."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from neuralmind.benchmark.arms.runner import without
from neuralmind.benchmark.files import Json, new_folder, read_lines
from neuralmind.benchmark.measures.table import (
    ERRORS,
    compare,
    correct,
    cost,
    count,
    grouped,
    passes,
    summarise,
)
from neuralmind.benchmark.results import write_results
from neuralmind.benchmark.windows import OURS
from neuralmind.errors import InputError

SCHEMA, VERSION = "replay", 1
TESTED = {
    name: passes(name) for name in ("named", "first", "excerpt_shown", "excerpt_on_gold", "excerpt_on_fix")
}
# A record with "named" is of a bug. The others are of prompts that deserve silence.
MEASURES = {
    "n": count(lambda record: "named" in record),
    **TESTED,
    "on_gold_of_shown": passes(
        lambda record: record["excerpt_on_gold"] if record.get("excerpt_shown") else None
    ),
    "silent_wrongly": passes(lambda record: record["silent"] if "named" in record else None),
    "silent": passes(lambda record: None if "named" in record else record["silent"]),
    "tokens": cost(lambda record: record["tokens"] if "named" in record else None),
    "errors": ERRORS,
}


def _summaries(records: Sequence[Json], pools: Json) -> list[Json]:
    groups = {name: [name] for name in dict.fromkeys(record["set"] for record in records)} | pools
    return [
        {"arm": arm, "set": name, "split": split, **summarise(chosen, MEASURES)}
        for arm in dict.fromkeys(record["arm"] for record in records)
        for name, sets in groups.items()
        if {record["set"] for record in records if record["arm"] == arm}.issuperset(sets)
        for split in ("test", "dev", "all")
        if (
            chosen := [
                r for r in records if r["arm"] == arm and r["set"] in sets and split in (r["split"], "all")
            ]
        )
    ]


def _comparisons(records: Sequence[Json]) -> list[Json]:
    """Ours against each other arm, on the test tasks that both were given."""
    tested = [record for record in records if record["split"] == "test" and "named" in record]
    ours = {(record["corpus"], record["id"]): record for record in tested if record["arm"] == OURS}
    rows = []
    for arm, theirs in grouped(tested, "arm").items():
        if arm != OURS:
            tests = compare([(record, ours[record["corpus"], record["id"]]) for record in theirs], TESTED)
            rows += [{"arm": arm, "measure": measure, **test} for measure, test in tests.items()]
    for measure in TESTED:
        correct(row for row in rows if row["measure"] == measure)
    return rows


def run(*, plan: Json, records: list[Path], output: Path) -> None:
    """`records` has a file for each of `plan["labels"]`, which name an arm and a set of tasks."""
    rows = [
        label | row for label, path in zip(plan["labels"], records, strict=True) for row in read_lines(path)
    ]
    for arm, own in grouped(rows, "arm").items():
        for name in (name for name, times in Counter(row["id"] for row in own).items() if times > 1):
            raise InputError(f'Two replay tasks have the id "{name}". Rename one.')
        with new_folder(output.parent / arm / "blocks") as folder:
            # Records that were kept from committed results have no text.
            for row in (row for row in own if "text" in row):
                (folder / f"{row['id']}.md").write_text(row["text"] and f"{row['text']}\n", encoding="utf-8")
    body = {
        "arms": plan["arms"],
        "summaries": _summaries(rows, plan["pools"]),
        "comparisons": _comparisons(rows),
        "records": [without(row, "text") for row in rows],
    }
    write_results(output, SCHEMA, VERSION, body)
