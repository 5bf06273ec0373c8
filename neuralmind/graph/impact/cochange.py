"""What history says of each file: whether it tends to change with the changed files, and how busy it is."""

import posixpath
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from neuralmind.graph.graph import Values
from neuralmind.index.snapshot import Numbers, Snapshot, per_snapshot
from neuralmind.util.arrays import highest
from neuralmind.util.history import changesets

HALF_LIFE = 250  # commits, for what changed together
RECENT = 15  # commits, for what is being worked on


class CoChange(NamedTuple):
    features: dict[str, Values]
    # For each file: the place among the changed paths of the one that it most changes with, in how many commits, and
    # how many commits that one has.
    partner: Numbers
    shared: Numbers
    out_of: Numbers
    with_folder: Numbers  # the commits that it shares with any file in a changed file's folder


@lru_cache(maxsize=4)
def _log(root: Path, commit: str) -> tuple[list[str], Numbers]:
    """Return a path for each change of a file, and the age of its commit. The newest commit's age is 0."""
    # A first commit adds everything, and so ties nothing together.
    commits = changesets(root, commit, with_first=False) if commit else []
    ages = np.repeat(np.arange(len(commits)), [len(each.paths) for each in commits])
    return [path for each in commits for path in each.paths], ages.astype(np.intp)


@per_snapshot
def _changes(snapshot: Snapshot, root: Path, commit: str) -> tuple[Numbers, Numbers, dict[str, list[int]]]:
    """Return the files and the ages of the changes to current files, and the ages for each path and each folder."""
    paths, ages = _log(root, commit)
    files = np.array([snapshot.numbers.get(path, -1) for path in paths], np.intp)
    by_place: dict[str, list[int]] = {}
    for path, age in zip(paths, ages.tolist(), strict=True):
        for place in (path, f"{posixpath.dirname(path)}/"):
            by_place.setdefault(place, []).append(age)
    return files[files >= 0], ages[files >= 0], by_place


def co_change(snapshot: Snapshot, root: Path, commit: str, changed: Sequence[str]) -> CoChange:
    files, ages, by_place = _changes(snapshot, root, commit)
    size, weights = len(snapshot.paths), 0.5 ** (ages / HALF_LIFE)
    often = np.bincount(files, weights, size)

    def with_commits(chosen: Sequence[int]) -> tuple[Values, Numbers, float]:
        """Return each file's weight and count in some commits, and the weight of them all, smoothed."""
        among = np.isin(ages, unique := np.unique(np.array(chosen, np.intp)))
        total = float((0.5 ** (unique / HALF_LIFE)).sum()) + 1
        return (
            np.bincount(files[among], weights[among], size).astype(float),
            np.bincount(files[among], None, size),
            total,
        )

    together, back = np.zeros(size), np.zeros(size)
    partner, shared, out_of = (np.zeros(size, np.intp) for _ in range(3))
    for place, path in enumerate(changed):
        if own := by_place.get(path):
            weight, count, total = with_commits(own)
            better = weight / total > together
            together[better], partner[better], shared[better], out_of[better] = (
                weight[better] / total,
                place,
                count[better],
                len(own),
            )
            back = np.maximum(back, weight / (often + 1))
    folders = {f"{posixpath.dirname(path)}/" for path in changed}
    nearby, with_folder, total = with_commits([age for folder in folders for age in by_place.get(folder, ())])
    # What changes with the files that change with these.
    passed_on = (together / (often + 1))[files]
    second = np.bincount(files, weights * (np.bincount(ages, passed_on)[ages] - passed_on).clip(min=0), size)
    shares = {"together": together, "back": back, "nearby": nearby / total, "second": second}
    features = {name: np.sqrt(values) for name, values in shares.items()} | {
        "often": np.log1p(often),
        "recent": highest(files, 0.5 ** (ages / RECENT), size),
    }
    return CoChange(features, partner, shared, out_of, with_folder)
