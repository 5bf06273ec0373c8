"""The measures of retrieval, over the records that `scoring.py` writes."""

import math
from collections.abc import Sequence

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.table import ERRORS, Measure, cost, count, passes, score, summarise, tested


def answerable(record: Json) -> bool:
    return record["recall"] is not None


def ranked(record: Json) -> bool:
    return answerable(record) and record.get("files", ()) is not None


def reciprocal_rank(record: Json) -> float:
    return 1 / record["rank"] if record["rank"] else 0.0


def _by_file(record: Json) -> float | None:
    return reciprocal_rank(record) if ranked(record) else None


def _by_symbol(record: Json) -> float | None:
    return 1 / (record["symbol_rank"] or math.inf) if "symbol_rank" in record else None


def _hit(k: int) -> Measure:
    return passes(lambda record: 0 < (record["rank"] or 0) <= k if ranked(record) else None)


def _symbol_hit(k: int) -> Measure:
    return passes(lambda record: None if (found := _by_symbol(record)) is None else found >= 1 / k)


MEASURES = {
    "n": count(answerable),
    "errors": ERRORS,
    **{f"hit@{k}": _hit(k) for k in (1, 3, 5)},
    "found": passes(lambda record: record["recall"] == 1 if answerable(record) else None),
    "shown": passes("shown"),
    "key_shown": passes("key_shown"),
    "reached": passes("reached"),
    "abstained": passes(lambda record: None if answerable(record) else record["abstained"]),
    "abstained_wrongly": passes(lambda record: record["abstained"] if answerable(record) else None),
    "mrr": tested(_by_file),
    "mrr_interval": score(_by_file, interval=True),
    "symbol_mrr": tested(_by_symbol),
    **{f"symbol@{k}": _symbol_hit(k) for k in (1, 5)},
    "recall": score("recall"),
    # Of the answerable questions only, so that cost stands beside correctness.
    "tokens": cost(lambda record: record["tokens"] if answerable(record) else None),
    "to_answer": cost("to_answer"),
}


def curve(records: Sequence[Json], budgets: Sequence[int]) -> list[Json]:
    """Key lines shown, answer shown and mean tokens at each budget."""
    points = [record for record in records if "tokens_at" in record]
    measures = {"shown": passes("shown"), "key_shown": passes("key_shown"), "tokens": cost("tokens")}
    return [
        {"budget": budget}
        | summarise(
            [
                {name: point[f"{name}_at"][at] for name in measures if f"{name}_at" in point}
                for point in points
            ],
            measures,
        )
        for at, budget in enumerate(budgets if points else [])
    ]
