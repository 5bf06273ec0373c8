"""How one file finds others while it is linked: only ever by a label, such as a module's path or a class's name.

So the labels that it looked up say all that its links depend on.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from neuralmind.graph.facts import Facts, label_hash, name_hash
from neuralmind.index.snapshot import Snapshot

LOADED_FILES = 1500


class Project:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        rows = [*snapshot.rows("interfaces", bytes).values()]
        sizes = np.array([len(row) // 8 for row in rows], np.intp)
        hashes, owners = np.frombuffer(b"".join(rows), np.uint64), np.repeat(np.arange(len(rows)), sizes)
        firsts = np.repeat(
            np.cumsum(sizes) - sizes, sizes
        )  # a row starts with the hash of the file's interface
        at = np.flatnonzero(np.arange(len(hashes)) != firsts)
        at = at[np.argsort(hashes[at], kind="stable")]
        self._owners = owners[at]
        self._labels, starts = np.unique(hashes[at], return_index=True)
        self._starts = np.append(starts, len(at))
        sums = np.add.reduceat(hashes[firsts[at]], starts) if len(at) else self._labels
        self._states = np.where(
            self._labels & np.uint64(1), self._labels, sums * (self._labels | np.uint64(1))
        )
        self.has_facts = sizes > 0
        self.facts: Callable[[int], Facts] = lru_cache(LOADED_FILES)(self._facts)
        self.labelled: Callable[[str], tuple[int, Sequence[int]]] = lru_cache(200_000)(self._labelled)

    def states(self, labels: Sequence[NDArray[np.uint64]]) -> list[int]:
        """For each list of labels, hash the interfaces of the files that now carry them."""
        wanted = np.concatenate([np.zeros(0, np.uint64), *labels])
        states = np.zeros(len(wanted) + 1, np.uint64)
        if len(self._labels):
            at = np.searchsorted(self._labels, wanted).clip(max=len(self._labels) - 1)
            np.cumsum(self._states[at] * (self._labels[at] == wanted), out=states[1:])
        ends = np.cumsum([0, *map(len, labels)])
        found: list[int] = (np.diff(states[ends]) ^ np.uint64(name_hash(self.snapshot.name))).tolist()
        return found

    def _labelled(self, label: str) -> tuple[int, Sequence[int]]:
        hashed = label_hash(label)
        at = int(self._labels.searchsorted(np.uint64(hashed)))
        if at == len(self._labels) or self._labels[at] != hashed:
            return hashed, ()
        return hashed, self._owners[self._starts[at] : self._starts[at + 1]].tolist()

    def _facts(self, file: int) -> Facts:
        (packed,) = self.snapshot.store.blobs("facts", [self.snapshot.ids[file]])
        return Facts.unpack(self.snapshot.paths[file], packed)


class Lookups:
    """One file's view of the project, which notes each label that it asks for."""

    def __init__(self, project: Project, own: Facts) -> None:
        self.name = project.snapshot.name
        self.asked: set[int] = set()
        self._project = project
        # A declaration is known by its identity, so no file may be loaded twice while this one is linked.
        self._loaded = {project.snapshot.numbers[own.path]: own}

    def has(self, label: str) -> bool:
        hashed, files = self._project.labelled(label)
        self.asked.add(hashed)
        return bool(files)

    def files(self, label: str) -> list[Facts]:
        hashed, files = self._project.labelled(label)
        self.asked.add(hashed)
        loaded = self._loaded
        return [loaded.get(file) or loaded.setdefault(file, self._project.facts(file)) for file in files]
