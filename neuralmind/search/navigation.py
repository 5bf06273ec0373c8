"""Looking around without a question: the project's map, a file's symbols, the index's state."""

from collections import Counter
from dataclasses import asdict, dataclass

import numpy as np

from neuralmind.index.document import DEFINITIONS, KINDS, Document, Unit
from neuralmind.index.languages import language_of
from neuralmind.index.roles import ROLES
from neuralmind.index.view import View
from neuralmind.search import gaps
from neuralmind.search.results import Gaps
from neuralmind.search.scope import Scope, not_indexed

MAP_ENTRIES = 60
MAP_SYMBOLS = 5
LINE_CHARS = 160


@dataclass(frozen=True)
class Symbol:
    path: str
    start: int
    end: int
    symbol: str
    kind: str
    text: str  # the line that defines it
    line: int  # and its number


@dataclass(frozen=True)
class Entry:
    """A file of the map, or a folder (ending in a slash) that stands for its files."""

    path: str
    files: int
    definitions: int
    symbols: list[str]  # the largest at its top level


def file_symbols(view: View, path: str) -> list[Symbol]:
    document = view.document(path)
    return [symbol_of(document, unit) for unit in document.units if unit.name]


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


def map_gaps(view: View, folder: str) -> Gaps | None:
    return gaps.of_question(view, Scope((folder,) if folder else ()), matched=True)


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
        "roles": {
            role: int(files) for role, files in zip(ROLES, np.bincount(view.roles), strict=False) if files
        },
        "ignore_rules": [*map(asdict, view.rules)],
        "partly_parsed": [{"path": path, "reason": note} for path, note in view.file_notes.items()],
        "encodings": [{"path": path, "encoding": name} for path, name in view.encodings.items()],
    }


def _files_in(view: View, folder: str) -> list[int]:
    files = [
        number for number, path in enumerate(view.paths) if not folder or f"{path}/".startswith(f"{folder}/")
    ]
    if folder and not files:
        raise not_indexed(view, folder)
    return files


def symbol_of(document: Document, unit: Unit) -> Symbol:
    text = document.lines[unit.line - 1].strip()[:LINE_CHARS]
    return Symbol(document.path, unit.start, unit.end, unit.name, unit.kind, text, unit.line)


def _largest(document: Document) -> list[str]:
    top, covered = [], 0
    for unit in document.units:
        if unit.kind in DEFINITIONS and unit.start > covered:
            top.append(unit)
            covered = unit.end
    top.sort(key=lambda unit: (unit.short_name.startswith("_"), unit.start - unit.end))
    return list(dict.fromkeys(unit.name for unit in top))[:MAP_SYMBOLS]
