"""SWE-bench localisation's results: where each arm ranked what the fix changed."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from neuralmind.benchmark.arms.runner import without
from neuralmind.benchmark.files import Json, read_json
from neuralmind.benchmark.measures.records import read_arms
from neuralmind.benchmark.measures.table import Measure, against, correct, cost, count, passes, summarise
from neuralmind.benchmark.results import write_results
from neuralmind.benchmark.suites.swebench.instances import read_instances
from neuralmind.benchmark.suites.swebench.scoring import MOST_FUNCTIONS

SCHEMA, VERSION = "swebench", 1


def _within(kind: str, k: int) -> Measure:
    """An issue that changes no existing function has no function to find, and is left out."""
    return passes(lambda record: 0 < (record[f"{kind}_rank"] or 0) <= k if record[f"{kind}s"] else None)


TESTED = {
    **{f"file@{k}": _within("file", k) for k in (1, 3, 5)},
    **{f"function@{k}": _within("function", k) for k in (5, MOST_FUNCTIONS)},
    "fix_shown": passes("fix_shown"),
}
MEASURES = {"n": count(bool), **TESTED, "tokens": cost("tokens")}


def _slices(records: Sequence[Json]) -> Iterator[tuple[Json, list[Json]]]:
    labels: list[Json] = [
        {"split": split, "names_path": named}
        for split in ("*", "dev", "test")
        for named in ("*", True, False)
    ]
    labels += [{"repo": repo} for repo in dict.fromkeys(record["repo"] for record in records)]
    for label in labels:
        if rows := [
            each for each in records if all(value in ("*", each[key]) for key, value in label.items())
        ]:
            yield {"repo": "*", "split": "*", "names_path": "*"} | label, rows


def _comparisons(arms: Mapping[str, Sequence[Json]], ours: str) -> Iterator[Json]:
    for split in ("*", "dev", "test"):
        chosen = {arm: [row for row in rows if split in ("*", row["split"])] for arm, rows in arms.items()}
        rows = against(chosen, ours, TESTED) if chosen[ours] else []
        for name in TESTED:
            for row in rows:
                row[name] = row[name] or {"wins": 0, "losses": 0, "p": 1.0}
            correct(row[name] for row in rows)
        yield from ({"arm": row["arm"], "split": split} | row for row in rows)


def run(*, instances: Path, plan: Json, corpora: list[Path], records: list[Path], output: Path) -> None:
    """`records` has a file for each of the plan's arms, and ours comes first."""
    scored, _ = read_arms([arm["name"] for arm in plan["arms"]], records)
    arms = {
        arm: [
            {"arm": arm, "repo": row["repo"]} | without(row, "corpus")
            for row in sorted(rows, key=lambda row: (plan["repos"].index(row["repo"]), row["id"]))
        ]
        for arm, rows in scored.items()
    }
    ours = next(iter(arms))
    every = Counter(instance.repo for instance in read_instances(instances))
    body = {
        **{key: plan[key] for key in ("pinned", "budget", "arms")},
        "reference": ours,
        "issues_in_file": every.total(),
        "not_asked": [
            {"repo": repo, "n": n} for repo, n in sorted(every.items()) if repo not in plan["repos"]
        ],
        "absent": [
            {"repo": repo, "path": path}
            for repo, corpus in zip(plan["repos"], corpora, strict=True)
            for path in read_json(corpus)["absent"]
        ],
        "summaries": [
            {"arm": arm, **label, **summarise(rows, MEASURES)}
            for arm in arms
            for label, rows in _slices(arms[arm])
        ],
        "comparisons": list(_comparisons(arms, ours)),
        "records": [record for arm in arms for record in sorted(arms[arm], key=lambda each: each["id"])],
    }
    write_results(output, SCHEMA, VERSION, body)
