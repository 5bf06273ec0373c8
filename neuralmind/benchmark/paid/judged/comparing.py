"""What both kinds of judged answer report of their arms."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.statistics import holm, mcnemar_exact, verdict
from neuralmind.benchmark.paid.models.messages import count_outcomes

OURS = "neuralmind"


def by_arm(records: Iterable[Json]) -> dict[str, list[Json]]:
    arms: dict[str, list[Json]] = {}
    for record in records:
        arms.setdefault(record["arm"], []).append(record)
    return arms


def endings(records: Sequence[Json]) -> Json:
    """How an arm's calls ended, and the mean size of the prompts that were sent."""
    sent = [record["input_tokens"] for record in records if record["input_tokens"]]
    return {
        "input_tokens": fmean(sent) if sent else None,
        "answers": count_outcomes(record["answer"] for record in records),
        "verdicts": count_outcomes(record["judge"] for record in records if record["judge"]),
    }


def against(correct: Mapping[str, Sequence[bool]]) -> list[Json]:
    """McNemar's exact test of ours against each other arm, with Holm's correction over them all."""
    rows: list[Json] = []
    for arm in (arm for arm in correct if arm != OURS):
        pairs = list(zip(correct[OURS], correct[arm], strict=True))
        rows.append({"arm": arm, "wins": pairs.count((True, False)), "losses": pairs.count((False, True))})
    corrected = holm([mcnemar_exact(row["wins"], row["losses"]) for row in rows])
    return [
        row | {"p": p, "verdict": verdict(row["wins"], row["losses"], p)}
        for row, p in zip(rows, corrected, strict=True)
    ]
