"""A file as the engine sees it: lines, and the units that they belong to."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

# A key is a setting in a config file. A block is a CSS rule, a Make target or a Dockerfile's stage.
KINDS = ("function", "class", "value", "section", "cell", "lines", "key", "block", "test")
DEFINITIONS = KINDS[:3]
HOLDERS = ("class", "key", "block", "test")  # whose members' lines are not their own
TEST_JOINT = " > "  # between the titles of a suite and its case
CODE, COMMENT, BLANK = "c", "r", " "
# Each unit holds its lines whole, so the cost of one line would grow as the square of the units on it.
MAX_SHARING = 16


class Unit(NamedTuple):
    """A definition, key, section or run of lines. Line numbers are 1-based and inclusive."""

    name: str  # qualified; empty for plain lines
    kind: str
    start: int  # with its decorators and the comment above it
    end: int
    line: int  # where its name stands
    body: int  # the first line after its signature
    doc: str = ""

    @property
    def short_name(self) -> str:
        if self.kind == "key":
            return (
                self.name.rpartition("[")[2][:-1] if self.name.endswith("]") else self.name.rpartition(".")[2]
            )
        if self.kind == "test":
            return self.name.rpartition(TEST_JOINT)[2]
        return self.name.rpartition(".")[2] if self.kind in DEFINITIONS else self.name


@dataclass(frozen=True)
class Document:
    path: str
    lines: list[str]
    marks: str  # a character a line: CODE, COMMENT (a comment or docstring) or BLANK
    units: list[Unit]  # by start; a class comes before its members
    note: str = ""  # what went wrong in reading it, if anything

    def body_lines(self, unit: Unit) -> list[int]:
        """Return the lines of a unit's body. For a definition without a body, return its signature."""
        lines = [n for n in range(unit.body, unit.end + 1) if self.marks[n - 1] == CODE]
        return lines or [unit.line]

    def unit_at(self, line: int) -> Unit | None:
        """The innermost unit around a line."""
        number = self.number_at(line)
        return None if number is None else self.units[number]

    def number_at(self, line: int) -> int | None:
        found = self._innermost[line] if 0 < line <= len(self.lines) else -1
        return None if found < 0 else found

    def own_lines(self, number: int) -> list[int]:
        """A unit's lines that aren't blank. A class keeps its one-line fields but not its other members."""
        unit = self.units[number]
        lines = [n for n in range(unit.start, unit.end + 1) if self.marks[n - 1] != BLANK]
        if crowded := self._crowded:
            lines = [n for n in lines if crowded.get(n, number) == number]
        if unit.kind not in HOLDERS:
            return lines

        def own(line: int) -> bool:
            inner = self.units[self._innermost[line]]
            is_field = inner.kind in ("value", "key") and inner.end - inner.line < 3
            is_helper = unit.kind == "test" and inner.kind != "test"
            return inner is unit or line == unit.line or is_field or is_helper

        return [n for n in lines if own(n)]

    @cached_property
    def _crowded(self) -> dict[int, int]:
        """Map each line that very many units share, as in minified code, to the one unit that is indexed with it."""
        sharing = Counter(unit.line for unit in self.units)
        owners: dict[int, int] = {}
        for number, unit in enumerate(self.units):
            if sharing[unit.line] > MAX_SHARING:
                sharing[unit.line] = 0
                owners |= dict.fromkeys(range(unit.start, unit.line + 1), number)
        return owners

    @cached_property
    def _innermost(self) -> list[int]:
        owners = [-1] * (len(self.lines) + 1)
        for number, unit in enumerate(self.units):
            owners[unit.start : unit.end + 1] = [number] * (unit.end - unit.start + 1)
        return owners
