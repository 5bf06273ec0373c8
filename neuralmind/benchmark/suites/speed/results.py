"""The speed suite's results: every timing, and the medians and ratios derived from them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

import numpy as np
from scipy.stats import bootstrap

from neuralmind.benchmark.files import Json, read_json
from neuralmind.benchmark.results import Records, Results, Row
from neuralmind.benchmark.suites.speed.timing import GIT_GREP

# The measures that give more than a time, with each figure's key in a record.
_FIGURES = {"first": {"first": "seconds", "memory": "peak_mb"}, "resident": {"resident": "peak_mb"}}


class SpeedResults(Results):
    SCHEMA = "speed"

    peer: str  # the first of `peers`
    peers: list[Row]
    copies: int
    parts: list[Row]
    projects: list[Row]
    against_peer: list[Row]
    against_others: list[Row]
    at_scale: list[Row]
    repository: str | None
    commit_costs: list[Row]
    records: Records
    commits: Records
    sampled: list[Row] = []
    interfaces: list[Row] = []


def _side(records: Sequence[Json], key: str, unanswered: set[int]) -> Json | None:
    values = [record[key] for record in records if record["turn"] not in unanswered]
    counts = {"n": len(values), "asked": len(records), "answered": sum(r["answered"] for r in records)}
    return {"median": median(values), "low": min(values), "high": max(values), **counts} if values else None


def _interval(base: Sequence[Json], other: Sequence[Json], key: str, unanswered: set[int]) -> Json | None:
    """95%, of the ratio of medians, by resampling the turns that both sides took."""
    sides = [{record["turn"]: record[key] for record in side} for side in (base, other)]
    turns = sorted(sides[0].keys() & sides[1].keys() - unanswered)
    if len(turns) < 2 or not all(sides[0][turn] for turn in turns):
        return None
    low, high = bootstrap(
        [[side[turn] for turn in turns] for side in sides],
        lambda first, second, axis: np.median(second, axis) / np.median(first, axis),
        paired=True,
        method="percentile",
        random_state=0,
    ).confidence_interval
    return {"low": float(low), "high": float(high)}


def ratios(records: Sequence[Json], by: str, base: object) -> Iterator[Row]:
    """For each measure: the records whose `by` is `base`, the others, and the others' median over theirs.

    Saying nothing is quick, so a turn on which we gave no answer counts for neither side.
    """
    for measure in dict.fromkeys(record["measure"] for record in records):
        rows = [record for record in records if record["measure"] == measure]
        unanswered = {row["turn"] for row in rows if row["tool"] == "neuralmind" and not row["answered"]}
        sides = [[row for row in rows if (row[by] == base) == wanted] for wanted in (True, False)]
        for name, key in _FIGURES.get(measure, {measure: "seconds"}).items():
            first, other = (_side(side, key, unanswered) for side in sides)
            ratio = other["median"] / first["median"] if first and other and first["median"] else None
            interval = _interval(sides[0], sides[1], key, unanswered)
            yield Row(
                project=rows[0]["project"],
                measure=name,
                base=first,
                other=other,
                ratio=ratio,
                interval=interval,
            )


def _against(peer: str, projects: Sequence[Json]) -> Iterator[Row]:
    for part in projects:
        both = [record for record in part["records"] if record["tool"] in ("neuralmind", peer)]
        measured = {record["measure"] for record in both if record["tool"] == peer}
        rows = ratios([record for record in both if record["measure"] in measured], "tool", "neuralmind")
        yield from (Row(**row.given(), peer=peer) for row in rows)


def commit_costs(commits: Sequence[Json]) -> Iterator[Row]:
    for measure, keys in {"index": ["index"], "index_and_ask": ["index", "ask"]}.items():
        costs = [sum(commit[key] for key in keys) for commit in commits]
        yield Row(measure=measure, one=costs[0], all=sum(costs), ratio=sum(costs) / costs[0])


def write_results(parts: list[Path], peers: list[Row], copies: int, out: Path) -> None:
    found = {path.stem: read_json(path) for path in parts}
    scale, history = found.get("scale", {"records": []}), found.get("commits", {})
    projects = [part for name, part in found.items() if name != "scale" and "records" in part]
    sampled = [part for part in found.values() if "interfaces" in part]
    first, *others = (peer["name"] for peer in peers)
    SpeedResults(
        peer=first,
        peers=peers,
        copies=copies,
        parts=[Row(name=name, load=part["load"], **part["machine"]) for name, part in found.items()],
        projects=[part["project"] for part in projects],
        against_peer=list(_against(first, projects)),
        against_others=[row for peer in [*others, GIT_GREP] for row in _against(peer, projects)],
        at_scale=list(ratios(scale["records"], "copies", 1)),
        repository=history.get("repository"),
        commit_costs=list(commit_costs(history["commits"])) if history else [],
        records=[record for part in [*projects, scale] for record in part["records"]],
        commits=history.get("commits", []),
        sampled=[part["project"] for part in sampled],
        interfaces=[row for part in sampled for row in part["interfaces"]],
    ).write(out)
