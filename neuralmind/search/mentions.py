"""Resolving what a question names (definitions, files, traceback frames) to places in the index."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

from neuralmind.index.document import KINDS
from neuralmind.index.terms import definition_term, stem
from neuralmind.index.view import View, per_view
from neuralmind.search.question import Frame, Place, Question

# A name with more definitions than this (`__init__`, `get`) points nowhere without its class.
MAX_NAMESAKES = 60


@dataclass
class Mentioned:
    """Each maps a unit, or a file, to how surely it is meant, from 0 to 1."""

    exact: dict[int, float] = field(default_factory=dict)  # the question is just its name, or gives its lines
    as_code: dict[int, float] = field(default_factory=dict)
    qualified: dict[int, float] = field(default_factory=dict)
    frames: dict[int, float] = field(default_factory=dict)
    innermost: dict[int, float] = field(default_factory=dict)  # of the frames that are the project's
    files: dict[int, float] = field(default_factory=dict)
    lines: dict[int, list[int]] = field(default_factory=dict)  # where in a unit its frame or its place points


def name_parts(name: str) -> tuple[str, ...]:
    """`Session::send()` gives Session and send."""
    return tuple(part for part in re.split(r"\.|::|(?<=\w)#|->", name.strip().removesuffix("()")) if part)


def definitions(view: View, parts: tuple[str, ...]) -> list[int]:
    """The units that define a name, whatever its case. Its qualifier is a type if it can be, or else a module."""
    units: list[int] = view.postings(definition_term(parts[-1])).units.tolist()
    if len(parts) == 1 or not units:
        return units
    found = _qualified(view, units, parts[-2])
    # In `db.Store.Save`, the first part chooses among several types called Store.
    for outer in parts[:-2][:8] if len(found) > 1 else ():
        found = [u for u in found if outer in _owners(view, u) or _module_depth(view, u, outer)] or found
    return found


def _qualified(view: View, units: list[int], qualifier: str) -> list[int]:
    """The units that a qualifier means, by the first reading of it that any unit fits."""
    folded = qualifier.casefold()
    # A unit's scope holds its class's name joined up, so most namesakes are ruled out unopened.
    scoped = view.postings(stem(folded.replace("_", "")))
    likely = set(scoped.units[scoped.counts[:, 1] > 0].tolist())
    owners = {unit: _owners(view, unit) for unit in units if unit in likely}
    if members := [unit for unit, names in owners.items() if qualifier in names]:
        return [unit for unit in members if owners[unit][-1] == qualifier] or members
    types = (unit for unit in definitions(view, (qualifier,)) if view.kinds[unit] == KINDS.index("class"))
    if any(_spelled(view, unit, qualifier) for unit in types):
        # The type has no such member. Only a module of just that name can still be meant.
        return [
            unit
            for unit in units
            if _module_depth(view, unit, qualifier, str) == 1 and not _owners(view, unit)
        ]
    depths = {unit: depth for unit in units if (depth := _module_depth(view, unit, qualifier))}
    free = [unit for unit, depth in depths.items() if depth <= 2 and not _owners(view, unit)]
    loosely = [unit for unit, names in owners.items() if folded in map(str.casefold, names)]
    return free or loosely or [*depths]


def _owners(view: View, unit: int) -> list[str]:
    """The names of the definitions around a unit, outermost first."""
    document, number = view.locate(unit)
    return document.units[number].name.split(".")[:-1]


def _module_depth(view: View, unit: int, name: str, fold: Callable[[str], str] = str.casefold) -> int:
    """1 if the unit's file has this name, 2 if its folder has, and so on; 0 if none has."""
    path = view.paths[view.file_of[unit]]
    names = fold(path.rpartition(".")[0] or path).split("/")[::-1]
    return names.index(fold(name)) + 1 if fold(name) in names else 0


def resolve(view: View, question: Question) -> Mentioned:
    found = Mentioned()
    if name := question.only_name:
        # `redeem?` is a name of its own in Ruby, and a question about `redeem` anywhere else.
        name = name if definitions(view, name) else (*name[:-1], name[-1].rstrip("!?"))
        for unit in definitions(view, name)[: 10 * MAX_NAMESAKES]:
            found.exact[unit] = 1.0 if _spelled(view, unit, name[-1]) else 0.5
    for place in question.places:
        # A folder's name may hold a space, and then only its end was read.
        ends = (file for file, path in enumerate(view.paths) if path.endswith(f" {place.path}"))
        for file in (_files_named(view, place.path) or [*ends])[:8]:
            _point_at(view, view.paths[file], place, found)
    for parts in question.mentions:
        for end, part in enumerate(parts[:8], 1):
            units = definitions(view, (part,))
            if end > 1 and len(owned := definitions(view, parts[:end])) <= MAX_NAMESAKES:
                _raise(found.qualified, owned)
            if len(units) <= MAX_NAMESAKES:
                _raise(found.as_code, units)
        if len(parts) > 1:  # perhaps a module: `package.module.name`
            modules = (
                _files_named(view, "/".join(parts[:end]), True) for end in range(min(len(parts), 8), 1, -1)
            )
            _raise(found.files, next(filter(None, modules), []), 0.6)
    for path in question.paths:
        _raise(found.files, _files_named(view, path))
    for locale in question.locales:
        own = re.compile(rf"(?:^|[/_.-]){locale}(?:[_-][A-Za-z]{{2,4}})?[/.]")
        texts = view.with_role("translation", "data").nonzero()[0].tolist()
        found.files |= {file: 1.0 for file in texts if own.search(view.paths[file])}
    depth = 0
    for frame in question.frames:
        places = [p for file in _files_named(view, frame.path)[:8] if (p := _frame_place(view, file, frame))]
        depth += bool(places)
        for unit, line in places:
            _raise(found.frames, [unit], 1 / (depth * len(places)))
            if depth == 1:
                found.innermost[unit] = 1 / len(places)
            if line:
                found.lines.setdefault(unit, [line])
    return found


def _point_at(view: View, path: str, place: Place, found: Mentioned) -> None:
    size = len(view.document(path).lines)
    # A blank line belongs to no unit, and stands for the text below it.
    lines = [*range(place.start, min(place.end, size) + 1)]
    below = (n for n in range(place.start, size + 1) if view.unit_at(path, n) is not None)
    held: dict[int, list[int]] = {}
    for n in lines if any(view.unit_at(path, n) is not None for n in lines) else islice(below, 1):
        if (unit := view.unit_at(path, n)) is not None:
            held.setdefault(unit, []).append(n)
    found.exact |= dict.fromkeys(held, 1.0)
    found.lines |= held


def _raise(strengths: dict[int, float], keys: list[int], strength: float = 1.0) -> None:
    for key in keys:
        strengths[key] = max(strengths.get(key, 0.0), strength / len(keys) ** 0.5)


def _spelled(view: View, unit: int, name: str) -> bool:
    document, number = view.locate(unit)
    return document.units[number].short_name == name


@per_view
def files_by_stem(view: View) -> dict[str, list[int]]:
    files: dict[str, list[int]] = {}
    for number, path in enumerate(view.paths):
        files.setdefault(path.rpartition("/")[2].partition(".")[0], []).append(number)
    return files


def _files_named(view: View, path: str, module: bool = False) -> list[int]:
    """The files whose paths end most like this one, which may be from another machine."""
    wanted = path.split("/")[::-1]
    shared: dict[int, int] = {}
    for file in files_by_stem(view).get(wanted[0].partition(".")[0], []):
        own = (view.paths[file].rpartition(".")[0] if module else view.paths[file]).split("/")[::-1]
        same = next(
            (i for i, (a, b) in enumerate(zip(own, wanted, strict=False)) if a != b),
            min(len(own), len(wanted)),
        )
        # Where both go on and differ, a base name alone is some other project's file.
        if same > 1 or (same == 1 and (min(len(own), len(wanted)) == 1 or own[1] in ("src", "lib"))):
            shared[file] = same
    return [file for file, same in shared.items() if same == max(shared.values())]


def _frame_place(view: View, file: int, frame: Frame) -> tuple[int, int] | None:
    """A frame's unit, and its line if that still falls there: it may be from another version."""
    document = view.document(view.paths[file])
    first, number = int(view.first_unit[file]), document.number_at(frame.line)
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
