"""From per-question records to figures: one arm's summary, and two arms side by side."""

import math
from collections.abc import Callable, Sequence

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.statistics import bootstrap_mean, bootstrap_ratio, mcnemar_exact, rate

Outcome = Callable[[Json], bool | None]


def answerable(record: Json) -> bool:
    return record["recall"] is not None


def ranked(record: Json) -> bool:
    return answerable(record) and record.get("files", ()) is not None


def _hit(k: int) -> Outcome:
    return lambda record: (record["rank"] is not None and record["rank"] <= k) if ranked(record) else None


# What a question passes or fails. None means that the measure doesn't apply to it.
OUTCOMES: dict[str, Outcome] = {
    "hit@1": _hit(1),
    "hit@3": _hit(3),
    "hit@5": _hit(5),
    "found": lambda record: record["recall"] == 1 if answerable(record) else None,
    "shown": lambda record: record["shown"],
    "reached": lambda record: record["reached"],
    "abstained": lambda record: None if answerable(record) else record["abstained"],
    "abstained_wrongly": lambda record: record["abstained"] if answerable(record) else None,
}


def reciprocal_rank(record: Json) -> float:
    return 1 / record["rank"] if record["rank"] else 0.0


def mean(values: Sequence[float]) -> float | None:
    return math.fsum(values) / len(values) if values else None


def summarise(records: Sequence[Json]) -> Json:
    """Tokens are those of the answerable questions, so that cost stands beside correctness."""
    scored = [record for record in records if answerable(record)]
    summary: Json = {"n": len(scored), "errors": sum("error" in record for record in records)}
    for name, outcome in OUTCOMES.items():
        values = [value for value in map(outcome, records) if value is not None]
        summary[name] = rate(sum(values), len(values)) if values else None
    summary["mrr"] = mean([reciprocal_rank(record) for record in records if ranked(record)])
    for name in ("recall", "tokens", "to_answer"):
        summary[name] = mean([record[name] for record in scored if record[name] is not None])
    return summary


def curve(records: Sequence[Json], budgets: Sequence[int]) -> list[Json]:
    """Answer-shown and mean tokens at each budget."""
    points = [record for record in records if "shown_at" in record]
    return [
        {
            "budget": budget,
            "shown": rate(sum(point["shown_at"][at] for point in points), len(points)),
            "tokens": mean([point["tokens_at"][at] for point in points]),
        }
        for at, budget in enumerate(budgets if points else [])
    ]


def changes(pairs: Sequence[tuple[Json, Json]], measure: str) -> tuple[list[Json], list[Json], int]:
    """Of (other, ours) pairs: our records that win, those that lose, and how many pairs count."""
    outcome = OUTCOMES[measure]
    both = [(old, new) for old, new in pairs if outcome(old) is not None and outcome(new) is not None]
    won = [new for old, new in both if outcome(new) and not outcome(old)]
    lost = [new for old, new in both if outcome(old) and not outcome(new)]
    return won, lost, len(both)


def paired_test(pairs: Sequence[tuple[Json, Json]], measure: str) -> Json | None:
    won, lost, n = changes(pairs, measure)
    return (
        {"n": n, "wins": len(won), "losses": len(lost), "p": mcnemar_exact(len(won), len(lost))}
        if n
        else None
    )


def mrr_change(pairs: Sequence[tuple[Json, Json]]) -> Json | None:
    """Ours minus the other's."""
    gains = [reciprocal_rank(new) - reciprocal_rank(old) for old, new in pairs if ranked(old) and ranked(new)]
    return bootstrap_mean(gains) if gains else None


def token_ratio(pairs: Sequence[tuple[Json, Json]], measure: str = "tokens") -> Json | None:
    """The first's total over the second's."""
    costs = [(a[measure], b[measure]) for a, b in pairs if answerable(a) and answerable(b)]
    return bootstrap_ratio([a for a, _ in costs], [b for _, b in costs]) if costs else None
