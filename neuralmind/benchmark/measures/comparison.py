"""Compare two results files question by question: the keep rule's verdict, and the drift gate."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from neuralmind.benchmark.config.manifests import Drift, KeepRule
from neuralmind.benchmark.files import Record, read_given_json
from neuralmind.benchmark.measures.keep_rule import TOLERANCE, Trial, judge
from neuralmind.benchmark.measures.retrieval import answerable, reciprocal_rank
from neuralmind.benchmark.measures.table import Table, mean, numbers, table_of
from neuralmind.benchmark.results import Row, check_version
from neuralmind.benchmark.schemas import Verdict
from neuralmind.benchmark.windows import OURS
from neuralmind.errors import InputError

EVAL_SCHEMA, EVAL_VERSION = "eval", 1
_VERSIONS = {"retrieval": 1, EVAL_SCHEMA: EVAL_VERSION}
_DEFAULTS: Record = {"corpus": "", "kind": None, "split": None, "q": None, "gold": None, "shown": None}
_DEFAULTS |= {"to_answer": None, "reached": None, "abstained": False}


@dataclass(frozen=True)
class Outcomes:
    """The records of a results.json, or of what `eval --json` printed. Each carries its question."""

    name: str
    records: Table
    reference: str = OURS
    budget: int | None = None

    def of(self, arm: str) -> Table:
        return self.records[self.records["arm"] == arm]

    @property
    def ours(self) -> Table:
        return self.of(self.reference)


class Check(Row):
    check: str
    old: float
    new: float
    holds: bool
    digits: int = 3


class Gate(Row):
    passed: bool
    checks: list[Check]


class Comparison(Verdict):
    measure: str
    split: str
    paired: int
    changed: int
    only_old: list[str]
    only_new: list[str]
    gold_changed: list[str]
    notes: list[str]
    gate: Gate


def _is_count(value: object, least: int) -> bool:
    return type(value) is int and value >= least


def _record(where: str, row: object) -> Record:
    if not isinstance(row, dict) or "rank" not in row or not isinstance(row.get("id", row.get("q")), str):
        raise InputError(
            f"{where}: needs q, rank and tokens. Write the file again with `neuralmind eval --json`."
        )
    if not (row["rank"] is None or _is_count(row["rank"], 1)) or not _is_count(row.get("tokens"), 0):
        raise InputError(
            f"{where}: rank must be null or a whole number from 1 up, and tokens a whole number."
        )
    if not (row.get("symbol_rank") is None or _is_count(row["symbol_rank"], 1)):
        raise InputError(f"{where}: symbol_rank must be null or a whole number from 1 up.")
    for key in ("shown", "key_shown", "abstained"):
        if row.get(key) not in (None, True, False):
            raise InputError(f"{where}: {key} must be true, false or null.")
    # With one gold file, recall is whether that file was ranked.
    record = _DEFAULTS | {"id": row.get("q"), "recall": float(row["rank"] is not None)} | row
    if not (
        record["recall"] is None or (type(record["recall"]) in (int, float) and 0 <= record["recall"] <= 1)
    ):
        raise InputError(f"{where}: recall must be null, or lie between 0 and 1.")
    return record


def outcomes_of(results: Record, name: str) -> Outcomes:
    try:
        if results["schema"] == EVAL_SCHEMA:
            rows = [{"arm": OURS, **row} for row in results["results"]]
        else:
            questions = {(row["corpus"], row["id"]): row for row in results["questions"]}
            rows = [questions[row["corpus"], row["id"]] | row for row in results["records"]]
        arms = {row["arm"] for row in rows}
    except (KeyError, TypeError) as error:
        raise InputError(f"{name}: its records are damaged ({error}). Write the file again.") from None
    records = table_of(_record(f"{name}: result {number}", row) for number, row in enumerate(rows, 1))
    if (reference := results.get("reference", OURS)) not in arms:
        raise InputError(f"{name}: holds no result of {reference} for any question.")
    return Outcomes(name, records, reference, results.get("budget"))


def read_outcomes(path: Path) -> Outcomes:
    results = read_given_json(path, "Give a results.json, or what `eval --json` printed.")
    if isinstance(results, dict) and "results" in results:
        results = {"schema": EVAL_SCHEMA, "version": EVAL_VERSION} | results
    return outcomes_of(check_version(path, results, _VERSIONS), str(path))


def _keyed(old: Outcomes, new: Outcomes, arm: str = "") -> Trial:
    """An arm's records on both sides, ours by default, indexed by corpus and question.

    A reworded question is another question, so questions are paired by their text if both sides have it.
    """
    ours = pd.concat([old.ours, new.ours])
    by_corpus = ours["corpus"].map(bool).all()

    def indexed(table: Table, field: str) -> Table:
        corpora = list(table["corpus"]) if by_corpus else [""] * len(table)
        return table.set_axis(
            pd.MultiIndex.from_arrays([corpora, [" ".join(str(each).split()) for each in table[field]]])
        )

    for field in ("q", "id"):
        if ours[field].map(bool).all() and all(
            indexed(side.ours, field).index.is_unique for side in (old, new)
        ):
            return indexed(old.of(arm or old.reference), field), indexed(new.of(arm or new.reference), field)
    raise InputError(
        f"{old.name} or {new.name} holds a question twice, so they can't be paired. Give each an id."
    )


def paired(old: Outcomes, new: Outcomes, split: str = "all") -> Trial:
    before, after = _keyed(old, new)
    after = after[after.index.isin(before.index) & ((after["split"] == split) | (split == "all"))]
    if after.empty:
        within = "" if split == "all" else f" in the {split} split"
        raise InputError(
            f"{old.name} and {new.name} share no question{within}. Run both on the same questions."
        )
    return before.loc[after.index], after


def _drift(ours: Trial, rivals: Trial | None, limits: Drift) -> Iterator[Check]:
    old, new = (side[answerable(side)] for side in ours)
    shared = new.index[new.index.isin(old.index)]

    def means(sides: Trial, keys: pd.Index, name: str) -> list[float]:
        values = (reciprocal_rank(side) if name == "mrr" else numbers(side, name) for side in sides)
        return [mean(each.loc[keys].to_numpy()) if len(keys) else 0.0 for each in values]

    def leads(keys: pd.Index, name: str) -> list[float]:
        theirs = means(rivals, keys, name) if rivals else [0.0, 0.0]
        return [a - b for a, b in zip(means(ours, keys, name), theirs, strict=True)]

    for corpus in sorted(set(ours[0].index.get_level_values(0))):
        keys, place = shared[shared.get_level_values(0) == corpus], f"{corpus}: " if corpus else ""
        if keys.empty:
            left = int((old.index.get_level_values(0) == corpus).sum())
            yield Check(
                check=f"{place}questions are left to compare", old=left, new=0, holds=not left, digits=0
            )
            continue
        a, b = means(ours, keys, "recall")
        name = f"{place}recall moves by {100 * limits.recall:g} points or less"
        yield Check(check=name, old=a, new=b, holds=abs(b - a) <= limits.recall + TOLERANCE)
        a, b = means(ours, keys, "tokens")
        name = f"{place}tokens move by {limits.tokens:.0%} or less"
        yield Check(check=name, old=a, new=b, holds=abs(b - a) <= a * limits.tokens + TOLERANCE, digits=0)
        if rivals:
            # A shortfall that was there before, and is no wider, is not drift.
            a, b = leads(keys, "recall")
            name = f"{place}recall less {limits.rival}'s doesn't fall below zero"
            yield Check(check=name, old=a, new=b, holds=b >= min(a, 0) - TOLERANCE)
    a, b = leads(shared, "mrr")
    name = f"pooled MRR less {limits.rival}'s" if rivals else "pooled MRR"
    yield Check(
        check=f"{name} falls by {limits.mrr} or less", old=a, new=b, holds=a - b <= limits.mrr + TOLERANCE
    )


def _labels(table: Table) -> list[str]:
    return [" ".join(filter(None, dict.fromkeys(row))) for row in table[["corpus", "id", "q"]].to_numpy()]


def compare_files(
    old: Outcomes, new: Outcomes, rule: KeepRule, limits: Drift, split: str = "all", measure: str = ""
) -> Comparison:
    """The verdict is on `split`. The gate names no question, so it uses them all."""
    ours, rivals, (before, after) = _keyed(old, new), _keyed(old, new, limits.rival), paired(old, new, split)
    has_rival = all(sorted(a.index) == sorted(b.index) for a, b in zip(ours, rivals, strict=True))
    checks = list(_drift(ours, rivals if has_rival else None, limits))
    notes = (
        [] if has_rival else [f"{limits.rival} is not in both files, so the gate looks at our figures alone."]
    )
    if old.budget and new.budget and old.budget != new.budget:
        notes.append(f"The budgets differ: {old.budget} tokens before, {new.budget} after.")
    watched = ["rank", "recall", "shown", "tokens"]
    other_gold = [bool(a and b and a != b) for a, b in zip(before["gold"], after["gold"], strict=True)]
    verdict = judge({"": (before, after)}, rule, measure)[""]
    return Comparison(
        **verdict.given(),
        measure=verdict.counted,
        split=split,
        paired=len(after),
        changed=int((before[watched].to_numpy() != after[watched].to_numpy()).any(axis=1).sum()),
        only_old=_labels(ours[0][~ours[0].index.isin(ours[1].index)]),
        only_new=_labels(ours[1][~ours[1].index.isin(ours[0].index)]),
        gold_changed=_labels(after[other_gold]),
        notes=notes,
        gate=Gate(passed=all(check.holds for check in checks), checks=checks),
    )
