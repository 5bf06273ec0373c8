"""Looking up a name, a text or a path in a snapshot. Retrieval, navigation and the graph all start here."""

import re
from collections.abc import Callable, Iterator
from functools import reduce

import numpy as np

from neuralmind.errors import InputError
from neuralmind.index.parse.document import KINDS, Document
from neuralmind.index.snapshot import Numbers, Snapshot
from neuralmind.index.tokenizer import WORD, definition_term, stem, word_terms, words
from neuralmind.util.arrays import is_among


def name_parts(name: str) -> tuple[str, ...]:
    """`Session::send()` gives Session and send."""
    return tuple(part for part in re.split(r"\.|::|(?<=\w)#|->", name.strip().removesuffix("()")) if part)


def definitions(snapshot: Snapshot, parts: tuple[str, ...]) -> list[int]:
    """Return the units that define a name, in any letter case. A qualifier is tried as a type, and then as a module."""
    units: list[int] = snapshot.postings(definition_term(parts[-1])).units.tolist()
    if len(parts) == 1 or not units:
        return units
    found = _qualified(snapshot, units, parts[-2])
    # In `db.Store.Save`, the first part chooses among several types called Store.
    for outer in parts[:-2][:8] if len(found) > 1 else ():
        found = [
            u for u in found if outer in _owners(snapshot, u) or _module_depth(snapshot, u, outer)
        ] or found
    return found


def _qualified(snapshot: Snapshot, units: list[int], qualifier: str) -> list[int]:
    """Return the units that match a qualifier, under the first interpretation of it that matches any."""
    folded = qualifier.casefold()
    # A unit's scope is indexed with its class's name, so most other units of this name are ruled out unread.
    scoped = snapshot.postings(stem(folded.replace("_", "")))
    likely = set(scoped.units[scoped.counts[:, 1] > 0].tolist())
    owners = {unit: _owners(snapshot, unit) for unit in units if unit in likely}
    if members := [unit for unit, names in owners.items() if qualifier in names]:
        return [unit for unit in members if owners[unit][-1] == qualifier] or members
    types = (
        unit for unit in definitions(snapshot, (qualifier,)) if snapshot.kinds[unit] == KINDS.index("class")
    )
    if any(is_spelled(snapshot, unit, qualifier) for unit in types):
        # The type has no such member. Only a module of just that name can still be meant.
        return [
            unit
            for unit in units
            if _module_depth(snapshot, unit, qualifier, str) == 1 and not _owners(snapshot, unit)
        ]
    depths = {unit: depth for unit in units if (depth := _module_depth(snapshot, unit, qualifier))}
    free = [unit for unit, depth in depths.items() if depth <= 2 and not _owners(snapshot, unit)]
    loosely = [unit for unit, names in owners.items() if folded in map(str.casefold, names)]
    return free or loosely or [*depths]


def _owners(snapshot: Snapshot, unit: int) -> list[str]:
    """The names of the definitions around a unit, outermost first."""
    document, number = snapshot.locate(unit)
    return document.units[number].name.split(".")[:-1]


def _module_depth(snapshot: Snapshot, unit: int, name: str, fold: Callable[[str], str] = str.casefold) -> int:
    """1 if the unit's file has this name, 2 if its folder has, and so on; 0 if none has."""
    path = snapshot.paths[snapshot.file_of[unit]]
    names = fold(path.rpartition(".")[0] or path).split("/")[::-1]
    return names.index(fold(name)) + 1 if fold(name) in names else 0


def is_spelled(snapshot: Snapshot, unit: int, name: str) -> bool:
    document, number = snapshot.locate(unit)
    return document.units[number].short_name == name


def units_with_words(snapshot: Snapshot, text: str) -> Numbers:
    """Return the units that hold every word of a text, and so may hold the text itself."""
    terms = {found[-1] for word in words(text) if (found := word_terms(word))}
    lists = sorted((snapshot.postings(term).units for term in terms), key=len)
    return reduce(lambda a, b: a[is_among(a, b)], lists) if lists else np.arange(snapshot.size)


def lines_holding(snapshot: Snapshot, name: str, path: str = "") -> Iterator[tuple[Document, int]]:
    """Each line with a name as a whole word, in one file or in all."""
    pattern = whole_word_pattern(name)
    files = (
        [snapshot.numbers[path]]
        if path
        else sorted(set(snapshot.file_of[units_with_words(snapshot, name)].tolist()))
    )
    for document in (snapshot.document(snapshot.paths[file]) for file in files):
        yield from (
            (document, n) for n, line in enumerate(document.lines, 1) if name in line and pattern.search(line)
        )


def whole_word_pattern(text: str, flags: int = 0) -> re.Pattern[str]:
    """Compile a pattern that matches the text as whole words, with any spacing between them."""
    before, after = (
        guard * bool(WORD.match(end) and end.isascii())
        for guard, end in ((r"(?<!\w)", text[0]), (r"(?!\w)", text[-1]))
    )
    return re.compile(before + r"\s+".join(map(re.escape, text.split())) + after, flags)


def file_named(snapshot: Snapshot, path: str) -> str | None:
    """The file with this path, or the only one whose path ends so."""
    if path in snapshot.numbers:
        return path
    ends = [] if path in snapshot.skipped else [each for each in snapshot.paths if each.endswith(f"/{path}")]
    if len(ends) > 1:
        raise InputError(f"{path}: several files have that name. Write one of: {', '.join(ends[:8])}.")
    return next(iter(ends), None)
