"""Looking around without a question: the project's map, a file's symbols, the index's state."""

from collections import Counter
from dataclasses import asdict, dataclass

import numpy as np

from neuralmind.index.files.classify import ROLES
from neuralmind.index.parse.document import DEFINITIONS, KINDS, Document, Unit
from neuralmind.index.parse.languages import language_of
from neuralmind.index.snapshot import Snapshot
from neuralmind.search import gaps
from neuralmind.search.filters import Scope, not_indexed
from neuralmind.search.types import Gaps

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


def file_symbols(snapshot: Snapshot, path: str) -> list[Symbol]:
    document = snapshot.document(path)
    return [symbol_of(document, unit) for unit in document.units if unit.name]


def project_map(snapshot: Snapshot, folder: str = "") -> list[Entry]:
    """Everything under `folder`, with the folders that hold most code opened while there is room."""
    prefix = f"{folder}/" if folder else ""
    files = _files_in(snapshot, folder)
    defined = np.bincount(
        snapshot.file_of, snapshot.kinds < KINDS.index("section"), len(snapshot.paths)
    ).astype(int)
    code = defined * (snapshot.roles == ROLES.index("code"))

    def children(parent: str, inside: list[int]) -> dict[str, list[int]]:
        groups: dict[str, list[int]] = {}
        for file in inside:
            name, slash, _ = snapshot.paths[file][len(parent) :].partition("/")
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
            [] if path.endswith("/") else _largest(snapshot.document(path)),
        )
        for path, inside in sorted(entries.items())
    ]


def map_gaps(snapshot: Snapshot, folder: str) -> Gaps | None:
    return gaps.of_question(snapshot, Scope((folder,) if folder else ()), matched=True)


def summary(snapshot: Snapshot) -> dict[str, object]:
    """What is indexed, and what is not and why."""
    languages = Counter(
        language.name if (language := language_of(path)) else "other text" for path in snapshot.paths
    )
    return {
        "files": len(snapshot.paths),
        "symbols": int((snapshot.kinds < len(DEFINITIONS)).sum()),
        "units": snapshot.size,
        "languages": dict(languages.most_common()),
        "skipped": [{"path": path, "reason": reason} for path, reason in snapshot.skipped.items()],
        "roles": {
            role: int(files) for role, files in zip(ROLES, np.bincount(snapshot.roles), strict=False) if files
        },
        "ignore_rules": [*map(asdict, snapshot.rules)],
        "partly_parsed": [{"path": path, "reason": note} for path, note in snapshot.file_notes.items()],
        "encodings": [{"path": path, "encoding": name} for path, name in snapshot.encodings.items()],
    }


def _files_in(snapshot: Snapshot, folder: str) -> list[int]:
    files = [
        number
        for number, path in enumerate(snapshot.paths)
        if not folder or f"{path}/".startswith(f"{folder}/")
    ]
    if folder and not files:
        raise not_indexed(snapshot, folder)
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
