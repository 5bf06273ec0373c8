"""The measures of retrieval, over the records that `scoring.py` writes."""

from collections.abc import Sequence

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.table import ERRORS, Measure, cost, count, passes, score, summarise


def answerable(record: Json) -> bool:
    return record["recall"] is not None


def ranked(record: Json) -> bool:
    return answerable(record) and record.get("files", ()) is not None


def reciprocal_rank(record: Json) -> float:
    return 1 / record["rank"] if record["rank"] else 0.0


def _hit(k: int) -> Measure:
    return passes(lambda record: 0 < (record["rank"] or 0) <= k if ranked(record) else None)


MEASURES = {
    "n": count(answerable),
    "errors": ERRORS,
    **{f"hit@{k}": _hit(k) for k in (1, 3, 5)},
    "found": passes(lambda record: record["recall"] == 1 if answerable(record) else None),
    "shown": passes("shown"),
    "reached": passes("reached"),
    "abstained": passes(lambda record: None if answerable(record) else record["abstained"]),
    "abstained_wrongly": passes(lambda record: record["abstained"] if answerable(record) else None),
    "mrr": score(lambda record: reciprocal_rank(record) if ranked(record) else None),
    "recall": score("recall"),
    # Of the answerable questions only, so that cost stands beside correctness.
    "tokens": cost(lambda record: record["tokens"] if answerable(record) else None),
    "to_answer": cost("to_answer"),
}


def curve(records: Sequence[Json], budgets: Sequence[int]) -> list[Json]:
    """Answer-shown and mean tokens at each budget."""
    points = [record for record in records if "shown_at" in record]
    return [
        {"budget": budget}
        | summarise(
            [{"shown": point["shown_at"][at], "tokens": point["tokens_at"][at]} for point in points],
            {"shown": passes("shown"), "tokens": cost("tokens")},
        )
        for at, budget in enumerate(budgets if points else [])
    ]
