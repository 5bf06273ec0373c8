"""The distractor benchmark's records, as rates and paired tests."""

from collections.abc import Sequence

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.table import grouped, only, passes, score, standings, summarise

DEPTH = 10
# With fewer questions than this, a rate's interval can be wider than ten points each way.
POWERED = 100
MAX_CONVERSATIONS = 20  # that get a row each
MEASURES = {
    "r5": passes(lambda row: 0 < row["first"] <= 5),
    f"r{DEPTH}": passes(lambda row: 0 < row["first"] <= DEPTH),
    "all": passes(lambda row: row["found"] == row["evidence"]),
    "mrr": score(lambda row: 1 / row["first"] if row["first"] else 0.0, interval=True),
}


def _table(records: Sequence[Json], arms: Sequence[str], at: int) -> dict[str, list[Json]]:
    """Each arm's rows at one level. A stored record holds all its question's arms and levels."""
    return {
        arm: [each | {key: each[key][arm][at] for key in ("first", "found")} for each in records]
        for arm in arms
    }


def figures(records: Sequence[Json], levels: Sequence[int | str], arms: Sequence[str]) -> Json:
    """The first arm is compared with each other. Only rows by category hold unanswerable questions."""
    answerable = [record for record in records if record["answerable"]]
    conversations = grouped(answerable, "conversation")
    groups = [("category", grouped(records, "category"))]
    groups += [("conversation", conversations)] * (len(conversations) <= MAX_CONVERSATIONS)
    summaries, slices, comparisons = [], [], []
    for at, level in enumerate(levels):
        added, table = [record["added"][at] for record in answerable], _table(answerable, arms, at)
        summaries += [
            {"level": level, "added": [min(added), max(added)], "arm": arm}
            | summarise(rows, only(MEASURES, "r5", f"r{DEPTH}", "all"))
            | {"underpowered": len(rows) < POWERED}
            | summarise(rows, only(MEASURES, "mrr"))
            for arm, rows in table.items()
        ]
        slices += [
            {"level": level, "by": by, "name": name, "underpowered": len(members) < POWERED}
            | {
                "r5": {
                    arm: summarise(rows, only(MEASURES, "r5"))["r5"]
                    for arm, rows in _table(members, arms, at).items()
                }
            }
            for by, named in groups
            for name, members in sorted(named.items())
        ]
        comparisons += [{"level": level} | row for row in standings(table, arms[0], MEASURES["r5"])]
    return {"powered": POWERED, "summaries": summaries, "comparisons": comparisons, "slices": slices}
