"""For each file, the evidence that a change affects it: from the graph, from history, and from words."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from neuralmind.graph.facts import name_hash
from neuralmind.graph.graph import Edges, Flags, Graph, Values, graph_of
from neuralmind.graph.impact.cochange import CoChange, co_change
from neuralmind.graph.impact.diffs import Change
from neuralmind.graph.impact.symbols import ADDED, COMMENTS, REMOVED, SIGNATURE, Changed, Edit
from neuralmind.graph.impact.words import shared_words
from neuralmind.graph.link import records as r
from neuralmind.graph.mentions import mentions_of
from neuralmind.graph.reach import costs_of_reaching
from neuralmind.graph.references import uses_of
from neuralmind.graph.subjects import Subject
from neuralmind.index.files.classify import ROLES, role_of, tested_stem
from neuralmind.index.lookup import units_with_words
from neuralmind.index.parse.document import DEFINITIONS, KINDS
from neuralmind.index.snapshot import Numbers, Snapshot, per_snapshot, per_tree
from neuralmind.index.tokenizer import pieces, words
from neuralmind.util.arrays import highest

MAX_REMOVED = 100
_RUNNABLE = re.compile(
    r"(?:^|/)(?:(?:\w+_test_|test)[^/]*\.py|Test[A-Z]\w*\.\w+|tests/[^/]+\.rs|__tests__/[^/]+\.[jt]sx?)$"
    r"|(?:[._-](?:tests?|spec|cy|e2e-spec)|Tests?|Spec|IT|TestCase)\.\w+$|\.bats$"
)


@dataclass(frozen=True)
class Evidence:
    features: dict[str, Values]  # each has a value for every file
    changed: dict[int, Changed]  # by unit, for the changed symbols that the project now has
    uses: Edges  # of those, with their overrides and subclasses
    strings: Edges
    lost: dict[
        int, tuple[str, list[int]]
    ]  # by file: a name that is removed, and the lines that still hold it
    distance: Values  # for each unit, the cost of reaching the change
    history: CoChange
    notes: list[str]


@per_tree
def _stems(snapshot: Snapshot) -> NDArray[np.uint64]:
    return np.array([name_hash(tested_stem(path)) for path in snapshot.paths], np.uint64)


@per_snapshot
def runnable_tests(snapshot: Snapshot) -> Flags:
    """Return, for each file, whether a test runner takes it. It takes no helper or fixture."""
    found = snapshot.with_role("test")
    has_cases = np.bincount(snapshot.file_of, snapshot.kinds == KINDS.index("test"), len(found)) > 0
    for file in np.flatnonzero(found & ~has_cases).tolist():
        found[file] = bool(_RUNNABLE.search(snapshot.paths[file]))
    return found


def _units_of(snapshot: Snapshot, edits: Sequence[Edit]) -> dict[int, Changed]:
    """Find each changed symbol in the project as it is now."""
    by_path = defaultdict[str, dict[tuple[str, str], Edit]](dict)
    for edit in edits:
        by_path[edit.changed.path][edit.changed.symbol, edit.changed.kind] = edit
    found = {}
    for path in sorted(by_path.keys() & snapshot.numbers.keys()):
        document, first = snapshot.document(path), int(snapshot.first_unit[snapshot.numbers[path]])
        for number, unit in enumerate(document.units):
            own = by_path[path].get((unit.name, unit.kind))
            # Plain lines have no name to go by. If none of them is among the changed ones, all count.
            if own and (unit.name or own.touches(document, unit) or not own.lines - own.removed):
                found[first + number] = own.changed
    return found


def _lost_uses(graph: Graph, gone: Sequence[Changed]) -> dict[int, tuple[str, list[int]]]:
    """Find the code that still names what is removed. No edge can lead to it now, so this goes by its name."""
    snapshot, edges = graph.snapshot, graph.edges
    found: dict[int, tuple[str, list[int]]] = {}
    for each in gone:
        owner, _, name = each.symbol.rpartition(".")
        folder, file = posixpath.split(each.path)
        homes = filter(words, (owner.rpartition(".")[2], file.partition(".")[0]))
        near = {
            number for home in homes for number in snapshot.file_of[units_with_words(snapshot, home)].tolist()
        }
        # A line that defines a namesake, or surely means one, is in order.
        symbols = graph.symbols_named(name_hash(name))
        namesakes = graph.symbol_units[symbols]
        bound = edges.where(graph.among(namesakes)[edges.target] & (edges.status == r.SURE))
        files = snapshot.file_of[np.concatenate([bound.source, namesakes])].tolist()
        taken = set(zip(files, [*bound.line.tolist(), *graph.symbols["line"][symbols].tolist()], strict=True))
        for mention in mentions_of(snapshot, name) if words(name) else ():
            path = snapshot.paths[mention.file]
            is_near = mention.file in near or (
                posixpath.dirname(path) == folder and path.endswith((".go", ".kt"))
            )
            if mention.kind == "code" and mention[:2] not in taken and (is_near or len(pieces(name)) > 1):
                found.setdefault(mention.file, (each.symbol, []))[1].append(mention.line)
    return found


def gather(snapshot: Snapshot, root: Path, change: Change, edits: Sequence[Edit]) -> Evidence:
    graph, file_of, files = graph_of(snapshot), snapshot.file_of, len(snapshot.paths)
    changed, paths = _units_of(snapshot, edits), [each.path for each in change.files]
    is_changed = change.flags(snapshot)

    def with_change(*kinds: str) -> list[int]:
        return [unit for unit, each in changed.items() if each.change in kinds]

    def share_of(*units: Numbers) -> Values:
        """One file among many that are linked alike is less likely to be the one."""
        linked = (np.bincount(file_of[np.concatenate(units)], None, files) > 0) & ~is_changed
        return np.where(linked, max(int(linked.sum()), 1) ** -0.5, 0.0)

    seeds = [unit for unit, each in changed.items() if each.change != COMMENTS]
    is_seed, breaking = graph.among(seeds), graph.among(with_change(REMOVED, SIGNATURE))
    uses = uses_of(graph, Subject("", True, seeds, [], np.zeros(0, np.intp)))
    sure, inherits = uses.where(uses.status == r.SURE), graph.inheritance
    below = inherits.where(
        graph.among([*seeds, *graph.related(inherits, seeds, upward=False)])[inherits.target]
    )
    breaking[graph.related(graph.overrides, np.flatnonzero(breaking), upward=False)] = True
    # A class that gains a method may need it in those that implement the class.
    grown = graph.among(snapshot.owners[with_change(ADDED)])
    strings = graph.strings.where(is_seed[graph.strings.source] | is_seed[graph.strings.target])

    present = set(changed.values())
    removed = [
        each.changed for each in edits if each.changed.change == REMOVED and each.changed not in present
    ]
    names = {(each.path, each.symbol) for each in removed}  # the members of a removed class go with it
    gone = [
        each
        for each in removed
        if each.kind in DEFINITIONS and (each.path, each.symbol.rpartition(".")[0]) not in names
    ]
    lost = _lost_uses(graph, gone[:MAX_REMOVED])
    is_lost = np.isin(np.arange(files), [*lost])
    # Code that names what is removed is as broken as the change itself, so tests of it count too.
    broken = [
        snapshot.unit_at(snapshot.paths[file], line) for file, (_, lines) in lost.items() for line in lines
    ]
    distance = costs_of_reaching(snapshot, [*seeds, *(unit for unit in broken if unit is not None)])
    reach = np.exp(-distance)
    near = highest(file_of, np.cbrt(reach), files)
    is_test, runnable = snapshot.with_role("test"), runnable_tests(snapshot)

    edges = graph.edges
    outgoing = edges.where(is_changed[file_of[edges.source]] & (edges.status == r.SURE))
    history = co_change(snapshot, root, change.base, paths)
    features = {
        **history.features,
        **shared_words(snapshot, edits),
        "uses": share_of(sure.source),
        "breaks": np.maximum(
            share_of(*(each.source[breaking[each.target]] for each in (sure, below))), is_lost
        ),
        "inherits": share_of(below.source, inherits.source[grown[inherits.target]]),
        "inherited": share_of(inherits.target[is_seed[inherits.source] & (inherits.kind == r.OVERRIDES)]),
        "used": share_of(outgoing.target[is_seed[outgoing.source]]),
        "used_by_file": share_of(outgoing.target),
        "string": share_of(strings.source, strings.target),
        "near": near,
        "nearest": runnable * near / max(near[runnable].max(initial=0), 1e-9),
        "reach": np.log(np.bincount(file_of, reach, files) + 1e-4) / 5,
        "stem": np.isin(
            _stems(snapshot), np.array([name_hash(tested_stem(path) or "/") for path in paths], np.uint64)
        ),
        "size": np.log1p(np.diff(snapshot.first_unit)) / 5,
        "from_test": ~is_test & any(role_of(path) == "test" for path in paths),
        "not_code": ~is_test & (snapshot.roles != ROLES.index("code")),
    }
    notes = (
        [f"Only the first {MAX_REMOVED} of {len(gone):,} removed names were looked for."]
        if gone[MAX_REMOVED:]
        else []
    )
    values = {name: np.asarray(each, np.float64) for name, each in features.items()}
    return Evidence(values, changed, Edges.joined(uses, below), strings, lost, distance, history, notes)
