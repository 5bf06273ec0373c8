"""Where a patch changes the code that was there before it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from unidiff.errors import UnidiffParseError
from unidiff.patch import Hunk, PatchSet

from neuralmind.benchmark.datasets.cases import Tree
from neuralmind.errors import InputError
from neuralmind.index.parse.chunker import parse
from neuralmind.index.parse.document import Document, Unit


@dataclass(frozen=True)
class Changed:
    path: str
    lines: list[list[int]]  # each [start, end] that is replaced, or the line that an insertion follows
    functions: list[str]  # those around the changes; a new function is not among them


Edit = tuple[int, list[int], list[str]]  # the old line before it, the old lines removed, the text added


def _position(hunk: Hunk, lines: list[str]) -> int | None:
    """How many lines come before the hunk. As `git apply` does, this trusts its text over its numbers."""
    old = [line.value.rstrip() for line in hunk if line.is_context or line.is_removed]
    stated = hunk.source_start - bool(old)
    starts = sorted(range(len(lines) - len(old) + 1), key=lambda at: abs(at - stated))
    return next((at for at in starts if lines[at : at + len(old)] == old), None)


def _edits(hunk: Hunk, before: int) -> Iterator[Edit]:
    real = (line for line in hunk if line.is_context or line.is_removed or line.is_added)
    for unchanged, group in groupby(real, key=lambda line: line.is_context):
        run = list(group)
        old = sum(not line.is_added for line in run)
        if not unchanged:
            added = [line.value for line in run if line.is_added and line.value.strip()]
            yield before, list(range(before + 1, before + old + 1)), added
        before += old


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _function_at(document: Document, line: int) -> Unit | None:
    """The outermost, so that a method stands for the functions nested in it."""
    return next((u for u in document.units if u.kind == "function" and u.start <= line <= u.end), None)


def _changed(document: Document, edits: list[Edit]) -> Changed:
    filled = [n for n, text in enumerate(document.lines, 1) if text.strip()]
    lines, functions = [], []
    for before, removed, added in edits:
        if removed := sorted(set(removed).intersection(filled)):
            lines.append([removed[0], removed[-1]])
            functions += [_function_at(document, n) for n in removed]
        elif filled:
            anchor = max((n for n in filled if n <= before), default=filled[0])
            lines.append([anchor, anchor])
            around = _function_at(document, anchor)
            # After a function's last line, only what is indented under it belongs to it.
            if around and (
                anchor < around.end
                or (added and _indent(added[0]) > _indent(document.lines[around.line - 1]))
            ):
                functions.append(around)
    return Changed(document.path, lines, list(dict.fromkeys(unit.name for unit in functions if unit)))


def changed_files(where: str, patch: str, tree: Tree, suffixes: Sequence[str] = ()) -> list[Changed]:
    """The text files of `tree` that the patch edits or removes. Files that it adds can't be found.

    With `suffixes`, only files that end in one, if the patch has any such.
    """
    try:
        files = [file for file in PatchSet(patch) if not file.is_added_file and len(file)]
    except UnidiffParseError as error:
        raise InputError(f"{where}: its patch is not a unified diff ({str(error).strip()}).") from None
    found = []
    for file in [file for file in files if file.source_file.endswith(tuple(suffixes))] or files:
        path = file.source_file.removeprefix("a/")
        if (text := tree.text(path)) is None:
            raise InputError(f'{where}: its patch changes "{path}", which its base_commit lacks.')
        lines = [line.rstrip() for line in text.split("\n")]
        edits: list[Edit] = []
        for hunk in file:
            if (before := _position(hunk, lines)) is None:
                raise InputError(f'{where}: its patch does not apply to "{path}" at its base_commit.')
            edits += _edits(hunk, before)
        found.append(_changed(parse(path, text), edits))
    return found
