"""The code graph of a snapshot. Its nodes are the index's units.

A file is linked when the graph is first asked for, and its links are stored. After an edit, only the files are linked
again that changed, or that looked up something whose interface changed.
"""

import threading
from collections.abc import Sequence
from contextlib import closing
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from neuralmind.graph.facts import UNREAD_MANIFEST, name_hash
from neuralmind.graph.link import records as r
from neuralmind.graph.link.project import Project
from neuralmind.graph.link.records import Links, Rows
from neuralmind.index.snapshot import Numbers, Snapshot, per_snapshot, per_tree
from neuralmind.util.arrays import is_among
from neuralmind.util.locking import holding
from neuralmind.util.progress import track

Flags = NDArray[np.bool_]
Values = NDArray[np.float64]
STORED_AT_ONCE = 500  # files, so that a cancelled call leaves its work to the next
MAX_SHARING = 12  # units that use one string, or declare it. A commoner one joins nothing
_linking = threading.Lock()  # threads that ask at once link each file once


class Edges(NamedTuple):
    """Edges as columns. Sources and targets are units, and a target that isn't known is -1."""

    source: Numbers
    target: Numbers
    line: Numbers
    column: Numbers
    kind: NDArray[np.uint8]
    status: NDArray[np.uint8]
    name: NDArray[np.uint64]
    conditions: NDArray[np.uint8]  # around the line

    def where(self, wanted: Flags | Numbers) -> "Edges":
        rows = np.flatnonzero(wanted) if wanted.dtype == np.bool_ else wanted  # once, and not for each column
        return Edges(*(column[rows] for column in self))  # type: ignore[arg-type]

    @classmethod
    def of(cls, rows: Sequence[tuple[int, ...]]) -> "Edges":
        columns = np.array(rows, np.intp).reshape(-1, len(cls._fields)).T
        return cls(*columns)._replace(name=columns[cls._fields.index("name")].astype(np.uint64))

    @classmethod
    def joined(cls, *parts: "Edges") -> "Edges":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def current_links(snapshot: Snapshot) -> list[Links]:
    """Return every file's links, and link the files that have none or whose links are out of date."""
    project, store = Project(snapshot), snapshot.store
    known = snapshot.rows("links", lambda row: Links.unpack(row) if row else None)
    stored = {file: each for file, each in enumerate(known.values()) if each}
    states = project.states([each.labels for each in stored.values()])
    links = {
        file: each for (file, each), state in zip(stored.items(), states, strict=True) if each.state == state
    }
    if missing := [file for file in range(len(snapshot.paths)) if file not in links]:
        from neuralmind.graph.link.parallel import link_all

        unsaved = {}
        with closing(link_all(project, missing)) as linked:
            for _ in track(missing, len(missing), "Linking", "file"):
                file, made = next(linked)
                links[file] = known[snapshot.ids[file]] = made
                unsaved[snapshot.ids[file]] = made.pack()
                if len(unsaved) == STORED_AT_ONCE or len(links) == len(snapshot.paths):
                    store.keep("links", unsaved)
                    unsaved = {}
    return [links[file] for file in range(len(snapshot.paths))]


@per_snapshot
def graph_of(snapshot: Snapshot) -> "Graph":
    with holding(_linking, "The code graph"):
        return Graph(snapshot, current_links(snapshot))


def warnings_of(snapshot: Snapshot) -> list[str]:
    """Say which manifest can't be read, since the imports that depend on it are then taken for a library's."""
    is_test = snapshot.with_role("test")
    unread = [
        path
        for path, note in snapshot.file_notes.items()
        if note == UNREAD_MANIFEST and not is_test[snapshot.numbers[path]]
    ]
    return [
        f"{path} has syntax errors, so imports that depend on it are not followed." for path in unread[:3]
    ]


def pairs(keys: NDArray[np.uint64], ordered: NDArray[np.uint64], most: int) -> tuple[Numbers, Numbers]:
    """Return the positions of each key and of its equals in a sorted array, for keys that have at most `most`."""
    order, (first, counts) = np.argsort(keys), np.empty((2, len(keys)), np.intp)
    ascending = keys[order]  # these are searched for several times faster
    first[order], counts[order] = ordered.searchsorted(ascending), ordered.searchsorted(ascending, "right")
    counts -= first
    counts[counts > most] = 0
    left = np.repeat(np.arange(len(keys)), counts)
    return left, first[left] + np.arange(len(left)) - np.repeat(np.cumsum(counts) - counts, counts)


def _stacked(tables: list[Rows], dtype: np.dtype[np.void]) -> tuple[Rows, Numbers]:
    """Join files' tables, and say which file each row is from."""
    rows = np.frombuffer(b"".join(map(np.ndarray.tobytes, tables)), dtype)
    return rows, np.repeat(np.arange(len(tables)), [len(table) for table in tables])


@per_tree
def _path_hashes(snapshot: Snapshot) -> tuple[NDArray[np.uint64], Numbers]:
    """The hashes of the paths in ascending order, and each one's file."""
    hashes = np.array([*map(name_hash, snapshot.paths)], np.uint64)
    return np.sort(hashes), np.argsort(hashes)


class Graph:
    def __init__(self, snapshot: Snapshot, links: list[Links]) -> None:
        self.snapshot = snapshot
        families = {"": 0}
        self.families = np.array([families.setdefault(each.family, len(families)) for each in links], np.intp)
        symbols, files = _stacked([each.symbols for each in links], r.SYMBOL)
        order = np.argsort(symbols["name"], kind="stable")
        self.symbols = symbols.take(order)  # by name
        self.symbol_names = np.ascontiguousarray(self.symbols["name"])
        self.symbol_units: Numbers = snapshot.first_unit[files[order]] + self.symbols["unit"]

        rows, files = _stacked([each.edges for each in links], r.EDGE)
        paths, by_hash = _path_hashes(snapshot)
        targets = by_hash.take(paths.searchsorted(rows["file"]), mode="clip")
        self.edges = Edges(
            snapshot.first_unit[files] + rows["source"],
            np.where(rows["file"] != 0, snapshot.first_unit[targets] + rows["target"], -1),
            rows["line"].astype(np.intp),
            rows["column"].astype(np.intp),
            *(rows[name].copy() for name in ("kind", "status", "name", "conditions")),
        )
        self._links = links
        self._settle_unique_names()

    def among(self, units: Sequence[int] | Numbers) -> Flags:
        """Return a flag for each unit, and a last one that is false for the target -1."""
        found = np.zeros(self.snapshot.size + 1, np.bool_)
        found[np.asarray(units, np.intp)] = True
        return found

    def with_members(self, units: Sequence[int] | Numbers) -> Numbers:
        """Return these units, and all that are defined inside them."""
        found, owners = self.among(units)[:-1], self.snapshot.owners
        while len(units) and (found[owners] & ~found).any():
            found |= found[owners]
        return np.flatnonzero(found)

    def related(self, edges: Edges, units: Sequence[int] | Numbers, *, upward: bool) -> Numbers:
        """Return the other units that these lead to along some edges, or with `upward` false, that lead to these."""
        here, there = (edges.source, edges.target) if upward else (edges.target, edges.source)
        found, given = self.among(units), self.among(units)
        while len(new := there[found[here] & ~found[there]]):
            found[new] = True
        return np.flatnonzero(found & ~given)

    def symbols_named(self, name: int) -> Numbers:
        return pairs(np.array([name], np.uint64), self.symbol_names, len(self.symbols))[1]

    def symbols_of(self, units: Sequence[int] | Numbers) -> Numbers:
        found = np.flatnonzero(self.among(units).take(self.symbol_units))
        return found.compress(self.symbols["flags"][found] & r.IS_UNIT)

    def guesses(self, edges: Edges, most: int) -> tuple[Edges, Numbers]:
        """Give each edge that isn't sure the units that it may mean, and say how many those are.

        An edge whose name more than `most` symbols have is left out.
        """
        edges = edges.where(edges.status != r.SURE)
        units, names = self._unit_symbols
        left, right = pairs(edges.name, names, most)
        fits = self.may_mean(edges.where(left), units[right])
        left, right = left[fits], units[right[fits]]
        return edges.where(left)._replace(target=self.symbol_units[right]), np.bincount(left)[left]

    @cached_property
    def _unit_symbols(self) -> tuple[Numbers, NDArray[np.uint64]]:
        units = np.flatnonzero((self.symbols["flags"] & (r.IS_UNIT | r.REPEATS)) == r.IS_UNIT)
        return units, self.symbol_names[units]

    def guesses_of(self, symbols: Numbers) -> Numbers:
        """Return the numbers of the edges that aren't sure, and may mean one of these symbols."""
        symbols = symbols[np.argsort(self.symbol_names[symbols], kind="stable")]
        # Symbols that differ in none of these are alike to any edge.
        units = self.symbol_units[symbols]
        traits = (
            self.symbol_names[symbols],
            self.families[self.snapshot.file_of[units]],
            self._kin[self.snapshot.owners[units]],
        )
        is_member = self.symbols["flags"][symbols] & r.IS_MEMBER
        rows = np.column_stack([each.astype(np.uint64) for each in (*traits, is_member)])
        symbols = symbols[np.unique(rows, axis=0, return_index=True)[1]]
        unsure = self._unsure[is_among(self.edges.name[self._unsure], self.symbol_names[symbols])]
        left, right = pairs(self.edges.name[unsure], self.symbol_names[symbols], len(symbols))
        return np.unique(unsure[left[self.may_mean(self.edges.where(unsure[left]), symbols[right])]])

    @cached_property
    def _unsure(self) -> Numbers:
        return np.flatnonzero(self.edges.status != r.SURE)

    def may_mean(self, edges: Edges, symbols: Numbers) -> Flags:
        """For pairs of an edge that isn't sure and a symbol of its name, say whether the edge can mean the symbol."""
        file_of, units = self.snapshot.file_of, self.symbol_units[symbols]
        asking, defining = self.families[file_of[edges.source]], self.families[file_of[units]]
        is_member = (self.symbols["flags"][symbols] & r.IS_MEMBER) != 0
        fits = np.select(
            [edges.status == r.GLOBAL, edges.status == r.MISSING, edges.status == r.FOREIGN],
            [~is_member, self._kin[edges.target] == self._kin[self.snapshot.owners[units]], False],
            True,
        )
        found: Flags = fits & ((asking == defining) | (asking == 0) | (defining == 0))
        return found

    def _settle_unique_names(self) -> None:
        """Make an edge sure if it has a distinctive name that just one symbol within its reach has."""
        edges, flags = self.edges, self.symbols["flags"]
        unsettled = np.flatnonzero((edges.status == r.GLOBAL) | (edges.status == r.UNTYPED))
        roots = np.flatnonzero((flags & (r.REPEATS | r.IS_OVERRIDE)) == 0)
        left, right = pairs(edges.name[unsettled], self.symbol_names[roots], MAX_SHARING)
        fits = self.may_mean(edges.where(unsettled[left]), roots[right])
        left, symbols = left[fits], roots[right[fits]]
        at = unsettled[left]
        is_member = (flags[symbols] & r.IS_MEMBER) != 0
        is_safe = (edges.status[at] == r.GLOBAL) | (is_member & ((flags[symbols] & r.IS_DISTINCTIVE) != 0))
        file_of = self.snapshot.file_of
        is_safe &= (
            self.families[file_of[edges.source[at]]] == self.families[file_of[self.symbol_units[symbols]]]
        )
        settled = is_safe & (np.bincount(left, minlength=1)[left] == 1)
        at, symbols = at[settled], symbols[settled]
        edges.target[at], edges.status[at] = self.symbol_units[symbols], r.SURE
        edges.name[at[(flags[symbols] & r.IS_UNIT) != 0]] = 0

    @cached_property
    def _kin(self) -> Numbers:
        """Number the units so that classes which are related by inheritance, however remotely, have one number."""
        bases = self.edges.where((self.edges.kind == r.EXTENDS) & (self.edges.status == r.SURE))
        kin = np.arange(self.snapshot.size + 1)
        while len(bases.source) and (kin[bases.source] != kin[bases.target]).any():
            least = np.minimum(kin[bases.source], kin[bases.target])
            for ends in (kin[bases.source], kin[bases.target]):
                np.minimum.at(kin, ends, least)
            while (kin != kin[kin]).any():
                kin = kin[kin]
        return kin

    @cached_property
    def inheritance(self) -> Edges:
        """Return the sure edges from a class to its bases, and from a method to what it overrides."""
        return self.edges.where((self.edges.kind >= r.EXTENDS) & (self.edges.status == r.SURE))

    @cached_property
    def overrides(self) -> Edges:
        return self.edges.where(self.edges.kind == r.OVERRIDES)

    @cached_property
    def literals(self) -> tuple[Rows, Numbers, Numbers]:
        """Return every string, sorted by key, with its unit and the unit that it leads to."""
        rows, files = _stacked([each.literals for each in self._links], r.LITERAL)
        order = np.argsort(rows["key"], kind="stable")
        rows, files = rows.take(order), files[order]
        units = self.snapshot.first_unit[files] + rows["unit"]
        first_edges = np.cumsum([0, *(len(each.edges) for each in self._links)])
        handled = np.flatnonzero(rows["handler"] >= 0)
        leads_to = units.copy()
        leads_to[handled] = self.edges.target[first_edges[files[handled]] + rows["handler"][handled]]
        return rows, units, leads_to

    @cached_property
    def strings(self) -> Edges:
        """Return an edge from each line that uses a rare string to what declares it, or else to its other uses."""
        rows, units, leads_to = self.literals
        keys, declares = np.ascontiguousarray(rows["key"]), (rows["flags"] & r.DECLARES) != 0
        users, declarers = np.flatnonzero(~declares), np.flatnonzero(declares)
        left, right = pairs(keys[users], keys[declarers], MAX_SHARING)
        sources, targets = [users[left]], [leads_to[declarers[right]]]
        loose = users[((rows["flags"][users] & r.IS_COMPOUND) != 0) & ~is_among(keys[users], keys[declarers])]
        left, right = pairs(keys[loose], keys[loose], MAX_SHARING // 3)
        sources.append(loose[left])
        targets.append(units[loose[right]])
        # A string may name a definition, as a job's does.
        left, right = pairs(keys[loose], self.symbol_names, 1)
        is_unit = (self.symbols["flags"][right] & r.IS_UNIT) != 0
        sources.append(loose[left[is_unit]])
        targets.append(self.symbol_units[right[is_unit]])
        at, target = np.concatenate(sources), np.concatenate(targets)
        kind, status, conditions = (np.full(len(at), value, np.uint8) for value in (r.STRING, r.BY_NAME, 0))
        found = Edges(
            units[at],
            target,
            rows["line"][at].astype(np.intp),
            np.zeros_like(at),
            kind,
            status,
            keys[at],
            conditions,
        )
        # Nothing is meant to reach a test, though tests share many strings.
        file_of, is_test = self.snapshot.file_of, self.snapshot.with_role("test")
        enters_a_test = is_test[file_of[found.target]] & (file_of[found.source] != file_of[found.target])
        return found.where((found.source != found.target) & ~enters_a_test)
