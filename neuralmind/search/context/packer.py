"""The one packer: which lines of which candidates to quote in so many tokens.

Room goes a step at a time to whatever adds most, for each token, to the lines that a reader is expected to need.
The budget is a ceiling: it stops when no step is likely to help.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import chain, filterfalse, repeat
from operator import sub
from typing import NamedTuple

from neuralmind.search.context.snippets import Snippet
from neuralmind.search.query.intent import ONE_PLACE, shape_of
from neuralmind.search.query.parser import Question
from neuralmind.search.types import Candidate, Span

Count = Callable[[str], int]

# Of the need of a unit's lines, what the whole of it earns besides: a reader can then act without looking again.
WHOLE_WORTH = 0.3
# Needed lines for each token, below which the tokens are better saved. The bar rises as the best hit grows sure, but
# not for an answer in several places, since any that it lacks costs the reader another call.
LEAST_RATE, SURE_RATE = 0.0001, 0.0008
SURE_CHANCE, CERTAIN_CHANCE = 0.8, 0.98
WHOLE_TOKENS = 450  # a deciding function of up to this size, or a quarter of the budget, is shown whole
CHARS_PER_TOKEN, CUT_TOKENS, HEADING_TOKENS = 4, 1, 6  # to compare steps; the one taken is counted
MAX_QUOTED = 32
_UNREAD = -1  # in place of a step


class Quote(NamedTuple):
    candidates: list[int]  # its own place among them, then those of any that it holds
    text: str
    spans: list[Span]


class _Packing:
    def __init__(self, snippets: list[Snippet], count: Count, refunds: Mapping[int, int]) -> None:
        self.snippets, self._count, self._refunds = snippets, count, refunds
        self.chosen: dict[int, set[int]] = {}
        self._shown: dict[str, set[int]] = defaultdict(set)
        self._steps = dict.fromkeys(range(len(snippets)), -1)
        self._tokens: dict[str, int] = {}  # of each file's quotes
        self._counted: dict[tuple[int, tuple[int, ...]], int] = {}

    def _cost(self, i: int, chars: int, runs: int = 1) -> float:
        heading = 0 if i in self.chosen else HEADING_TOKENS + len(self.snippets[i].heading) / CHARS_PER_TOKEN
        return chars / CHARS_PER_TOKEN + CUT_TOKENS * runs + heading

    def offers(self, i: int, room: int) -> list[tuple[float, int, int]]:
        """Return each larger quote of a candidate that may fit, with its value for each token."""
        snippet, found = self.snippets[i], []
        shown, last = self._shown[snippet.document.path], len(snippet.sizes) - 1
        for step in range(self._steps[i] + 1, last + 1):
            new = [*filterfalse(shown.__contains__, snippet.sizes[step])]
            runs = len({*map(sub, new, range(len(new)))})  # the lines of a run share that difference
            if (cost := self._cost(i, sum(map(snippet.widths, new)), runs)) > 1.5 * room:
                break
            gain = sum(map(snippet.needs.get, new, repeat(0.0)))
            gain += WHOLE_WORTH * min(snippet.mass, 1) * (step == last)
            if new:
                found.append((round(gain / cost, 9), -i, step))
        return found

    def hope(self, i: int) -> float:
        """A bound on a candidate's value for each token, without choosing its lines."""
        snippet = self.snippets[i]
        return round((1 + WHOLE_WORTH) * snippet.mass / self._cost(i, snippet.width(snippet.unit.line)), 9)

    def whole_tokens(self, i: int) -> float:
        snippet = self.snippets[i]
        return self._cost(i, sum(map(snippet.widths, range(snippet.unit.start, snippet.unit.end + 1))))

    def take(self, i: int, step: int, room: int) -> int | None:
        """Lengthen a quote, and return the new total of tokens.

        If that is over `room`, change nothing and return None.
        """
        snippet = self.snippets[i]
        chosen = self.chosen | {i: self.chosen.get(i, set()).union(snippet.sizes[step])}
        path, tokens = snippet.document.path, 0
        in_file = {j: lines for j, lines in chosen.items() if self.snippets[j].document.path == path}
        for members, lines in self._blocks(in_file):
            if (key := (members[0], tuple(lines))) not in self._counted:
                self._counted[key] = self._count(f"{self.snippets[members[0]].quote(lines)}\n\n")
            tokens += self._counted[key]
        by_file = self._tokens | {path: tokens}
        if (cost := sum(by_file.values()) - sum(self._refunds.get(each, 0) for each in chosen)) > room:
            return None
        self.chosen, self._steps[i], self._tokens = chosen, step, by_file
        self._shown[path] |= chosen[i]
        return cost

    def _blocks(self, chosen: Mapping[int, set[int]]) -> list[tuple[list[int], list[int]]]:
        """Group the chosen lines into blocks.

        A member joins its class's block if they overlap, so no line is repeated.
        """
        blocks: list[tuple[list[int], set[int]]] = []
        for i in sorted(chosen, key=lambda i: (self.snippets[i].unit.start - self.snippets[i].unit.end, i)):
            own = self.snippets[i]
            for members, lines in blocks:
                outer = self.snippets[members[0]]
                inside = outer.unit.start <= own.unit.start and own.unit.end <= outer.unit.end
                if outer.document.path == own.document.path and inside and lines & chosen[i]:
                    members.append(i)
                    lines |= chosen[i]
                    break
            else:
                blocks.append(([i], set(chosen[i])))
        return [
            (members, sorted(lines)) for members, lines in sorted(blocks, key=lambda block: min(block[0]))
        ]

    def quotes(self) -> list[Quote]:
        return [
            Quote(members, self.snippets[members[0]].quote(lines), self.snippets[members[0]].spans(lines))
            for members, lines in self._blocks(self.chosen)
        ]


def _sureness(best: Candidate, question: Question | None) -> float:
    """From 0 to 1. Without terms the best hit is often wrong at a fair chance, so only a near certainty counts."""
    if question and question.guesses:
        return min(best.chance / SURE_CHANCE, 1)
    return float(best.chance >= CERTAIN_CHANCE)


def pack(
    candidates: Sequence[Candidate],
    idf: dict[str, float],
    room: int,
    count: Count,
    refunds: Mapping[int, int] = {},
    question: Question | None = None,
) -> list[Quote]:
    """Quotes in the order of the candidates, of which the first is always shown if any of it fits.

    `refunds` are the tokens that quoting a candidate saves elsewhere, as its name needn't then be listed. If the
    `question` is about one place, the first is shown whole if it is short.
    """
    packing = _Packing([Snippet(each, idf) for each in candidates], count, refunds)
    if not candidates:
        return []
    is_one_place = not question or shape_of(question) == ONE_PLACE
    is_short = is_one_place and packing.whole_tokens(0) <= min(max(WHOLE_TOKENS, room / 4), room / 2)
    firsts = (
        packing.take(0, step, room) for step in ([len(packing.snippets[0].sizes) - 1, 0] if is_short else [0])
    )
    if (spent := next((cost for cost in firsts if cost is not None), None)) is None:
        return []
    # Choosing a candidate's lines takes longer than all else here, so each waits until it might be the best step.
    offers = {0: packing.offers(0, room - spent)}
    offers |= {i: [(packing.hope(i), -i, _UNREAD)] for i in range(1, len(candidates))}
    least = max(LEAST_RATE, SURE_RATE * _sureness(candidates[0], question) * is_one_place)
    while (best := max(chain.from_iterable(offers.values()), default=None)) and best[0] >= round(least, 9):
        i, step = -best[1], best[2]
        if step == _UNREAD:
            offers[i] = packing.offers(i, room - spent) if len(packing.chosen) < MAX_QUOTED else []
        elif (cost := packing.take(i, step, room)) is None:
            offers[i] = [offer for offer in offers[i] if offer[2] < step]
        else:
            spent, taken = cost, packing.snippets[i]
            read = (j for j, each in offers.items() if each and each[0][2] != _UNREAD)
            offers |= {
                j: packing.offers(j, room - spent) for j in read if packing.snippets[j].overlaps(taken)
            }
    return packing.quotes()
