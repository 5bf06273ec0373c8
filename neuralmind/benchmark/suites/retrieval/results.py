"""The results of a retrieval suite: per-question records, and every figure derived from them."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import pandas as pd

from neuralmind.benchmark.files import Json, read_lines
from neuralmind.benchmark.measures.records import read_arms
from neuralmind.benchmark.measures.retrieval import MEASURES, curve
from neuralmind.benchmark.measures.scoring import ENOUGH_LINES
from neuralmind.benchmark.measures.statistics import rate
from neuralmind.benchmark.measures.table import against, correct, only, summarise
from neuralmind.benchmark.results import write_results

SCHEMA, VERSION = "retrieval", 1
# Stands for every corpus, split or kind. No name in a manifest can be this one.
POOLED = "*"
COMPARED = ("hit@1", "hit@5", "found", "shown", "key_shown", "mrr", "symbol_mrr")


def _groups(
    questions: Sequence[Json], split: str, private: Sequence[str]
) -> Iterator[tuple[Json, list[int]]]:
    """Each slice that gets a summary, with the positions of its questions."""
    frame = pd.DataFrame(questions, columns=["corpus", "split", "kind"])
    splits = [[], ["split"]] if frame["split"].nunique() > 1 or split != "all" else [[]]
    for keys in [
        *splits,
        *(["corpus", *by] for by in splits),
        ["kind"] if split == "all" else ["split", "kind"],
    ]:
        # A kind's name is the question writer's own word.
        rows = frame[~frame["corpus"].isin(private)] if "kind" in keys else frame
        for values, group in rows.groupby(keys) if keys else [((), rows)]:
            label = {"corpus": POOLED, "split": POOLED, "kind": POOLED} | dict(zip(keys, values, strict=True))
            if "kind" not in keys or label["split"] in (split, POOLED):
                yield label, list(group.index)


def _comparisons(arms: Mapping[str, list[Json]], reference: str, roles: Mapping[str, str]) -> list[Json]:
    rivals = {name: records for name, records in arms.items() if roles[name] != "ceiling"}
    rows = against(rivals, reference, only(MEASURES, *COMPARED, "tokens", "to_answer"))
    for measure in COMPARED:
        correct(row[measure] for row in rows)
    return rows


def _in_order(questions: Sequence[Json], records: Sequence[Json]) -> list[Json]:
    """Records that were kept from committed results are sorted, and their recall is rounded."""
    found = {_place(record): record for record in records}
    rows = [(found[_place(question)], len(question["gold"])) for question in questions]
    return [row | ({"recall": round(row["recall"] * gold) / gold} if gold else {}) for row, gold in rows]


def first_twelve(cases: Sequence[Json]) -> Json | None:
    """Of the key lines that lie in a gold symbol, those that cutting it to twelve lines would still show."""
    early = [
        any(n <= symbol["lines"][:ENOUGH_LINES][-1][0] for symbol in around)
        for case in cases
        for key in case["key_lines"]
        for n, _ in key["lines"]
        if (
            around := [s for s in case["answers"] if s["path"] == key["path"] and s["start"] <= n <= s["end"]]
        )
    ]
    return rate(sum(early), len(early)) if early else None


def assemble(plan: Json, cases: Sequence[Path], scores: Sequence[Path]) -> Json:
    """`cases` has a file for each corpus, and `scores` one for each of the plan's arms."""
    questions = [{"corpus": path.stem, **case} for path in cases for case in read_lines(path)]
    if plan.get("one_split"):
        questions = [question | {"split": plan["split"]} for question in questions]
    scored, not_run = read_arms([arm["name"] for arm in plan["arms"]], scores)
    arms = {name: _in_order(questions, records) for name, records in scored.items()}
    if not any(question["split"] == plan["split"] for question in questions):
        plan = plan | {"split": "all"}
    split, private = POOLED if plan["split"] == "all" else plan["split"], plan["private"]
    summaries = [
        label | {"arm": name} | summarise([records[at] for at in positions], MEASURES)
        for label, positions in _groups(questions, plan["split"], private)
        for name, records in arms.items()
    ]
    chosen = [at for at, question in enumerate(questions) if split in (POOLED, question["split"])]
    headline = {name: [records[at] for at in chosen] for name, records in arms.items()}
    roles = {arm["name"]: arm["role"] for arm in plan["arms"]}
    kept = ["corpus", "id", "kind", "split", "gold", *(["q"] if plan["text"] else [])]
    public = [question for question in questions if question["corpus"] not in private]
    records = [
        {"arm": name, **row} for name, rows in arms.items() for row in rows if row["corpus"] not in private
    ]
    return {
        **{key: plan[key] for key in ("budget", "budgets", "reference")},
        "split": split,
        **plan["extra"],
        "corpora": plan["corpora"],
        "arms": [arm | {"not_run": not_run.get(arm["name"])} for arm in plan["arms"]],
        "summaries": summaries,
        "first_twelve": first_twelve([questions[at] for at in chosen]),
        "curves": [
            {"arm": name, **point}
            for name, rows in headline.items()
            for point in curve(rows, plan["budgets"])
        ],
        "comparisons": _comparisons(headline, plan["reference"], roles) if plan["reference"] in arms else [],
        "questions": sorted(({key: each[key] for key in kept} for each in public), key=_place),
        "records": sorted(records, key=lambda record: (record["arm"], *_place(record))),
    }


def _place(row: Json) -> tuple[str, str]:
    return row["corpus"], row["id"]


def run(*, plan: Json, cases: list[Path], records: list[Path], output: Path) -> None:
    write_results(output, SCHEMA, VERSION, assemble(plan, cases, records))
