"""The lines of a hit, in the order of how likely a reader is to need them; and quoting them."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from neuralmind.index.parse.document import BLANK, CODE, DEFINITIONS
from neuralmind.index.tokenizer import WORD, terms, word_terms
from neuralmind.search.types import Candidate, Span

MAX_LINE_CHARS = 240
MAX_READ_LINES = 4000
SHORT_SIGNATURE_LINES = 3
CUT = "…"

# A line's value has three parts: an equal share, nearness to the question's words, and being pointed at.
EVEN_SHARE, WORDS_SHARE, POINTED_SHARE = 0.6, 0.4, 2.0
REACH = 4  # how many lines on each side a matching line speaks for
_SLOPE = REACH + 1 - np.abs(np.arange(-REACH, REACH + 1))
# Values relative to a line of the body: for the comment above a function, and for a member's lines.
COMMENT_NEED, MEMBER_NEED = 0.25, 0.25
FEWEST_LINES, GROWTH = 4, 1.4
MAX_BRIDGED = 2  # a gap this short costs little more to keep than to mark


class Snippet:
    """A hit's source, which can be quoted at any length."""

    def __init__(self, candidate: Candidate, idf: dict[str, float]) -> None:
        self.document, self.unit, self.chance = candidate.document, candidate.unit, candidate.chance
        self.pointed = [
            n for n in candidate.marks or [candidate.focus] if self.unit.start <= n <= self.unit.end
        ]
        self._rarity = idf

    @property
    def heading(self) -> str:
        return f"{self.document.path}:{self.unit.start}-{self.unit.end} {self.unit.name}".rstrip()

    def overlaps(self, other: "Snippet") -> bool:
        apart = self.unit.end < other.unit.start or other.unit.end < self.unit.start
        return not apart and self.document.path == other.document.path

    @cached_property
    def widths(self) -> dict[int, int]:
        """Estimate what each line costs, in characters."""
        lines = enumerate(self.document.lines[self.unit.start - 1 : self.unit.end], self.unit.start)
        return {n: min(len(line.strip()), MAX_LINE_CHARS) + 6 for n, line in lines}

    @cached_property
    def sizes(self) -> list[tuple[list[int], float]]:
        """Return ever longer choices of lines, each with the chance that it holds what is needed.

        The last is the whole.
        """
        needs = self._needs()
        peak = max(needs, key=lambda n: round(needs[n], 9))
        order = sorted(needs, key=lambda n: (n not in self.pointed, -round(needs[n], 3), abs(n - peak), n))
        counts, size = [1], float(FEWEST_LINES)
        while size < len(order):
            counts.append(int(size))
            size *= GROWTH
        choices = [self._completed(order[:count]) for count in counts]
        choices.append([*range(self.unit.start, self.unit.end + 1)])
        return [(lines, sum(needs.get(n, 0.0) for n in lines)) for lines in choices]

    def _needs(self) -> dict[int, float]:
        """Return how likely a reader is to need each line that isn't blank. The values add up to 1."""
        unit, document = self.unit, self.document
        lines = [n for n in range(unit.start, unit.end + 1) if document.marks[n - 1] != BLANK] or [unit.start]
        # What comes before a definition's first line of code describes it; a later comment belongs to the code.
        first = document.body_lines(unit)[0] if unit.kind in DEFINITIONS else unit.start
        first = first if first > unit.line or unit.kind != "class" else unit.start
        own = set(document.own_lines(document.units.index(unit)))
        kinds = np.array(
            [
                (1.0 if n in own else MEMBER_NEED)
                * (
                    1.0
                    if document.marks[n - 1] == CODE or n >= first or unit.kind == "value"
                    else COMMENT_NEED
                )
                for n in lines
            ]
        )
        parts = [
            (EVEN_SHARE, kinds),
            (WORDS_SHARE, kinds * _blurred(self._matches(lines))),
            (POINTED_SHARE, _blurred([float(n in self.pointed) for n in lines])),
        ]
        need = sum(share * values / (values.sum() or 1) for share, values in parts)
        return dict(zip(lines, (need / np.sum(need)).tolist(), strict=True))

    def _matches(self, lines: Sequence[int]) -> list[float]:
        """Score each line by the question's terms that it holds. A term that many lines hold counts for less."""
        held = [
            sorted(self._rarity.keys() & terms(self.document.lines[n - 1][:2000]))
            if at < MAX_READ_LINES
            else []
            for at, n in enumerate(lines)
        ]
        spread: dict[str, int] = {}
        for term in (term for line in held for term in line):
            spread[term] = spread.get(term, 0) + 1
        return [sum(self._rarity[term] / spread[term] ** 0.7 for term in line) for line in held]

    def _completed(self, lines: list[int]) -> list[int]:
        """Add the signature to these lines, and fill short gaps between them."""
        unit, marks, chosen = self.unit, self.document.marks, set(lines)
        if unit.name:
            signature = [n for n in range(unit.line, unit.body) if marks[n - 1] == CODE]
            chosen.update(signature if len(signature) <= SHORT_SIGNATURE_LINES else [], [unit.line])
        bridged = MAX_BRIDGED * (len(lines) > 1)
        ordered = ([unit.start - 1] if unit.line - unit.start == 1 else []) + sorted(chosen)
        for before, after in zip(ordered, ordered[1:], strict=False):
            if after > before + 1 and len(marks[before : after - 1].replace(BLANK, "")) <= bridged:
                chosen.update(range(before + 1, after))
        return sorted(chosen)

    def quote(self, lines: Iterable[int]) -> str:
        """The heading, then the lines verbatim. After a cut, a mark says at which line the text resumes."""
        quoted = [self.heading]
        expected = self.unit.start
        for n in lines:
            quoted += ([f"{CUT} line {n}:"] if n > expected else []) + [
                self._clipped(self.document.lines[n - 1])
            ]
            expected = n + 1
        return "\n".join(quoted + ([CUT] if expected <= self.unit.end else []))

    def spans(self, lines: Iterable[int]) -> list[Span]:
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


def _blurred(values: list[float]) -> NDArray[np.float64]:
    return np.convolve(values, _SLOPE)[REACH:-REACH]
