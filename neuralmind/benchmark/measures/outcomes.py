"""Either kind of results file, the pipeline's or `eval --json`'s, as records that carry their question."""

from dataclasses import dataclass
from pathlib import Path

from neuralmind.benchmark.files import Json, read_given_json
from neuralmind.benchmark.results import check_results
from neuralmind.benchmark.windows import OURS
from neuralmind.errors import InputError

EVAL_SCHEMA, EVAL_VERSION = "eval", 1
_VERSIONS = {"retrieval": 1, EVAL_SCHEMA: EVAL_VERSION}
_DEFAULTS: Json = {"corpus": "", "kind": None, "split": None, "q": None, "gold": None, "shown": None}
_DEFAULTS |= {"to_answer": None, "reached": None, "abstained": False}


@dataclass(frozen=True)
class Outcomes:
    name: str
    arms: dict[str, list[Json]]
    reference: str = OURS
    budget: int | None = None

    @property
    def ours(self) -> list[Json]:
        return self.arms[self.reference]


def _is_count(value: object, least: int) -> bool:
    return type(value) is int and value >= least


def _record(where: str, row: object) -> Json:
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


def outcomes_of(results: Json, name: str) -> Outcomes:
    try:
        if results["schema"] == EVAL_SCHEMA:
            rows = [{"arm": OURS, **row} for row in results["results"]]
        else:
            questions = {(row["corpus"], row["id"]): row for row in results["questions"]}
            rows = [questions[row["corpus"], row["id"]] | row for row in results["records"]]
        arms: dict[str, list[Json]] = {}
        for number, row in enumerate(rows, 1):
            arms.setdefault(row["arm"], []).append(_record(f"{name}: result {number}", row))
    except (KeyError, TypeError) as error:
        raise InputError(f"{name}: its records are damaged ({error}). Write the file again.") from None
    outcomes = Outcomes(name, arms, results.get("reference", OURS), results.get("budget"))
    if outcomes.reference not in arms:
        raise InputError(f"{name}: holds no result of {outcomes.reference} for any question.")
    return outcomes


def read_outcomes(path: Path) -> Outcomes:
    results = read_given_json(path, "Give a results.json, or what `eval --json` printed.")
    if isinstance(results, dict) and "results" in results:
        results = {"schema": EVAL_SCHEMA, "version": EVAL_VERSION} | results
    return outcomes_of(check_results(path, results, _VERSIONS), str(path))
