"""Every line that holds a string or a regular expression."""

import math
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np

from neuralmind.errors import InputError
from neuralmind.index.files.classify import BY_USE, ROLES
from neuralmind.index.ngrams import may_hold
from neuralmind.index.parse.document import CODE, Document
from neuralmind.index.snapshot import Snapshot
from neuralmind.search import gaps
from neuralmind.search.filters import Page, Scope, check_count
from neuralmind.search.retrieve.exact_match import names_a_unit
from neuralmind.search.types import Gaps
from neuralmind.util.encoding import printable
from neuralmind.util.locking import check_cancelled

LINE_SECONDS, SEARCH_SECONDS = 2.0, 30.0
FEW_MATCHES, FEW_CONTEXT_LINES = 4, 2
_GREP_ESCAPES = {r"\<": r"\m", r"\>": r"\M"}
MAX_CHOICES = 100
MAX_REPEATS = 100_000  # the library writes a counted repeat out in full


@dataclass(frozen=True)
class Match:
    path: str
    line: int
    symbol: str  # the unit around it
    text: str
    column: int  # where the match starts, from 1
    role: str  # of its file
    around: dict[int, str] = field(default_factory=dict)  # the lines of context, by number


@dataclass(frozen=True)
class Matches:
    matches: list[Match]
    total: int  # lines, on every page
    files: int
    unsearched: int  # files that are not indexed
    gaps: Gaps | None = None


def find(
    snapshot: Snapshot,
    root: Path | None,
    text: str,
    scope: Scope,
    page: Page,
    *,
    regex: bool = False,
    ignore_case: bool = False,
    context: int | None = None,
) -> Matches:
    """A file that defines the text comes first, then the product's code, then the rest.

    Unless `context` says how many lines to give around each match, a few matches get some and many get none.
    """
    check_count("context", context or 0, "lines", least=0)
    if not isinstance(text, str) or not text:
        raise InputError("The text is empty. Say what to find.")
    if "\n" in text:
        raise InputError("The text holds a line break, and lines are searched one at a time. Give one line.")
    search = _searcher(text, regex, ignore_case)
    plain = "" if regex or ignore_case else printable(text)
    literals = [*map(printable, _literals(text) if regex else [text])]
    holds_a_literal = re.compile("|".join(map(re.escape, literals)), re.IGNORECASE * ignore_case).search
    likely = np.logical_or.reduce([may_hold(snapshot, each, ignore_case=ignore_case) for each in literals])
    found: list[tuple[tuple[bool, bool, bool, int], Document, dict[int, tuple[int, int]]]] = []
    for file in (likely & scope.files(snapshot)).nonzero()[0].tolist():
        if plain and plain.encode() not in snapshot.source(snapshot.paths[file])[0]:
            continue
        document = snapshot.document(snapshot.paths[file])
        lines = compress(enumerate(document.lines, 1), map(holds_a_literal, document.lines))
        spans = {n: match.span() for n, line in lines if (match := search(line))}
        if spans:
            use = BY_USE.index(ROLES[snapshot.roles[file]])
            found.append(((*_weakness(document, spans, use), use), document, spans))
    found.sort(key=lambda file: file[0])
    every = [
        (document, n, span[0], BY_USE[key[-1]]) for key, document, spans in found for n, span in spans.items()
    ]
    reach = FEW_CONTEXT_LINES * (len(every) <= FEW_MATCHES) if context is None else context
    shown = [_match(*each, reach) for each in page.of(every)]
    # A wrong guess at a file's encoding would have hidden a match of any text but ASCII.
    doubtful = [match.path for match in shown] if text.isascii() else gaps.guessed_among(snapshot, scope)
    held, files = gaps.plain_text(text) if regex else text, {document.path for _, document, _ in found}
    missing = gaps.of_text(snapshot, root, scope, held, found=files, quoted=doubtful)
    return Matches(shown, len(every), len(found), len(snapshot.skipped), missing)


def _literals(pattern: str) -> list[str]:
    """Return texts of which each match of a pattern holds one. They are empty where that is hard to tell."""
    # Such an escape may take the characters after it.
    if re.search(r"\\[^\WbBdDsSwW]", pattern) or pattern.count("|") > MAX_CHOICES:
        return [""]
    bare = re.sub(r"\\.", ".", pattern)
    if bracket := re.search(r"[(\[{]", bare):
        if "|" in bare or "(?" in bare:
            return [""]
        bare = bare[: bracket.start()] + "?"
    return [max(re.split(r".?[*?+]+|[.^$]", choice), key=len) for choice in bare.split("|")]


def _match(document: Document, n: int, start: int, role: str, reach: int) -> Match:
    lines, unit = document.lines, document.unit_at(n)
    near = range(max(1, n - reach), min(len(lines), n + reach) + 1)
    around = {each: lines[each - 1] for each in near if each != n and lines[each - 1].strip()}
    return Match(document.path, n, unit.name if unit else "", lines[n - 1], start + 1, role, around)


def _weakness(document: Document, spans: dict[int, tuple[int, int]], use: int) -> tuple[bool, bool, bool]:
    def is_whole(n: int) -> bool:
        return _is_whole(document.lines[n - 1], *spans[n])

    headings = filter(is_whole, spans.keys() & {unit.line for unit in document.units})
    defined = any(names_a_unit(document, n, document.lines[n - 1][slice(*spans[n])]) for n in headings)
    in_code = any(document.marks[n - 1] == CODE for n in spans)
    return not (defined and use < BY_USE.index("test")), not any(map(is_whole, spans)), not in_code


def _is_whole(line: str, start: int, end: int) -> bool:
    return not any(re.fullmatch(r"\w\w", line[max(at - 1, 0) : at + 1]) for at in (start, end))


def _searcher(text: str, is_regex: bool, ignore_case: bool) -> Callable[[str], Any]:
    if not is_regex:
        return re.compile(re.escape(printable(text)), re.IGNORECASE * ignore_case).search
    import regex

    runaway = InputError(
        f"The pattern {text[:80]!r} takes too long, and was stopped. Avoid a repeat inside a repeat, such as (a+)+."
    )
    counts = [(bracket, int(count) or 1) for bracket, count in re.findall(r"(\)?)(?<!\\)\{(\d{1,12})", text)]
    nested = math.prod(count for bracket, count in counts if bracket)
    if nested * max((count for bracket, count in counts if not bracket), default=1) > MAX_REPEATS:
        raise runaway
    try:
        pattern = regex.compile(
            re.sub(r"\\.", lambda escape: _GREP_ESCAPES.get(escape[0], escape[0]), text),
            regex.IGNORECASE * ignore_case,
        )
    except (regex.error, RecursionError, OverflowError) as error:
        raise InputError(
            f"{text[:80]!r} is not a regular expression: {error}. Escape it, or find it as text."
        ) from None
    deadline = time.monotonic() + SEARCH_SECONDS

    def search(line: str) -> Any:
        try:
            found = pattern.search(line, timeout=LINE_SECONDS)
        except (TimeoutError, MemoryError):
            raise runaway from None
        check_cancelled()
        if time.monotonic() > deadline:
            raise runaway
        return found

    return search
