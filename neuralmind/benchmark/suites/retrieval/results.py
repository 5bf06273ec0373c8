"""The results of a retrieval suite: per-question records, and every figure derived from them."""

from collections.abc import Iterator, Mapping, Sequence

import pandas as pd

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.retrieval import curve, mrr_change, paired_test, summarise, token_ratio
from neuralmind.benchmark.measures.statistics import holm, verdict

SCHEMA, VERSION = "retrieval", 1
# Stands for every corpus, split or kind. No name in a manifest can be this one.
POOLED = "*"
COMPARED = ("hit@1", "hit@5", "found", "shown")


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
    rows: list[Json] = []
    for name, records in arms.items():
        if name != reference and roles[name] != "ceiling":
            pairs = list(zip(records, arms[reference], strict=True))
            rows.append(
                {"arm": name}
                | {measure: paired_test(pairs, measure) for measure in COMPARED}
                | {"mrr": mrr_change(pairs), "tokens": token_ratio(pairs)}
                | {"to_answer": token_ratio(pairs, "to_answer")}
            )
    for measure in COMPARED:
        tests = [row[measure] for row in rows if row[measure]]
        for test, corrected in zip(tests, holm([test["p"] for test in tests]), strict=True):
            test |= {"p_holm": corrected, "verdict": verdict(test["wins"], test["losses"], corrected)}
    return rows


def assemble(plan: Json, questions: Sequence[Json], scores: Mapping[str, list[Json]]) -> Json:
    """`questions` and each arm's records are in the same order. An arm that didn't run has its reason."""
    not_run = {name: rows[0]["not_run"] for name, rows in scores.items() if rows and "not_run" in rows[0]}
    arms = {name: rows for name, rows in scores.items() if name not in not_run}
    split, private = POOLED if plan["split"] == "all" else plan["split"], plan["private"]
    summaries = [
        label | {"arm": name} | summarise([records[at] for at in positions])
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
