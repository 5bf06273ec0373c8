"""Looking around without a question: the project's map, a file's symbols, a name's uses, the index's state."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from neuralmind.errors import InputError
from neuralmind.index.document import CODE, DEFINITIONS, KINDS, Document
from neuralmind.index.languages import language_of
from neuralmind.index.roles import ROLES
from neuralmind.index.terms import word_terms, words
from neuralmind.index.view import View
from neuralmind.search.mentions import definitions

MAP_ENTRIES = 60
MAP_SYMBOLS = 5
LINE_CHARS = 160
_STRING = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")
_TRAILING_COMMENT = re.compile(r"\s(?:#|//)\s.*")


@dataclass(frozen=True)
class Symbol:
    path: str
    start: int
    end: int
    symbol: str
    kind: str
    text: str  # the line that defines it


@dataclass(frozen=True)
class Entry:
    """A file of the map, or a folder (ending in a slash) that stands for its files."""

    path: str
    files: int
    definitions: int
    symbols: list[str]  # the largest at its top level


@dataclass(frozen=True)
class Use:
    path: str
    line: int
    symbol: str  # the definition around it
    call: bool
    text: str


@dataclass(frozen=True)
class References:
    name: str
    definitions: list[Symbol]
    references: list[Use]


def file_symbols(view: View, path: str) -> list[Symbol]:
    document = view.document(path)
    return [_symbol(document, number) for number, unit in enumerate(document.units) if unit.name]


def project_map(view: View, folder: str = "") -> list[Entry]:
    """Everything under `folder`, with the folders that hold most code opened while there is room."""
    prefix = f"{folder}/" if folder else ""
    files = _files_in(view, folder)
    defined = np.bincount(view.file_of, view.kinds < KINDS.index("section"), len(view.paths)).astype(int)
    code = defined * (view.roles == ROLES.index("code"))

    def children(parent: str, inside: list[int]) -> dict[str, list[int]]:
        groups: dict[str, list[int]] = {}
        for file in inside:
            name, slash, _ = view.paths[file][len(parent) :].partition("/")
            groups.setdefault(parent + name + slash, []).append(file)
        return groups

    entries = children(prefix, files)
    closed: set[str] = set()
    while folders := [path for path in entries if path.endswith("/") and path not in closed]:
        largest = max(folders, key=lambda path: code[entries[path]].sum())
        inside = children(largest, entries[largest])
        main = 2 * code[entries[largest]].sum() > code[files].sum()
        if main or len(entries) + len(inside) <= MAP_ENTRIES:
            del entries[largest]
            entries |= inside
        else:
            closed.add(largest)
    return [
        Entry(
            path,
            len(inside),
            int(defined[inside].sum()),
            [] if path.endswith("/") else _largest(view.document(path)),
        )
        for path, inside in sorted(entries.items())
    ]


def references(view: View, name: str, folder: str = "") -> References:
    """Where a name is defined, and each line of code that uses it. Matched by name, not by type."""
    parts = tuple(part for part in re.split(r"\.|::|#", name.strip().removesuffix("()")) if part)
    if not parts or not words(parts[-1]):
        raise InputError(f"{name!r} is not a name. Give one such as `send` or `Session.send`.")
    short = parts[-1]
    wanted = set(_files_in(view, folder))
    defined = [
        _symbol(*view.locate(unit)) for unit in definitions(view, parts) if view.file_of[unit] in wanted
    ]
    pattern = re.compile(rf"(?<![\w$]){re.escape(short)}(?![\w$])(\s*(?:<[\w, ]*>|!)?\()?")
    own_terms = word_terms(words(short)[0])
    files = (
        np.unique(view.file_of[view.postings(own_terms[-1]).units]) if own_terms else range(len(view.paths))
    )
    uses = []
    for file in files:
        if file not in wanted or view.roles[file] in (ROLES.index("doc"), ROLES.index("data")):
            continue
        document = view.document(view.paths[file])
        for n, line in enumerate(document.lines, 1):
            if short not in line or document.marks[n - 1] != CODE:
                continue
            unit = document.unit_at(n)
            calls = pattern.findall(_code_of(line))
            if unit and unit.line == n and unit.short_name == short:
                calls = calls[1:]
            if calls:
                uses.append(
                    Use(document.path, n, unit.name if unit else "", any(calls), line.strip()[:LINE_CHARS])
                )
    return References(name, [s for s in defined if s.symbol.rpartition(".")[2] == short], uses)


def summary(view: View) -> dict[str, object]:
    """What is indexed, and what is not and why."""
    languages = Counter(
        language.name if (language := language_of(path)) else "other text" for path in view.paths
    )
    return {
        "files": len(view.paths),
        "symbols": int((view.kinds < len(DEFINITIONS)).sum()),
        "units": view.size,
        "languages": dict(languages.most_common()),
        "skipped": [{"path": path, "reason": reason} for path, reason in view.skipped.items()],
        "partly_parsed": [{"path": path, "reason": note} for path, note in view.file_notes.items()],
        "encodings": [{"path": path, "encoding": name} for path, name in view.encodings.items()],
    }


def _files_in(view: View, folder: str) -> list[int]:
    files = [
        number for number, path in enumerate(view.paths) if not folder or f"{path}/".startswith(f"{folder}/")
    ]
    if folder and not files:
        reason = view.skipped.get(folder) or view.skipped.get(f"{folder}/")
        raise InputError(
            f"{folder}: skipped: {reason}."
            if reason
            else f"{folder}: no indexed file or folder has that path."
        )
    return files


def _code_of(line: str) -> str:
    """A line without its comment and its strings, but with what those interpolate."""
    if len(line) > 20 * LINE_CHARS:
        return line
    bare = _STRING.sub(lambda string: " ".join(["", *re.findall(r"\{[^{}]*\}", string[0]), ""]), line)
    return _TRAILING_COMMENT.sub("", bare)


def _symbol(document: Document, number: int) -> Symbol:
    unit = document.units[number]
    text = document.lines[unit.line - 1].strip()[:LINE_CHARS]
    return Symbol(document.path, unit.start, unit.end, unit.name, unit.kind, text)


def _largest(document: Document) -> list[str]:
    top, covered = [], 0
    for unit in document.units:
        if unit.kind in DEFINITIONS and unit.start > covered:
            top.append(unit)
            covered = unit.end
    top.sort(key=lambda unit: (unit.short_name.startswith("_"), unit.start - unit.end))
    return list(dict.fromkeys(unit.name for unit in top))[:MAP_SYMBOLS]
