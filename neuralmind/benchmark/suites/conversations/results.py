"""The figures of the conversations, for each hook."""

from collections.abc import Sequence
from pathlib import Path

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.records import read_arms
from neuralmind.benchmark.measures.table import (
    ERRORS,
    against,
    correct,
    cost,
    count,
    grouped,
    passes,
    summarise,
)
from neuralmind.benchmark.results import write_results
from neuralmind.benchmark.suites.conversations.scoring import with_repeats
from neuralmind.benchmark.windows import OURS

SCHEMA, VERSION = "conversations", 1
# A record with "named" is of a new task. The others are of prompts that need no code.
TESTED = {
    "silent": passes(lambda record: None if "named" in record else record["silent"]),
    "named": passes("named"),
    "first": passes("first"),
}
MEASURES = {
    "n": count(lambda record: True),
    **TESTED,
    "silent_wrongly": passes(lambda record: record["silent"] if "named" in record else None),
    "repeats": passes("repeats"),
    "errors": ERRORS,
}
COST = {"tokens": cost("tokens")}


def _totals(records: Sequence[Json]) -> list[Json]:
    return [
        {"tokens": sum(row["tokens"] for row in rows)} for rows in grouped(records, "conversation").values()
    ]


def _slices(records: Sequence[Json]) -> dict[str, Sequence[Json]]:
    foreign = [record for record in records if record["language"] != "en"]
    return {"all": records, **dict(sorted(grouped(records, "kind").items())), "not in English": foreign}


def run(*, arms: list[Json], held_out: bool, records: list[Path], output: Path) -> None:
    scored, not_run = read_arms([arm["name"] for arm in arms], records)
    ran = {name: [*with_repeats(rows)] for name, rows in scored.items()}
    totals = {name: _totals(rows) for name, rows in ran.items()}
    comparisons = [
        a | b for a, b in zip(against(ran, OURS, TESTED), against(totals, OURS, COST), strict=True)
    ]
    for measure in TESTED:
        correct(row[measure] for row in comparisons)
    body = {
        "held_out": held_out,
        "conversations": len(totals[OURS]),
        "repositories": [*grouped(ran[OURS], "corpus")],
        "arms": [arm | {"not_run": not_run.get(arm["name"])} for arm in arms],
        "summaries": [
            {"arm": name, "split": label} | summarise(chosen, MEASURES) | summarise(_totals(chosen), COST)
            for name, rows in ran.items()
            for label, chosen in _slices(rows).items()
            if chosen
        ],
        "comparisons": comparisons,
        "records": [{"arm": name} | row for name, rows in ran.items() for row in rows],
    }
    write_results(output, SCHEMA, VERSION, body)
