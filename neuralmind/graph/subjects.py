"""The definitions that a typed name means."""

import posixpath
import re
import string
from typing import NamedTuple

import numpy as np

from neuralmind.errors import InputError
from neuralmind.graph.facts import name_hash
from neuralmind.graph.graph import Graph
from neuralmind.graph.link import records as r
from neuralmind.index.files.classify import BY_USE, ROLES
from neuralmind.index.lookup import definitions, file_named, name_parts
from neuralmind.index.parse import schemas
from neuralmind.index.parse.document import DEFINITIONS
from neuralmind.index.parse.languages import suffix_of
from neuralmind.index.snapshot import Numbers, Snapshot
from neuralmind.index.tokenizer import definition_term, pieces, words
from neuralmind.navigate.outline import LINE_CHARS, Symbol, symbol_of
from neuralmind.search.filters import not_indexed

PLACE = re.compile(r"(.+?):(\d{1,9})(?:-\d+|:\d+)?")
MAX_TYPO_CHARS, SUGGESTIONS = 60, 3
_LETTERS = string.ascii_letters + "_"
# For each role, its place in the order in which files are listed.
ROLE_ORDER = np.array([BY_USE.index(role) for role in ROLES])


class Subject(NamedTuple):
    name: str  # the last part of what was typed
    is_qualified: bool
    units: list[int]  # its definitions, product code first
    copies: list[int]  # what is generated from those that are in a schema
    fields: Numbers  # symbols that have no unit, such as Python's attributes. Only if no unit has the name


def subject_of(graph: Graph, typed: str) -> Subject:
    """Read `send`, `Session.send`, `FILE::send` or `FILE:LINE`."""
    snapshot = graph.snapshot
    if not isinstance(typed, str):
        raise InputError(f"{typed!r} is not a name. Give one such as `send` or `Session.send`.")
    if (place := PLACE.fullmatch(typed.strip())) and re.search(r"[./]", place[1]):
        return _at_line(snapshot, posixpath.normpath(place[1]), int(place[2]))
    path, _, symbol = typed.strip().partition("::")
    is_path = symbol and (re.search(r"/|\.\w+$", path) or path in snapshot.numbers)
    file = file_named(snapshot, posixpath.normpath(path)) if is_path else ""
    if file is None:
        raise not_indexed(snapshot, path)
    parts = name_parts(symbol if file else typed)
    if not parts or not words(parts[-1]):
        raise InputError(f"{typed!r} is not a name. Give one such as `send` or `Session.send`.")
    units = _in_file(snapshot, file, parts) if file else _spelled(graph, parts)
    units.sort(key=lambda unit: ROLE_ORDER[snapshot.roles[snapshot.file_of[unit]]])
    copies = []
    if any(suffix_of(path_of(snapshot, unit)) in schemas.SUFFIXES for unit in units):
        copies = _generated_from(snapshot, parts[-1])
        units = [unit for unit in units if unit not in copies]
    fields = _fields(graph, file, parts) if not units else np.zeros(0, np.intp)
    return Subject(parts[-1], bool(file) or len(parts) > 1, units, copies, fields)


def _at_line(snapshot: Snapshot, typed: str, line: int) -> Subject:
    """Return the definition around a line, without its overloads."""
    if not (path := file_named(snapshot, typed)):
        raise not_indexed(snapshot, typed)
    document = snapshot.document(path)
    around = [unit for unit in document.units if unit.kind in DEFINITIONS and unit.start <= line <= unit.end]
    if not around:
        raise InputError(f"{path} defines nothing on line {line}. `outline` lists what it does define.")
    own = next((unit for unit in around if unit.line == line), around[-1])
    return Subject(own.short_name, True, [snapshot.number_of(document, own)], [], np.zeros(0, np.intp))


def path_of(snapshot: Snapshot, unit: int) -> str:
    return snapshot.paths[int(snapshot.file_of[unit])]


def symbol_at(snapshot: Snapshot, unit: int) -> Symbol:
    document, number = snapshot.locate(unit)
    return symbol_of(document, document.units[number])


def field_symbol(graph: Graph, symbol: int, name: str) -> Symbol:
    document, number = graph.snapshot.locate(int(graph.symbol_units[symbol]))
    line, owner = int(graph.symbols["line"][symbol]), document.units[number].name
    text = document.lines[line - 1].strip()[:LINE_CHARS]
    return Symbol(document.path, line, line, f"{owner}.{name}".lstrip("."), "value", text, line)


def _in_file(snapshot: Snapshot, path: str, parts: tuple[str, ...]) -> list[int]:
    first, dotted = int(snapshot.first_unit[snapshot.numbers[path]]), ".".join(parts)
    names = [
        (first + n, unit.name)
        for n, unit in enumerate(snapshot.document(path).units)
        if unit.kind != "section"
    ]
    exact = [unit for unit, name in names if name == dotted]
    return exact or [unit for unit, name in names if name.endswith(f".{dotted}")]


def _spelled(graph: Graph, parts: tuple[str, ...]) -> list[int]:
    located = ((unit, *graph.snapshot.locate(unit)) for unit in definitions(graph.snapshot, parts))
    return [unit for unit, document, number in located if document.units[number].short_name == parts[-1]]


def _generated_from(snapshot: Snapshot, name: str) -> list[int]:
    """Return the generated definitions of a schema's name, in the spellings that generators give it."""
    joined, generated = "".join(pieces(name)), snapshot.with_role("generated")
    spellings = {name.casefold(), joined, f"get{joined}", "_".join(pieces(name))}
    units = {unit for each in spellings for unit in snapshot.postings(definition_term(each)).units.tolist()}
    return sorted(unit for unit in units if generated[snapshot.file_of[unit]])


def _fields(graph: Graph, path: str, parts: tuple[str, ...]) -> Numbers:
    def is_meant(symbol: int) -> bool:
        found = field_symbol(graph, symbol, parts[-1])
        return path in ("", found.path) and f".{found.symbol}".endswith("." + ".".join(parts[-2:]))

    named = graph.symbols_named(name_hash(parts[-1]))
    return np.array(
        [*filter(is_meant, named[(graph.symbols["flags"][named] & r.IS_UNIT) == 0].tolist())], np.intp
    )


def _misspellings(name: str) -> set[str]:
    """Return every text that is one slip away: a letter dropped, added, replaced, or swapped with the next."""
    cuts = [(name[:at], name[at:]) for at in range(min(len(name), MAX_TYPO_CHARS) + 1)]
    found = {left + right[1:2] + right[:1] + right[2:] for left, right in cuts}
    return found | {
        left + letter + right[skip:] for left, right in cuts for letter in ("", *_LETTERS) for skip in (0, 1)
    }


def way_out(graph: Graph, typed: str) -> str:
    """Say what to try after a name that means nothing: the same name under another qualifier, or a near one."""
    own = name_parts(typed.rpartition("::")[2])[-1]
    near = definitions(graph.snapshot, (own,))
    if not near and len(own) <= MAX_TYPO_CHARS:
        hashes = np.array([*map(name_hash.__wrapped__, _misspellings(own))], np.uint64)
        symbols = np.flatnonzero(
            np.isin(graph.symbol_names, hashes) & ((graph.symbols["flags"] & r.IS_UNIT) != 0)
        )
        near = sorted(graph.symbol_units[symbols].tolist())
    names = [*dict.fromkeys(symbol_at(graph.snapshot, unit).symbol for unit in near[:SUGGESTIONS])]
    return (
        f"Did you mean {' or '.join(map(repr, names))}?"
        if names
        else "`find` lists the lines that hold a text."
    )
