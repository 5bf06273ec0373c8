"""What an answer may lack: files that were not searched, and files whose encoding is a guess.

An answer mentions only the gaps that could change it. What a hidden or secret file holds never decides that,
or a run of searches could spell the file out.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from neuralmind.index.files import skips
from neuralmind.index.files.classify import is_source
from neuralmind.index.files.sources import read_inside
from neuralmind.index.snapshot import Snapshot, per_tree
from neuralmind.search.filters import Scope
from neuralmind.search.types import Gaps

# Files skipped for these reasons could hold any text, and can't be looked into.
_CLOSED = (skips.HIDDEN, skips.SPARSE, skips.UNREADABLE, skips.TOO_DEEP, skips.ODD_NAME)
_PRIVATE = (skips.SECRET, skips.EXCLUDED)
# Files skipped for these reasons can still be read, to see whether they hold a text.
_OPEN = (skips.TOO_LARGE, skips.LOCK_FILE, skips.MINIFIED, skips.IMAGE, skips.QUESTIONS, skips.BINARY)
# These skips lead outside the project. They are mentioned only when nothing else is found.
_OUTSIDE = (skips.LINK, skips.OTHER_CHECKOUT)
NOTEBOOK = "a notebook's output"
PEEKED_BYTES = 50_000_000  # for one search. Files past this are taken to hold the text
NAMED_FILES = 3
_LABELS = {
    skips.SECRET: "possibly secret",
    skips.LOCK_FILE: "lock",
    skips.IMAGE: "SVG",
    skips.QUESTIONS: "of evaluation questions",
    skips.ODD_NAME: "with an unprintable name",
    skips.LINK: "linked",
    skips.OTHER_CHECKOUT: "in another repository",
    NOTEBOOK: "with notebook output",
}


@per_tree
def _skipped_in(snapshot: Snapshot, scope: Scope) -> dict[str, str]:
    """Return why each skipped file in scope was skipped, leaving out those that are binary by their name."""
    paths = (path for path in scope.among([*snapshot.skipped]) if skips.reason_by_path(path) != skips.BINARY)
    return {path: skips.kind_of(snapshot.skipped[path]) for path in paths}


@per_tree
def _for_any_question(snapshot: Snapshot, scope: Scope) -> dict[str, str]:
    """Return the skipped files that would have been indexed and ranked, had they been readable."""
    return {
        path: kind
        for path, kind in _skipped_in(snapshot, scope).items()
        if (kind in _CLOSED and not skips.reason_by_path(path))
        or (kind == skips.TOO_LARGE and is_source(path))
    }


@per_tree
def _notebooks(snapshot: Snapshot, scope: Scope) -> list[str]:
    return scope.among([path for path in snapshot.paths if path.endswith(".ipynb")])


def of_question(
    snapshot: Snapshot, scope: Scope, *, matched: bool, quoted: Iterable[str] = ()
) -> Gaps | None:
    """Return the gaps of a ranking or a map.

    If nothing matched well, any skipped text file could have been the answer.
    """
    every = _skipped_in(snapshot, scope)
    left_out = (
        _for_any_question(snapshot, scope)
        if matched
        else {
            path: kind
            for path, kind in every.items()
            if kind not in (skips.BINARY, skips.INSTALLED, skips.NOT_A_FILE)
        }
    )
    return _gaps(snapshot, left_out.values(), quoted)


def of_quotes(snapshot: Snapshot, paths: Iterable[str]) -> Gaps | None:
    return _gaps(snapshot, (), paths)


def of_text(
    snapshot: Snapshot,
    root: Path | None,
    scope: Scope,
    text: str | None,
    *,
    found: Collection[str],
    quoted: Iterable[str],
) -> Gaps | None:
    """Return the gaps of a search that is meant to be complete, such as `find`.

    `text` is what each match holds, in any letter case, or None if only a pattern is known. `found` are the files
    that matched. Without a `root`, skipped files can't be looked into.
    """
    skipped = _skipped_in(snapshot, scope)
    kinds = (*_CLOSED, *_PRIVATE, *(() if found else _OUTSIDE))
    left_out = [kind for kind in skipped.values() if kind in kinds]
    unsure = {path: kind for path, kind in skipped.items() if kind in _OPEN}
    if root and text and text.isascii():
        notebooks = [path for path in _notebooks(snapshot, scope) if path not in found]
        unsure |= dict.fromkeys(notebooks, NOTEBOOK)
        left_out += [unsure[path] for path in _holding(root, unsure, text)]
    else:
        left_out += [kind for kind in unsure.values() if kind != skips.BINARY]
    return _gaps(snapshot, left_out, quoted)


def _holding(root: Path, paths: Iterable[str], text: str) -> Iterable[str]:
    """Return the files whose bytes hold a text, and those that can't be checked."""
    spellings = [text.lower().encode(encoding) for encoding in ("ascii", "utf-16-le")]
    room = PEEKED_BYTES
    for path in paths:
        with suppress(OSError):
            data = read_inside(root, path, room)
            room -= len(data or b"")
            if data is not None and room and not any(map(data.lower().__contains__, spellings)):
                continue
        yield path


def plain_text(pattern: str) -> str | None:
    """The text that a regular expression stands for, if it is no more than that."""
    return None if re.search(r"[^\w ]", pattern) else pattern


def guessed_among(snapshot: Snapshot, scope: Scope) -> list[str]:
    return scope.among([*snapshot.encodings])


def _gaps(snapshot: Snapshot, kinds: Iterable[str], quoted: Iterable[str]) -> Gaps | None:
    counts = dict(Counter(kinds).most_common())
    guessed = {
        path: name for path in quoted if (name := snapshot.encodings.get(path, "utf")) and name[:3] != "utf"
    }
    lines = []
    if files := sum(counts.values()):
        labels = [_LABELS.get(kind, kind) for kind in counts]
        reasons = ", ".join(f"{n:,} {label}" for n, label in zip(counts.values(), labels, strict=True))
        lines.append(
            f"Not searched: {files:,} file{'s' if files > 1 else ''} ({reasons}). `neuralmind status` lists them."
        )
    if guessed:
        named = ", ".join(f"{path} as {name}" for path, name in [*guessed.items()][:NAMED_FILES])
        more = f", and {len(guessed) - NAMED_FILES:,} more that `neuralmind status` lists"
        lines.append(f"Not UTF-8, so read by a guess: {named}{more if len(guessed) > NAMED_FILES else ''}.")
    return Gaps(files, counts, guessed, "\n".join(lines)) if lines else None
