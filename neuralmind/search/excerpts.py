"""Choosing the lines of a hit that matter, and quoting them."""

from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate

from neuralmind.index.document import BLANK, CODE, DEFINITIONS, REMARK
from neuralmind.index.terms import WORD, terms, word_terms
from neuralmind.search.ranked import Candidate
from neuralmind.search.results import Span

MAX_LINE_CHARS = 240
SHORT_SIGNATURE_LINES = 3
FOCUS_WEIGHT = 1000.0
CUT = "…"


class Excerpt:
    """A hit's source at any size."""

    def __init__(self, candidate: Candidate, rarity: dict[str, float]) -> None:
        self.document, self.unit, self.chance, self._focus = candidate
        self._rarity = rarity
        self._body = self.document.body_lines(self.unit)
        if self.unit.kind not in DEFINITIONS:
            self._body = self._marked(self.unit.start, self.unit.end, CODE + REMARK)
        self.size = len(self._body)

    @property
    def heading(self) -> str:
        return f"{self.document.path}:{self.unit.start}-{self.unit.end} {self.unit.name}".rstrip()

    def lines(self, size: int, remarks: int = 0) -> list[int]:
        """The signature, the best `size` lines of the body in a row, and up to `remarks` lines of comment."""
        unit = self.unit
        run = self._best_run(min(size, self.size))
        chosen = set(run)
        if unit.name:
            signature = self._marked(unit.line, unit.body - 1, CODE)
            whole = len(signature) <= SHORT_SIGNATURE_LINES or (remarks and size >= self.size)
            chosen.update(signature if whole else [], [unit.line])
            chosen.update(self._marked(unit.start, unit.line - 1, CODE) if remarks else [])
        if self._focus:
            chosen.add(self._focus)
        # A definition that is all docstring has nothing else to show.
        remarks = max(remarks, 3 if self._body == [unit.line] and unit.kind != "value" else 0)
        said = self._marked(unit.start, unit.end, REMARK)
        near = [n for n in said if n < self._body[0] or run[0] <= n <= run[-1] or size >= self.size]
        chosen.update(near[:remarks])
        # A gap that is blank costs less to keep than to mark.
        ordered = sorted(chosen)
        for before, after in zip(ordered, ordered[1:], strict=False):
            if after - before <= 3 and not self.document.marks[before : after - 1].strip(BLANK):
                chosen.update(range(before + 1, after))
        return sorted(chosen)

    def quote(self, lines: list[int]) -> str:
        """The heading, then the lines verbatim, with a mark wherever some are cut."""
        quoted = [self.heading]
        expected = self.unit.start
        for n in [*lines, self.unit.end + 1]:
            if self.document.marks[expected - 1 : n - 1].strip(BLANK):
                quoted.append(CUT)
            if n <= self.unit.end:
                quoted.append(self._clipped(self.document.lines[n - 1]))
            expected = n + 1
        return "\n".join(quoted)

    def spans(self, lines: Iterable[int]) -> list[Span]:
        """The runs of lines that `quote` gives whole."""
        spans: list[Span] = []
        for n in lines:
            if len(self.document.lines[n - 1]) <= MAX_LINE_CHARS:
                start = spans.pop().start if spans and spans[-1].end == n - 1 else n
                spans.append(Span(self.document.path, start, n))
        return spans

    def _marked(self, first: int, last: int, marks: str) -> list[int]:
        return [n for n in range(first, last + 1) if self.document.marks[n - 1] in marks]

    @cached_property
    def _relevance(self) -> list[float]:
        """Running totals over the body. A term counts for less on each line the more lines hold it."""
        held = []
        previous = self._body[0] - 1
        for n in self._body:
            # A comment speaks for the line below it.
            text = " ".join(line[:2000] for line in self.document.lines[previous:n])
            held.append(sorted(self._rarity.keys() & terms(text)))
            previous = n
        spread: dict[str, int] = {}
        for term in (term for line in held for term in line):
            spread[term] = spread.get(term, 0) + 1
        values = [sum(self._rarity[term] / spread[term] ** 0.7 for term in line) for line in held]
        values = [
            value + FOCUS_WEIGHT * (n == self._focus) for n, value in zip(self._body, values, strict=True)
        ]
        return [0.0, *accumulate(values)]

    def _best_run(self, size: int) -> list[int]:
        if size == self.size:
            return self._body
        totals = self._relevance
        gains = [round(totals[i + size] - totals[i], 6) for i in range(self.size - size + 1)]
        first = last = gains.index(max(gains))
        while last + 1 < len(gains) and gains[last + 1] == gains[first]:
            last += 1
        # Among runs that hold the same matches, start at the top if one does, else centre them.
        start = 0 if first == 0 else (first + last + 1) // 2
        return self._body[start : start + size]

    def _clipped(self, line: str) -> str:
        if len(line) <= MAX_LINE_CHARS:
            return line
        best, at = 0.0, 0
        for word in WORD.finditer(line):
            if (value := sum(self._rarity.get(term, 0) for term in word_terms(word[0]))) > best:
                best, at = value, word.start()
        start = max(0, min(at - MAX_LINE_CHARS // 3, len(line) - MAX_LINE_CHARS))
        end = start + MAX_LINE_CHARS
        return CUT * (start > 0) + line[start:end] + CUT * (end < len(line))
