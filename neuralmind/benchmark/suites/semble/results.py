"""Each arm's NDCG@10 on semble's annotations."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from neuralmind.benchmark.arms.runner import without
from neuralmind.benchmark.files import Json, read_given_json
from neuralmind.benchmark.measures.records import read_arms
from neuralmind.benchmark.measures.retrieval import reciprocal_rank
from neuralmind.benchmark.measures.table import (
    ERRORS,
    against,
    correct,
    count,
    grouped,
    mean,
    score,
    summarise,
    tested,
)
from neuralmind.benchmark.results import write_results

SCHEMA, VERSION = "semble", 1
TESTED = {"ndcg": tested("ndcg"), "mrr": tested(reciprocal_rank)}
MEANS = {"n": count(bool), **TESTED}


def _means(records: Sequence[Json], key: str) -> Iterator[Json]:
    for name, rows in sorted(grouped(records, key).items()):
        yield rows[0] | {"by": key, "name": name} | summarise(rows, MEANS)


def _summary(records: Sequence[Json]) -> Json:
    """semble has published each of these three averages at one time or another."""
    repos = list(_means(records, "repo"))
    intervals = {
        "over_queries": score("ndcg", interval=True),
        "mrr_interval": score(reciprocal_rank, interval=True),
    }
    return summarise(records, MEANS | {"errors": ERRORS} | intervals) | {
        "over_repositories": mean([repo["ndcg"] for repo in repos]),
        "over_languages": mean([language["ndcg"] for language in _means(repos, "language")]),
    }


def _published(file: Path, repos: Sequence[Json]) -> Json:
    """semble's own figures, for just the repositories that were asked."""
    theirs = read_given_json(file)
    every = {row["repo"]: row["ndcg10"] for row in theirs["repos"]}
    scores = {repo["repo"]: every[repo["repo"]] for repo in repos}
    return {"model": theirs["model"], "over_repositories": mean([*scores.values()]), "repos": scores}


def run(*, plan: Json, records: list[Path], output: Path, published: Path | None = None) -> None:
    """`records` has a file for each of the plan's arms, and ours comes first. `plan["repos"]` is by corpus."""
    scored, not_run = read_arms([arm["name"] for arm in plan["arms"]], records)
    arms = {
        arm: [
            {"arm": arm} | plan["repos"][row["corpus"]] | without(row, "corpus", "unreachable")
            for row in rows
        ]
        for arm, rows in scored.items()
    }
    ours = plan["arms"][0]["name"]
    comparisons = against(arms, ours, TESTED)
    for name in TESTED:
        correct(row[name] for row in comparisons)
    gained = {row["arm"]: row["ndcg"] for row in comparisons}
    body = {
        **without(plan, "arms", "repos"),
        "reference": ours,
        "published": published and _published(published, [*plan["repos"].values()]),
        "comparisons": comparisons,
        "arms": [arm | {"not_run": not_run.get(arm["name"])} for arm in plan["arms"]],
        "repos": list(plan["repos"].values()),
        "unreachable_targets": sum(row["unreachable"] for row in scored[ours]),
        "summaries": [
            {"arm": arm, **_summary(rows), "gained": gained.get(arm)} for arm, rows in arms.items()
        ],
        "slices": [
            {key: row[key] for key in ("arm", "by", "name", "n", "ndcg")}
            for by in ("category", "language", "repo")
            for rows in arms.values()
            for row in _means(rows, by)
        ],
        "records": [record for rows in arms.values() for record in rows],
    }
    write_results(output, SCHEMA, VERSION, body)
