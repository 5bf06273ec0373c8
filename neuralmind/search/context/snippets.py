"""Ever longer quotes of one candidate, each of which reads as code; and how they are written."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property

from neuralmind.index.parse.document import BLANK, CODE
from neuralmind.index.tokenizer import WORD, word_terms
from neuralmind.search.types import Candidate, Span

MAX_LINE_CHARS = 240
SHORT_SIGNATURE_LINES = 3
CUT = "…"
GROWTH = 1.3
MAX_BRIDGED = 1  # a gap this short costs little more to keep than to mark
MAX_CONDITIONS, MAX_CLIMB = 2, 200  # that are shown around a line; and how many lines up they are looked for
MAX_CONTINUED = 3  # a statement with at most this many further lines is shown whole
LEAST_NEED = 0.001
_OPENS = re.compile(
    r"(?:\} *|\{[{%#:]-? *|<%-? *|@)?(?:if|elif|elsif|else|unless|case|when|match|switch|except|catch|rescue)\b"
    r"|.*(?:=>|->) *\{?$"
)


class Snippet:
    """A candidate's source, which can be quoted at any length."""

    def __init__(self, candidate: Candidate, idf: dict[str, float]) -> None:
        self.document, self.unit, self.needs = candidate.document, candidate.unit, candidate.needs
        self.mass = sum(self.needs.values())  # how many of its lines a reader is expected to need
        self._rarity = idf

    @cached_property
    def heading(self) -> str:
        return f"{self.document.path}:{self.unit.start}-{self.unit.end} {self.unit.name}".rstrip()

    def overlaps(self, other: "Snippet") -> bool:
        apart = self.unit.end < other.unit.start or other.unit.end < self.unit.start
        return not apart and self.document.path == other.document.path

    def width(self, n: int) -> int:
        """Estimate what a line costs, in characters."""
        return min(len(self.document.lines[n - 1].strip()), MAX_LINE_CHARS) + 10

    @cached_property
    def widths(self) -> Callable[[int], int]:
        """`width`, for a snippet whose lines are measured again and again."""
        return cache(self.width)

    @cached_property
    def _depths(self) -> list[int]:
        """Each line's indentation, by its number."""
        lines = self.document.lines[self.unit.start - 1 : self.unit.end]
        return [0] * self.unit.start + [len(line) - len(line.lstrip()) for line in lines]

    @cached_property
    def sizes(self) -> list[list[int]]:
        """Return ever longer choices of lines, the most needed first. The last is the whole."""
        order = sorted(self.needs, key=lambda n: (-self.needs[n], n)) or [self.unit.line]
        order = order[:1] + [n for n in order[1:] if self.needs[n] >= LEAST_NEED]
        choices, chosen, done = [], set(self._signature()), 0
        while done < len(order):
            count = max(done + 1, int(done * GROWTH))
            for n in order[done:count]:
                chosen.update(self._statement(n), self._conditions(n))
            choices.append(self._bridged(chosen))
            done = count
        return [*choices, [*range(self.unit.start, self.unit.end + 1)]]

    def _signature(self) -> list[int]:
        unit = self.unit
        if not unit.name:
            return []
        lines = [n for n in range(unit.line, unit.body) if self.document.marks[n - 1] == CODE]
        return [unit.line, *(lines if len(lines) <= SHORT_SIGNATURE_LINES else [])]

    def _statement(self, n: int) -> range:
        """A line, with those that close its brackets or that its condition guards, if they are few."""
        lines, depths = self.document.lines, self._depths
        if self.document.marks[n - 1] != CODE or n == self.unit.line:
            return range(n, n + 1)
        for end in range(n, min(n + MAX_CONTINUED, self.unit.end) + 1):
            after = lines[end] if end < self.unit.end else ""
            if after.strip() and depths[end + 1] > depths[n]:
                continue
            return range(
                n, end + 1 + (end > n and after.lstrip()[:1] in (")", "]") and len(after.strip()) < 4)
            )
        return range(n, n + 1)

    def _conditions(self, n: int) -> list[int]:
        """The nearest conditions that stand around a line. Indentation tells that in any language."""
        if self.unit.kind == "section":
            return []
        depths, found = self._depths, list[int]()
        depth = depths[n]
        for above in range(n - 1, max(self.unit.line - (not self.unit.name), n - MAX_CLIMB), -1):
            if depths[above] < depth and self.document.marks[above - 1] == CODE:
                line = self.document.lines[above - 1].strip()
                if line[0] not in ")]":
                    depth = depths[above]
                    if _OPENS.match(line[:MAX_LINE_CHARS]):
                        found.append(above)
        return found[:MAX_CONDITIONS]

    def _bridged(self, chosen: set[int]) -> list[int]:
        """These lines in order, with the short gaps between them filled."""
        marks, ordered, filled = self.document.marks, sorted(chosen), set(chosen)
        for before, after in zip(ordered, ordered[1:], strict=False):
            if 1 < after - before < 8 and len(marks[before : after - 1].replace(BLANK, "")) <= MAX_BRIDGED:
                filled.update(range(before + 1, after))
        return sorted(filled)

    def quote(self, lines: Iterable[int]) -> str:
        """The heading, and then each line verbatim after its number. A mark stands for those that are left out."""
        quoted, expected = [self.heading], 0
        for n in lines:
            if expected and n > expected:
                quoted.append(CUT)
            if self.document.marks[n - 1] != BLANK:
                quoted.append(f"{n} {self._clipped(self.document.lines[n - 1])}")
            expected = n + 1
        return "\n".join(quoted + ([CUT] if expected <= self.unit.end else []))

    def spans(self, lines: Sequence[int]) -> list[Span]:
        """The runs of lines that `quote` gives whole."""
        spans: list[Span] = []
        for n in lines:
            if len(self.document.lines[n - 1]) <= MAX_LINE_CHARS:
                start = spans.pop().start if spans and spans[-1].end == n - 1 else n
                spans.append(Span(self.document.path, start, n))
        return spans

    def _clipped(self, line: str) -> str:
        if len(line) <= MAX_LINE_CHARS:
            return line
        best, at = 0.0, 0
        for word in WORD.finditer(line):
            if (value := sum(self._rarity.get(term, 0) for term in word_terms(word[0]))) > best:
                best, at = value, word.start()
        return clipped(line, at)


def clipped(line: str, at: int, size: int = MAX_LINE_CHARS) -> str:
    """The part of a long line that is around a column."""
    start = max(0, min(at - size // 3, len(line) - size))
    return CUT * (start > 0) + line[start : start + size] + CUT * (start + size < len(line))
