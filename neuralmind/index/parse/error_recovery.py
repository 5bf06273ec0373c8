"""Definitions that a grammar missed, found by their first line and their indentation."""

import re
from collections.abc import Iterable

from neuralmind.index.parse.document import CODE, DEFINITIONS, Unit
from neuralmind.index.parse.languages import Language

MAX_OPENING_CHARS = 300
_CONTINUES = ("{", ")", "#", "where", "public:", "private:", "protected:")
_CLOSES = ("}", ")", "]", "end", "END")
_KEYWORDS = ("if", "for", "while", "switch", "return", "else")


def recovered_definitions(
    language: Language, lines: list[str], marks: str, rows: Iterable[int], known: list[Unit]
) -> list[Unit]:
    """Return the definitions that start on any of `rows`, which must be sorted."""
    opening = re.compile(language.opening)
    taken = {
        n for unit in known if unit.kind != "test" for n in range(unit.start, max(unit.line + 1, unit.body))
    }
    found: list[Unit] = []
    for n in rows:
        line = lines[n - 1].rstrip()
        if n in taken or marks[n - 1] != CODE or len(line) > MAX_OPENING_CHARS:
            continue
        indent = len(line) - len(line.lstrip())
        if not (match := opening.match(line, indent)) or not (kind := match.lastgroup):
            continue
        name = (
            re.sub(r"""["`\[\]]""", "", match[kind]).replace("::", ".")
            if kind in DEFINITIONS
            else match[kind]
        )
        if name not in _KEYWORDS:
            end = _end(lines, n, indent, by_semicolon=language.name == "SQL")
            around = [
                unit for unit in [*known, *found] if unit.kind in DEFINITIONS and unit.start < n < unit.end
            ]
            scope = f"{max(around, key=lambda unit: unit.start).name}." if around and indent else ""
            found.append(Unit(scope * (kind in DEFINITIONS) + name, kind, n, end, n, min(n + 1, end)))
    return found


def _end(lines: list[str], start: int, indent: int, *, by_semicolon: bool) -> int:
    end = start
    for n in range(start, len(lines)):
        last = lines[end - 1]
        if by_semicolon and re.search(r"(?i)^begin\b|\bbegin$", last.rstrip()):
            ends = (
                row
                for row in range(end, len(lines))
                if re.match(r"(?i)end\b(?! (?:if|loop|while|case))", lines[row])
            )
            return next(ends, end - 1) + 1
        closed = last.rstrip().endswith((";", "}")) and not last[: indent + 1].isspace()
        if closed and not (by_semicolon and lines[n].lstrip().upper().startswith(("END", "$"))):
            break
        if not (text := lines[n].strip()):
            continue
        deeper = lines[n][: indent + 1].isspace()
        if by_semicolon and text.upper().startswith("CREATE "):
            break
        if not (deeper or by_semicolon or text.startswith((*_CONTINUES, *_CLOSES))):
            break
        if not deeper and len(lines[n]) - len(lines[n].lstrip()) < indent and not text.startswith("#"):
            break
        end = n + 1
    return end
