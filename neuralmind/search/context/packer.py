"""The one packer: which lines of which candidates to quote in so many tokens.

Room goes a step at a time to whatever adds most, for each token, to the chance that the reader has what they need.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from neuralmind.search.context.snippets import Snippet
from neuralmind.search.types import Candidate, Span

Count = Callable[[str], int]

FLATTENING = 0.8  # of the ranker's chances: it is surer of itself than it should be
WHOLE_WORTH = (
    0.15  # of a hit's worth, which only the whole of it earns: a reader can then act without looking again
)
COMPLETENESS = 1.5  # above 1, as half of the lines that are needed are worth less than half
LEAST_WORTH = 0.01  # of a whole window spent at one step's rate, below which the tokens are better saved
CHARS_PER_TOKEN, CUT_TOKENS, HEADING_TOKENS = 4, 5, 18  # to compare steps; the one taken is counted
MAX_QUOTED = 24
FAIR_LINES, FAIR_TOKENS = 12, 100  # less of a long unit than this is seldom worth much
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
        self._counted: dict[tuple[int, tuple[int, ...]], int] = {}

    def worth(self, i: int, step: int) -> float:
        sizes = self.snippets[i].sizes
        met = 0.0 if step < 0 else (1 - WHOLE_WORTH) * sizes[step][1] ** COMPLETENESS
        whole = step >= 0 and len(sizes[step][0]) == len(sizes[-1][0])
        return float(self.snippets[i].chance ** FLATTENING * (met + WHOLE_WORTH * whole))

    def offers(self, i: int, room: int) -> list[tuple[float, int, int]]:
        """Return each larger quote of a candidate that may fit, with its value for each token."""
        snippet, now = self.snippets[i], self._steps[i]
        shown, had, found = self._shown[snippet.document.path], self.worth(i, now), []
        for step in range(now + 1, len(snippet.sizes)):
            new = [n for n in snippet.sizes[step][0] if n not in shown]
            cuts = len({n - at for at, n in enumerate(new)}) - bool(
                new
            )  # the lines of a run share that number
            chars = sum(map(snippet.widths.__getitem__, new))
            cost = chars / CHARS_PER_TOKEN + CUT_TOKENS * cuts + HEADING_TOKENS * (now < 0)
            if cost > 1.5 * room + HEADING_TOKENS:
                break
            found.append((round((self.worth(i, step) - had) / (cost + 1), 12), -i, step))
        return found

    def hope(self, i: int) -> tuple[float, float]:
        """Estimate a candidate's highest value for each token, and its lowest cost, without reading its source."""
        snippet = self.snippets[i]
        unit, lines = snippet.unit, snippet.document.lines
        tokens = (
            sum(len(line.strip()) for line in lines[unit.start - 1 : unit.end][:FAIR_LINES]) / CHARS_PER_TOKEN
        )
        cost = HEADING_TOKENS + (0 if snippet.pointed else min(tokens, FAIR_TOKENS))
        return round(snippet.chance**FLATTENING / cost, 12), cost

    def take(self, i: int, step: int, room: int) -> int | None:
        """Lengthen a quote, and return the new total of tokens.

        If that is over `room`, change nothing and return None.
        """
        snippet = self.snippets[i]
        chosen = self.chosen | {i: self.chosen.get(i, set()).union(snippet.sizes[step][0])}
        cost = -sum(self._refunds.get(each, 0) for each in chosen)
        for members, lines in self._blocks(chosen):
            if (key := (members[0], tuple(lines))) not in self._counted:
                self._counted[key] = self._count(f"{self.snippets[members[0]].quote(lines)}\n\n")
            cost += self._counted[key]
        if cost > room:
            return None
        self.chosen, self._steps[i] = chosen, step
        self._shown[snippet.document.path] |= chosen[i]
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


def pack(
    candidates: Sequence[Candidate],
    idf: dict[str, float],
    room: int,
    count: Count,
    refunds: Mapping[int, int] = {},
) -> list[Quote]:
    """Quotes in the order of the candidates, of which the first is always shown if any of it fits.

    `refunds` are the tokens that quoting a candidate saves elsewhere, as its name needn't then be listed.
    """
    packing = _Packing([Snippet(each, idf) for each in candidates[:MAX_QUOTED]], count, refunds)
    firsts = (packing.take(0, step, room) for step in (1, 0)) if candidates else ()
    if (spent := next((cost for cost in firsts if cost is not None), None)) is None:
        return []
    # Reading a candidate takes longer than all else here, so each waits until it might be the best step.
    hopes = {i: packing.hope(i) for i in range(1, len(packing.snippets))}
    offers = {0: packing.offers(0, room - spent)} | {
        i: [(hope, -i, _UNREAD)] for i, (hope, _) in hopes.items()
    }
    while best := max(chain.from_iterable(offers.values()), default=None):
        rate, i, step = best[0], -best[1], best[2]
        if rate * room < LEAST_WORTH and i:
            del offers[i]
        elif step == _UNREAD:
            offers[i] = packing.offers(i, room - spent) if hopes.pop(i)[1] <= 2 * (room - spent) else []
        elif (cost := packing.take(i, step, room)) is None:
            offers[i] = [offer for offer in offers[i] if offer[2] < step]
        else:
            spent, taken = cost, packing.snippets[i]
            touched = (j for j in offers if j not in hopes and packing.snippets[j].overlaps(taken))
            offers |= {j: packing.offers(j, room - spent) for j in touched}
    return packing.quotes()
