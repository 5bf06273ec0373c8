"""The distractor benchmark's records, as rates and paired tests."""

from collections.abc import Sequence

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.statistics import bootstrap_mean, holm, mcnemar_exact, rate, verdict

DEPTH = 10
# With fewer questions than this, a rate's interval can be wider than ten points each way.
POWERED = 100
MAX_CONVERSATIONS = 20  # that get a row each


def summarise(records: Sequence[Json], levels: Sequence[int | str], arms: Sequence[str]) -> Json:
    """The first arm is compared with each other. Only rows by category hold unanswerable questions."""
    answerable = [record for record in records if record["answerable"]]
    conversations = _grouped(answerable, "conversation")
    groups = [("category", _grouped(records, "category"))]
    groups += [("conversation", conversations)] * (len(conversations) <= MAX_CONVERSATIONS)
    summaries, slices, comparisons = [], [], []
    for at, level in enumerate(levels):
        added = [record["added"][at] for record in answerable]
        for arm in arms:
            ranks = [record["first"][arm][at] for record in answerable]
            complete = sum(record["found"][arm][at] == record["evidence"] for record in answerable)
            summaries.append(
                {"level": level, "added": [min(added), max(added)], "arm": arm}
                | {f"r{k}": _recall(answerable, arm, at, k) for k in (5, DEPTH)}
                | {"all": rate(complete, len(answerable)), "underpowered": len(answerable) < POWERED}
                | {"mrr": bootstrap_mean([1 / rank if rank else 0.0 for rank in ranks])}
            )
        slices += [
            {"level": level, "by": by, "name": name, "underpowered": len(members) < POWERED}
            | {"r5": {arm: _recall(members, arm, at, 5) for arm in arms}}
            for by, named in groups
            for name, members in named.items()
        ]
        comparisons += [{"level": level} | row for row in _compared(answerable, arms, at)]
    return {"powered": POWERED, "summaries": summaries, "comparisons": comparisons, "slices": slices}


def _grouped(records: Sequence[Json], key: str) -> dict[str, list[Json]]:
    groups: dict[str, list[Json]] = {}
    for record in records:
        groups.setdefault(record[key], []).append(record)
    return dict(sorted(groups.items()))


def _hit(record: Json, arm: str, at: int, k: int = 5) -> bool:
    return bool(0 < record["first"][arm][at] <= k)


def _recall(records: Sequence[Json], arm: str, at: int, k: int) -> Json:
    return rate(sum(_hit(record, arm, at, k) for record in records), len(records))


def _compared(records: Sequence[Json], arms: Sequence[str], at: int) -> list[Json]:
    ours, *others = arms
    gaps = [[_hit(record, ours, at) - _hit(record, arm, at) for record in records] for arm in others]
    counts = [(gap.count(1), gap.count(-1)) for gap in gaps]
    corrected = holm([mcnemar_exact(*count) for count in counts])
    return [
        {"arm": arm, "wins": wins, "losses": losses, "p": p, "verdict": verdict(wins, losses, p)}
        for arm, (wins, losses), p in zip(others, counts, corrected, strict=True)
    ]
