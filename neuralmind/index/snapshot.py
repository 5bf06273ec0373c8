"""A snapshot: the current files of a store, numbered in path order.

Numbers, counts and lengths come from the current files alone, so a snapshot is the same whatever else its store has
held.
"""

import threading
import zlib
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial, wraps
from itertools import compress
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from neuralmind.index import static_embeddings
from neuralmind.index.analyzer import FIELDS, SHAPE, term_hash, unpack, unpack_source
from neuralmind.index.files.classify import ROLES, roles_of
from neuralmind.index.files.ignore import Rule
from neuralmind.index.parse.document import Document, Unit
from neuralmind.index.static_embeddings import Bags, Vectors
from neuralmind.index.store import Blob, DamagedIndex, Store, StoredFile
from neuralmind.util.locking import check_cancelled

Numbers = NDArray[np.intp]
T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])
Memos = dict[object, dict[tuple[object, ...], Any]]
REMEMBERED = 2048  # results of one function, for one snapshot


class Postings(NamedTuple):
    units: Numbers  # ascending
    counts: NDArray[np.uint8]  # a row a unit, a column a field


class Snapshot:
    def __init__(
        self,
        store: Store,
        files: list[StoredFile],
        skipped: dict[str, str],
        rules: Sequence[Rule] = (),
        name: str = "",
        before: "Snapshot | None" = None,
    ) -> None:
        """What was computed for the snapshot `before` is used again, as far as it still holds."""
        self.name = name  # of the project's folder, by which its own code may import it
        self._thread = threading.local()
        self.store = store
        self.rules = rules  # of the ignore file, with what each did
        self.generation = store.generation
        self.skipped = dict(sorted({**skipped, **{f.path: f.skipped for f in files if f.skipped}}.items()))
        self._files = sorted((file for file in files if not file.skipped), key=attrgetter("path"))
        ids, paths, _, claims, _, notes, encodings, shapes_of = (
            zip(*self._files, strict=True) if self._files else [()] * 8
        )
        self.ids: list[int] = [*ids]
        self.paths: list[str] = [*paths]
        self.file_notes: dict[str, str] = dict(compress(zip(paths, notes, strict=True), notes))
        self.encodings: dict[str, str] = dict(compress(zip(paths, encodings, strict=True), encodings))

        self._tree = self.paths, claims, self.skipped
        self.memos: Memos = {}
        self.tree_memos: Memos = before.tree_memos if before and before._tree == self._tree else {}
        # What the last snapshot of this store left for the next to patch. File ids mean the same in both.
        self.handed_on: dict[str, Any] = (
            before.handed_on if before and before.generation == self.generation else {}
        )

        sizes = np.array([*map(len, shapes_of)], np.intp) // (4 * len(SHAPE))
        shapes = np.frombuffer(b"".join(shapes_of), np.uint32).reshape(-1, len(SHAPE))
        self.size = len(shapes)
        self.first_unit: Numbers = np.concatenate([[0], np.cumsum(sizes)])
        self.file_of: Numbers = np.repeat(np.arange(len(sizes)), sizes)
        self.lengths = shapes[:, : len(FIELDS)]
        self.kinds = shapes[:, SHAPE.index("kind")]
        self.body_sizes = shapes[:, SHAPE.index("body_lines")]

        # The class, or function, that each unit is a member of; itself if there is none.
        self.owners: Numbers = np.arange(self.size) - shapes[:, SHAPE.index("units_from_owner")]
        self.roles: Numbers = _roles(self)  # places in ROLES
        self.numbers: dict[str, int] = _numbers(self)

        # File ids past the current ones all map to the last entry.
        self._first_unit_by_id = np.full(max(ids, default=0) + 2, -1, np.intp)
        self._first_unit_by_id[self.ids] = self.first_unit[:-1]
        self.postings = lru_cache(maxsize=REMEMBERED)(self._postings)
        self.document = lru_cache(maxsize=256)(self._document)
        self.source = lru_cache(maxsize=REMEMBERED)(self._source)
        self._file_bags = lru_cache(maxsize=REMEMBERED)(self._bags)

    def release(self) -> None:
        """Free what was computed, once a newer snapshot has taken over. A thread that needs it computes it again.

        A snapshot refers to itself, so it would otherwise be kept until Python's rare full search for cycles.
        """
        self.memos.clear()
        vars(self).pop("vectors", None)
        for cached in (self.postings, self.document, self.source, self._file_bags):
            cached.cache_clear()

    @property
    def store(self) -> Store:
        """Return this thread's connection to the store. Threads share a snapshot, but not a connection."""
        return cast(Store, self._thread.store)

    @store.setter
    def store(self, store: Store) -> None:
        self._thread.store = store

    @cached_property
    def vectors(self) -> Vectors:
        """Return the embeddings, with a row for each unit."""
        width = static_embeddings.load().vectors.shape[1]
        data = self.patched(
            "vectors",
            self.first_unit * width,
            lambda files: self.store.blobs("vectors", self.ids[files.start : files.stop]),
        )
        return np.frombuffer(data, np.int8).reshape(-1, width)

    def patched(self, name: str, starts: Numbers, read: Callable[[range], list[bytes]]) -> bytes:
        """Join some bytes of each file, which begin at `starts`. Only the files that are new are `read`."""
        ids, old_starts, old = self.handed_on.get(name, ([], starts, b""))
        parts: list[bytes | memoryview] = []
        for start, end, was in runs(ids, self.ids):
            if was < 0:
                parts += read(range(start, end))
            else:
                parts.append(memoryview(old)[old_starts[was] : old_starts[was + end - start]])
        self.handed_on[name] = self.ids, starts, (data := b"".join(parts))
        return data

    def rows(self, kind: Blob, unpack: Callable[[bytes], T]) -> dict[int, T]:
        """Return each file's row of a table, by the file's id. Rows that the last snapshot had are not read again."""
        known: dict[int, T] = self.handed_on.get(kind, {})
        new = [file for file in self.ids if file not in known]
        known = known | dict(zip(new, map(unpack, self.store.blobs(kind, new)), strict=True))
        self.handed_on[kind] = (current := {file: known[file] for file in self.ids})
        return current

    def bags(self, units: Numbers) -> Bags:
        files = self.file_of[units]
        numbers = (units - self.first_unit[files]).tolist()
        return Bags.picked([*zip(map(self._file_bags, files.tolist()), numbers, strict=True)])

    def with_role(self, *roles: str) -> NDArray[np.bool_]:
        """Return, for each file, whether it has one of these roles."""
        return np.array([role in roles for role in ROLES])[self.roles]

    def locate(self, unit: int) -> tuple[Document, int]:
        """A unit's document, and its number there."""
        file = int(self.file_of[unit])
        return self.document(self.paths[file]), unit - int(self.first_unit[file])

    def number_of(self, document: Document, unit: Unit) -> int:
        """The reverse of `locate`."""
        return int(self.first_unit[self.numbers[document.path]]) + document.units.index(unit)

    def unit_at(self, path: str, line: int) -> int | None:
        number = self.document(path).number_at(line)
        return None if number is None else int(self.first_unit[self.numbers[path]]) + number

    def _document(self, path: str) -> Document:
        return self._unpacked(path, partial(unpack, path))

    def _source(self, path: str) -> tuple[bytes, str]:
        return self._unpacked(path, unpack_source)

    def _unpacked(self, path: str, read: Callable[[bytes], T]) -> T:
        check_cancelled()
        try:
            return read(self.store.packed(self._files[self.numbers[path]].id))
        except zlib.error as error:
            raise DamagedIndex(f"the text of {path} is unreadable") from error

    def _bags(self, number: int) -> Bags:
        file = self._files[number]
        return Bags.from_bytes(self.store.blobs("bags", [file.id])[0], file.units)

    def _postings(self, term: str) -> Postings:
        stored = self.store.postings(term_hash(term))
        first = self._first_unit_by_id.take(stored["file"], mode="clip")
        current = np.flatnonzero(first >= 0)
        units = first[current] + stored["unit"][current]
        order = np.argsort(units)
        return Postings(units[order], stored["counts"][current[order]])


def runs(before: Sequence[int], now: Sequence[int]) -> list[tuple[int, int, int]]:
    """Cut a list of file ids into runs. Give each one's start and end, and where it started `before`, or -1."""
    places = np.full(max(max(before, default=0), max(now, default=0)) + 1, -1)
    places[[*before]] = np.arange(len(before))
    was = places[[*now]]
    goes_on = np.where(was[:-1] < 0, was[1:] < 0, was[1:] == was[:-1] + 1)
    starts = [0, *(np.flatnonzero(~goes_on) + 1).tolist()] if now else []
    return [*zip(starts, [*starts[1:], len(now)], was[starts].tolist(), strict=False)]


def _remembering(function: F, memos_of: Callable[[Snapshot], Memos]) -> F:
    @wraps(function)
    def remembering(snapshot: Snapshot, *arguments: object) -> object:
        results = memos_of(snapshot).setdefault(function, {})
        if (result := results.get(arguments, results)) is results:
            if len(results) >= REMEMBERED:
                results.clear()
            result = results[arguments] = function(snapshot, *arguments)
        return result

    return cast(F, remembering)


def per_snapshot(function: F) -> F:
    """Cache a function's results on the snapshot that it is given, so that they are freed with that snapshot."""
    return _remembering(function, attrgetter("memos"))


def per_tree(function: F) -> F:
    """`per_snapshot`, for a function of the files' paths, roles and skips alone. Its results outlast an edit."""
    return _remembering(function, attrgetter("tree_memos"))


@per_tree
def _roles(snapshot: Snapshot) -> Numbers:
    return np.array([*map(ROLES.index, roles_of(*snapshot._tree[:2]))], np.intp)


@per_tree
def _numbers(snapshot: Snapshot) -> dict[str, int]:
    return {path: number for number, path in enumerate(snapshot.paths)}
