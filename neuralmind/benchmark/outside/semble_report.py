"""NDCG@10 as semble's benchmark defines it."""

import math
import posixpath
from collections.abc import Iterator, Sequence
from pathlib import Path

from neuralmind.benchmark.data.corpus import Corpus
from neuralmind.benchmark.files import Json, read_json, read_lines
from neuralmind.benchmark.measures.retrieval import mean
from neuralmind.benchmark.measures.statistics import bootstrap_mean
from neuralmind.benchmark.results import write_results

SCHEMA, VERSION = "semble", 1
DEPTH = 10


def matches(place: Json, target: Json, root: str) -> bool:
    """A place lies under `root`, and a target under the repository. Without lines, either is a whole file."""
    if not f"/{posixpath.join(root, place['path'])}".endswith(f"/{target['path']}"):
        return False
    if target["start"] is None or "start" not in place:
        return True
    return bool(place["start"] <= target["end"] and target["start"] <= place["end"])


def ndcg(places: Sequence[Json], targets: Sequence[Json], root: str = "") -> float:
    """Every target has gain 1, at the first place that matches it. Two at one place count once."""
    ranks = {
        next((rank for rank, place in enumerate(places[:DEPTH], 1) if matches(place, target, root)), 0)
        for target in targets
    }
    ideal = math.fsum(1 / math.log2(rank + 1) for rank in range(1, min(DEPTH, len(targets)) + 1))
    return math.fsum(1 / math.log2(rank + 1) for rank in ranks if rank) / ideal


def _means(records: Sequence[Json], key: str) -> Iterator[Json]:
    for name in sorted({record[key] for record in records}):
        rows = [record for record in records if record[key] == name]
        yield rows[0] | {"by": key, "name": name, "n": len(rows), "ndcg": mean([row["ndcg"] for row in rows])}


def _summary(records: Sequence[Json], ours: Sequence[Json]) -> Json:
    """semble has published each of these three averages at one time or another."""
    repos = list(_means(records, "repo"))
    gains = [a["ndcg"] - b["ndcg"] for a, b in zip(ours, records, strict=True)]
    return {
        "n": len(records),
        "errors": sum("error" in record for record in records),
        "over_queries": bootstrap_mean([record["ndcg"] for record in records]),
        "over_repositories": mean([repo["ndcg"] for repo in repos]),
        "over_languages": mean([language["ndcg"] for language in _means(repos, "language")]),
        "gained": None if records is ours else bootstrap_mean(gains),
    }


def run(*, plan: Json, corpora: list[Path], cases: list[Path], runs: list[Path], output: Path) -> None:
    """`runs` has each arm's run on each corpus in turn, and ours come first."""
    arms: dict[str, list[Json]] = {arm["name"]: [] for arm in plan["arms"]}
    not_run, unreachable = {}, 0
    for number, (repo, corpus, file) in enumerate(zip(plan["repos"], corpora, cases, strict=True)):
        queries, root, paths = read_lines(file), read_json(corpus)["folder"], Corpus(corpus.parent).paths
        targets = [target for query in queries for target in query["targets"]]
        unreachable += sum(not any(matches({"path": path}, each, root) for path in paths) for each in targets)
        for arm, path in zip(arms, runs[number :: len(corpora)], strict=True):
            head, *rows = read_lines(path)
            if "not_run" in head:
                not_run[arm] = head["not_run"]
                continue
            for query, row in zip(queries, rows, strict=True):
                record = {"arm": arm, **repo, "id": query["id"], "category": query["category"]}
                record["ndcg"] = ndcg(row["places"], query["targets"], root)
                arms[arm].append(
                    record | ({"error": error} if (error := row["windows"][0].get("error")) else {})
                )
    ran = {arm: records for arm, records in arms.items() if arm not in not_run}
    ours = next(iter(arms.values()))
    body = {
        "arms": [arm | {"not_run": not_run.get(arm["name"])} for arm in plan["arms"]],
        "repos": plan["repos"],
        "unreachable_targets": unreachable,
        "summaries": [{"arm": arm, **_summary(records, ours)} for arm, records in ran.items()],
        "slices": [
            {key: row[key] for key in ("arm", "by", "name", "n", "ndcg")}
            for by in ("category", "language", "repo")
            for records in ran.values()
            for row in _means(records, by)
        ],
        "records": [record for records in ran.values() for record in records],
    }
    write_results(output, SCHEMA, VERSION, body)
