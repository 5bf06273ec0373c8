"""Where a patch changes the code that was there before it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from unidiff import PatchSet, UnidiffParseError
from unidiff.patch import Hunk

from neuralmind.benchmark.cases import Tree
from neuralmind.errors import InputError
from neuralmind.index.chunking import parse
from neuralmind.index.document import Document, Unit


@dataclass(frozen=True)
class Changed:
    path: str
    lines: list[list[int]]  # each [start, end] that is replaced, or the line that an insertion follows
    functions: list[str]  # those around the changes; a new function is not among them


def _edits(hunk: Hunk) -> Iterator[tuple[int, list[int], list[str]]]:
    """Each run of changed lines: the old line before it, the old lines removed and the text added."""
    before = hunk.source_start - 1 if hunk.source_length else hunk.source_start
    for unchanged, group in groupby(hunk, key=lambda line: line.is_context):
        run = list(group)
        old = [line.source_line_no for line in run if line.source_line_no]
        if not unchanged and (old or any(line.is_added for line in run)):
            yield before, old, [line.value for line in run if line.is_added and line.value.strip()]
        before = old[-1] if old else before


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _function_at(document: Document, line: int) -> Unit | None:
    """The outermost, so that a method stands for the functions nested in it."""
    return next((u for u in document.units if u.kind == "function" and u.start <= line <= u.end), None)


def _changed(document: Document, hunks: list[Hunk]) -> Changed:
    filled = [n for n, text in enumerate(document.lines, 1) if text.strip()]
    lines, functions = [], []
    for before, removed, added in (edit for hunk in hunks for edit in _edits(hunk)):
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


def changed_files(where: str, patch: str, tree: Tree) -> list[Changed]:
    """The text files of `tree` that the patch edits or removes. Files that it adds can't be found."""
    try:
        files = [file for file in PatchSet(patch) if not file.is_added_file and len(file)]
    except UnidiffParseError as error:
        raise InputError(f"{where}: its patch is not a unified diff ({str(error).strip()}).") from None
    found = []
    for file in files:
        path = file.source_file.removeprefix("a/")
        if (text := tree.text(path)) is None:
            raise InputError(f'{where}: its patch changes "{path}", which its base_commit lacks.')
        document = parse(path, text)
        if any(hunk.source_start + hunk.source_length - 1 > len(document.lines) for hunk in file):
            raise InputError(f'{where}: its patch changes lines that "{path}" lacks at its base_commit.')
        found.append(_changed(document, list(file)))
    return found
