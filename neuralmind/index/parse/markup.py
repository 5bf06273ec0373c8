"""Sections of Markdown and reStructuredText, and cells of notebooks."""

import json
import re

from neuralmind.index.parse.document import Unit

_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})")
_HASHES = re.compile(r" {0,3}#{1,6}[ \t]+(\S.*)")
_MARKDOWN_RULE = re.compile(r"(?:={3,}|-{3,})\s*")
_RST_RULE = re.compile(r"""([=\-~^"'`#*+.:_])\1{2,}\s*""")
TITLE_CHARS = 80


def markdown_sections(lines: list[str]) -> list[Unit]:
    headings = []
    fence = ""
    front_matter = lines.index("---", 1) if lines[:1] == ["---"] and "---" in lines[1:] else -1
    for row, line in enumerate(lines):
        if mark := _FENCE.match(line):
            fence = mark[1] if not fence else "" if mark[1].startswith(fence) else fence
        elif fence or row <= front_matter:
            continue
        elif heading := _HASHES.match(line):
            headings.append((row + 1, row + 1, heading[1].rstrip("# \t")))
        elif _underlined(lines, row, _MARKDOWN_RULE):
            headings.append((row + 1, row + 1, line.strip()))
    return _sections(headings, len(lines))


def rst_sections(lines: list[str]) -> list[Unit]:
    headings = []
    for row, line in enumerate(lines):
        if _underlined(lines, row, _RST_RULE) and len(lines[row + 1]) >= min(len(line.strip()), 4):
            overlined = row > 1 and lines[row - 1] == lines[row + 1] and not lines[row - 2].strip()
            overlined |= row == 1 and lines[0] == lines[2]
            headings.append((row + 1 - overlined, row + 1, line.strip()))
    return _sections(headings, len(lines))


def _underlined(lines: list[str], row: int, rule: re.Pattern[str]) -> bool:
    below = lines[row + 1] if row + 1 < len(lines) else ""
    return bool(rule.fullmatch(below) and lines[row].strip() and not rule.fullmatch(lines[row]))


def _sections(headings: list[tuple[int, int, str]], last: int) -> list[Unit]:
    ends = [start - 1 for start, _, _ in headings[1:]] + [last]
    return [
        Unit(title[:TITLE_CHARS], "section", start, end, line, min(line + 1, end))
        for (start, line, title), end in zip(headings, ends, strict=False)
    ]


def notebook_cells(text: str) -> tuple[list[str], list[Unit], bool]:
    """A notebook's sources without its outputs, its cells, and whether lines keep the file's numbers.

    Raises ValueError if it is not a notebook.
    """
    try:
        cells = ["".join(cell["source"]) for cell in json.loads(text)["cells"]]
    except (KeyError, TypeError, RecursionError) as error:
        raise ValueError("not a notebook") from error
    sources = [cell.removesuffix("\n").split("\n") if cell else [] for cell in cells]
    raw = text.split("\n")
    # Jupyter writes each line of a cell on a line of its own, under this key.
    starts = [row + 1 for row, line in enumerate(raw) if line.strip().startswith('"source": [')]
    in_place = len(starts) == len(sources) and all(
        start + len(source) < len(raw) and raw[start + len(source)].strip().startswith("]")
        for start, source in zip(starts, sources, strict=True)
        if source
    )
    lines = [""] * len(raw) if in_place else []
    units = []
    for number, source in enumerate(sources):
        start = starts[number] if in_place else len(lines)
        lines[start : start + len(source)] = [line.removesuffix("\r") for line in source]
        if source:
            units.append(
                Unit(f"cell {number + 1}", "cell", start + 1, start + len(source), start + 1, start + 1)
            )
    return lines, units, in_place
