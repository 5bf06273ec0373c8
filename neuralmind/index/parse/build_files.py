"""Make targets, Dockerfile stages and INI sections, which start at the margin and need no grammar."""

import re
from collections.abc import Callable
from functools import partial

from neuralmind.index.parse.document import Unit

_MAKEFILE = re.compile(r"(?:GNU)?[Mm]akefile(?:\.\w+)?|.+\.mk|[Jj]ustfile")
_DOCKERFILE = re.compile(r"(?:.+\.)?(?:[Dd]ocker|Container)file(?:[._-].+)?")
_TARGET = re.compile(
    r"(?!\.[A-Z]|ifn?(?:eq|def)\b|\$\((?:info|warning|error|if|eval|shell)\b)([^\s#:=][^#:=]{0,200}?)\s*::?(?![:=])"
)
_RECIPE_GOES_ON = re.compile(r"\s|$|ifn?(?:eq|def)\b|else\b|endif\b")
_STAGE = re.compile(r"\s*(?i:FROM)\s+(?:--\S+\s+)*(\S+)(?:\s+(?i:AS)\s+(\S+))?\s*\\?$")
_SECTION = re.compile(r"\[([^\]]{1,100})\]\s*$")


def reader_of(path: str) -> Callable[[list[str]], list[Unit]] | None:
    name = path.rpartition("/")[2]
    if name.endswith((".ini", ".cfg", ".editorconfig", ".service")):
        return partial(_headed, heading=_SECTION)
    if _DOCKERFILE.fullmatch(name):
        return partial(_headed, heading=_STAGE)
    return make_targets if _MAKEFILE.fullmatch(name) else None


def _with_comment(lines: list[str], line: int) -> int:
    while line > 1 and lines[line - 2].startswith("#"):
        line -= 1
    return line


def make_targets(lines: list[str]) -> list[Unit]:
    units, end = [], 0
    for n, line in enumerate(lines, 1):
        if line.startswith("define "):
            end = next((row for row in range(n, len(lines)) if lines[row].startswith("endef")), n) + 1
        if n > end and (target := _TARGET.match(line)) and not (n > 1 and lines[n - 2].endswith("\\")):
            end = row = n
            while row < len(lines) and (_RECIPE_GOES_ON.match(lines[row]) or lines[row - 1].endswith("\\")):
                row += 1
                end = row if lines[row - 1][:1].isspace() and lines[row - 1].strip() else end
            units.append(Unit(target[1], "block", _with_comment(lines, n), end, n, n))
    return units


def _headed(lines: list[str], heading: re.Pattern[str]) -> list[Unit]:
    stages = [
        (n, found[found.lastindex or 0]) for n, line in enumerate(lines, 1) if (found := heading.match(line))
    ]
    starts = [_with_comment(lines, n) for n, _ in stages]
    return [
        Unit(name, "block", start, after - 1, n, n)
        for (n, name), start, after in zip(stages, starts, [*starts[1:], len(lines) + 1], strict=False)
    ]
