"""NDCG@10 as semble's benchmark defines it."""

import math
import posixpath
from collections.abc import Sequence

from neuralmind.benchmark.datasets.cases import Case
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.scoring import first_rank, ranked_files
from neuralmind.benchmark.windows import Hit, Window

DEPTH = 10


def matches(place: Hit, target: Json, root: str) -> bool:
    """A place lies under `root`, and a target under the repository. Without lines, either is a whole file."""
    if not f"/{posixpath.join(root, place.path)}".endswith(f"/{target['path']}"):
        return False
    if target["start"] is None or place.start is None or place.end is None:
        return True
    return bool(place.start <= target["end"] and target["start"] <= place.end)


def ndcg(places: Sequence[Hit], targets: Sequence[Json], root: str = "") -> float:
    """Every target has gain 1, at the first place that matches it. Two at one place count once."""
    ranks = {
        next((rank for rank, place in enumerate(places[:DEPTH], 1) if matches(place, target, root)), 0)
        for target in targets
    }
    ideal = math.fsum(1 / math.log2(rank + 1) for rank in range(1, min(DEPTH, len(targets)) + 1))
    return math.fsum(1 / math.log2(rank + 1) for rank in ranks if rank) / ideal


def score(case: Case, window: Window, tree: Corpus) -> Json:
    targets, root = case.about["targets"], case.about["root"]
    unreachable = sum(not any(matches(Hit(path), each, root) for path in tree.paths) for each in targets)
    record = {
        "category": case.kind,
        "ndcg": ndcg(window.ranked_places, targets, root),
        "unreachable": unreachable,
    }
    record["rank"] = first_rank(ranked_files(window), case.gold)
    return record | ({"error": window.error} if window.error else {})
