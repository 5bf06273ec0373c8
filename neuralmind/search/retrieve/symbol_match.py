"""Resolving what a question names (definitions, files, traceback frames) to places in the index."""

import re
from dataclasses import dataclass, field
from itertools import islice

from neuralmind.index.lookup import (
    definitions,
    is_spelled,
)
from neuralmind.index.snapshot import Snapshot, per_tree
from neuralmind.search.query.parser import Frame, Place, Question

# A name with more definitions than this (`__init__`, `get`) points nowhere without its class.
MAX_NAMESAKES = 60


@dataclass
class SymbolMatches:
    """The places that a question names. Each mapping gives how surely a unit or file is meant, from 0 to 1."""

    exact: dict[int, float] = field(default_factory=dict)  # the question is just its name, or gives its lines
    as_code: dict[int, float] = field(default_factory=dict)
    qualified: dict[int, float] = field(default_factory=dict)
    frames: dict[int, float] = field(default_factory=dict)
    innermost: dict[int, float] = field(default_factory=dict)  # of the frames that are the project's
    files: dict[int, float] = field(default_factory=dict)
    lines: dict[int, list[int]] = field(default_factory=dict)  # where in a unit its frame or its place points


def resolve(snapshot: Snapshot, question: Question) -> SymbolMatches:
    found = SymbolMatches()
    if name := question.only_name:
        # `redeem?` is a name of its own in Ruby, and a question about `redeem` anywhere else.
        name = name if definitions(snapshot, name) else (*name[:-1], name[-1].rstrip("!?"))
        for unit in definitions(snapshot, name)[: 10 * MAX_NAMESAKES]:
            found.exact[unit] = 1.0 if is_spelled(snapshot, unit, name[-1]) else 0.5
    for place in question.places:
        # A folder's name may hold a space, and then only its end was read.
        ends = (file for file, path in enumerate(snapshot.paths) if path.endswith(f" {place.path}"))
        for file in (_files_named(snapshot, place.path) or [*ends])[:8]:
            _point_at(snapshot, snapshot.paths[file], place, found)
    for parts in question.mentions:
        for end, part in enumerate(parts[:8], 1):
            units = definitions(snapshot, (part,))
            if end > 1 and len(owned := definitions(snapshot, parts[:end])) <= MAX_NAMESAKES:
                _raise(found.qualified, owned)
            if len(units) <= MAX_NAMESAKES:
                _raise(found.as_code, units)
        if len(parts) > 1:  # perhaps a module: `package.module.name`
            modules = (
                _files_named(snapshot, "/".join(parts[:end]), True)
                for end in range(min(len(parts), 8), 1, -1)
            )
            _raise(found.files, next(filter(None, modules), []), 0.6)
    for path in question.paths:
        _raise(found.files, _files_named(snapshot, path))
    for locale in question.locales:
        own = re.compile(rf"(?:^|[/_.-]){locale}(?:[_-][A-Za-z]{{2,4}})?[/.]")
        texts = snapshot.with_role("translation", "data").nonzero()[0].tolist()
        found.files |= {file: 1.0 for file in texts if own.search(snapshot.paths[file])}
    depth = 0
    for frame in question.frames:
        places = [
            p for file in _files_named(snapshot, frame.path)[:8] if (p := _frame_place(snapshot, file, frame))
        ]
        depth += bool(places)
        for unit, line in places:
            _raise(found.frames, [unit], 1 / (depth * len(places)))
            if depth == 1:
                found.innermost[unit] = 1 / len(places)
            if line:
                found.lines.setdefault(unit, [line])
    return found


def _point_at(snapshot: Snapshot, path: str, place: Place, found: SymbolMatches) -> None:
    size = len(snapshot.document(path).lines)
    # A blank line belongs to no unit, and stands for the text below it.
    lines = [*range(place.start, min(place.end, size) + 1)]
    below = (n for n in range(place.start, size + 1) if snapshot.unit_at(path, n) is not None)
    held: dict[int, list[int]] = {}
    for n in lines if any(snapshot.unit_at(path, n) is not None for n in lines) else islice(below, 1):
        if (unit := snapshot.unit_at(path, n)) is not None:
            held.setdefault(unit, []).append(n)
    found.exact |= dict.fromkeys(held, 1.0)
    found.lines |= held


def _raise(strengths: dict[int, float], keys: list[int], strength: float = 1.0) -> None:
    for key in keys:
        strengths[key] = max(strengths.get(key, 0.0), strength / len(keys) ** 0.5)


@per_tree
def files_by_stem(snapshot: Snapshot) -> dict[str, list[int]]:
    files: dict[str, list[int]] = {}
    for number, path in enumerate(snapshot.paths):
        files.setdefault(path.rpartition("/")[2].partition(".")[0], []).append(number)
    return files


def _files_named(snapshot: Snapshot, path: str, module: bool = False) -> list[int]:
    """The files whose paths end most like this one, which may be from another machine."""
    wanted = path.split("/")[::-1]
    shared: dict[int, int] = {}
    for file in files_by_stem(snapshot).get(wanted[0].partition(".")[0], []):
        own = (snapshot.paths[file].rpartition(".")[0] if module else snapshot.paths[file]).split("/")[::-1]
        same = next(
            (i for i, (a, b) in enumerate(zip(own, wanted, strict=False)) if a != b),
            min(len(own), len(wanted)),
        )
        # If both paths have further folders and those differ, the file is another project's.
        if same > 1 or (same == 1 and (min(len(own), len(wanted)) == 1 or own[1] in ("src", "lib"))):
            shared[file] = same
    return [file for file, same in shared.items() if same == max(shared.values())]


def _frame_place(snapshot: Snapshot, file: int, frame: Frame) -> tuple[int, int] | None:
    """Return a traceback frame's unit, and its line if that is still in the unit.

    The trace may be of another version.
    """
    document = snapshot.document(snapshot.paths[file])
    first, number = int(snapshot.first_unit[file]), document.number_at(frame.line)
    if not re.fullmatch(r"\w+", frame.function):
        return None if number is None else (first + number, frame.line)
    namesakes = [n for n, unit in enumerate(document.units) if unit.short_name == frame.function]
    if number is not None:
        unit = document.units[number]
        nested = not namesakes and frame.function in "\n".join(document.lines[unit.start - 1 : unit.end])
        if number in namesakes or nested or not unit.name:
            return first + number, frame.line
    if namesakes:
        return first + min(namesakes, key=lambda n: abs(document.units[n].line - frame.line)), 0
    return None
