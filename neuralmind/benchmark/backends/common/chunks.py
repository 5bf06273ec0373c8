"""What the baselines share: chunks of source, and the plain packer, which sends them whole in rank order."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.measures.counting import count_tokens
from neuralmind.benchmark.windows import MAX_HITS, Hit, Setup, Window
from neuralmind.index.parse.document import Document

SCRAP_LINES = 8


@dataclass(frozen=True)
class Chunk:
    path: str
    start: int
    lines: Sequence[str]
    symbol: str = ""
    focus: int = 0
    kind: str = ""

    @property
    def end(self) -> int:
        return self.start + len(self.lines) - 1

    @property
    def source(self) -> str:
        return "\n".join(self.lines)

    @property
    def passage(self) -> str:
        """What a model reads."""
        return f"{self.path} {self.symbol}\n{self.source}"

    def head(self, count: int) -> "Chunk":
        return Chunk(self.path, self.start, self.lines[:count], self.symbol)

    def place(self, kind: str = "") -> Hit:
        return (
            Hit(self.path, self.start, self.end, self.symbol, kind or self.kind, self.focus)
            if self.lines
            else Hit(self.path)
        )

    def shown(self) -> str:
        return f"{self.path}:{self.start}-{self.end} {self.symbol}".rstrip() + f"\n{self.source}\n"


def _chunked_with(document: Document, max_lines: int) -> Callable[[int], int | None]:
    """For a line, its innermost unit; or a function or key around that, if it makes one chunk.

    A closure, or a setting of one line, would be a scrap without its surroundings.
    """
    owners: dict[int, int] = {}
    whole_until = 0
    for number, unit in enumerate(document.units):
        if unit.end > whole_until:
            start, owner = unit.start, number
            above = next((n for n in range(start - 1, start - 4, -1) if n in owners), 0)
            is_scrap = unit.kind in ("key", "block") and unit.end - start < SCRAP_LINES
            if is_scrap and above and unit.end - document.units[owners[above]].start < max_lines:
                start, owner = above, owners[above]
            owners |= dict.fromkeys(range(start, unit.end + 1), owner)
            if unit.kind in ("function", "key", "block") and unit.end - unit.start < max_lines:
                whole_until = unit.end
    return owners.get


def chunks(corpus: Corpus, max_lines: int) -> list[Chunk]:
    """Every line that isn't blank, once: with its symbol, in pieces of at most `max_lines`."""
    found = []
    for document in map(corpus.document, corpus.texts):
        path = document.path
        for number, group in groupby(
            range(1, len(document.lines) + 1), key=_chunked_with(document, max_lines)
        ):
            if number is not None:
                unit, own = document.units[number], list(group)
                for first in own[::max_lines]:
                    lines = document.lines[first - 1 : min(first + max_lines - 1, own[-1])]
                    filled = [at for at, line in enumerate(lines) if line.strip()]
                    if filled:
                        found.append(
                            Chunk(path, first + filled[0], lines[filled[0] : filled[-1] + 1], unit.name)
                        )
    return found


def chunk_at(corpus: Corpus, hit: Hit) -> Chunk:
    """A hit's lines. A class's end at its first method, as its chunk does."""
    document = corpus.document(hit.path)
    start, end = max(hit.start or 1, 1), hit.end or len(document.lines)
    if hit.kind == "class":
        end = min(
            [
                end,
                *(
                    unit.start - 1
                    for unit in document.units
                    if unit.kind == "function" and start < unit.start
                ),
            ]
        )
    return Chunk(hit.path, start, document.lines[start - 1 : end], hit.symbol, hit.focus, hit.kind)


def _longest_head(chunk: Chunk, budget: int) -> Chunk | None:
    count = bisect_right(
        range(1, len(chunk.lines)), budget, key=lambda n: count_tokens(chunk.head(n).shown())
    )
    return chunk.head(count) if count else None


def best_per_file(ranking: Iterable[Chunk]) -> list[Chunk]:
    best: dict[str, Chunk] = {}
    for chunk in ranking:
        if best.setdefault(chunk.path, chunk) and len(best) == MAX_HITS:
            break
    return list(best.values())


def pack(ranking: Sequence[Chunk], budget: int, *, listed: Sequence[Chunk] | None = None) -> Window:
    """The best files by name, so that a small budget costs no rank; then source until the budget is spent."""
    if not ranking:
        return Window(quoted=[], matched=False)
    hits = list(best_per_file(ranking) if listed is None else listed)
    while count_tokens(text := "".join(f"{hit.path}:{hit.start}\n" for hit in hits)) > budget:
        hits.pop()
    quoted = []
    # No token spans a line's end and the path that follows it, so the parts' counts add up.
    left = budget - count_tokens(text)
    for chunk in ranking:
        part = chunk if count_tokens(chunk.shown()) <= left else _longest_head(chunk, left)
        if part:
            text += part.shown()
            left -= count_tokens(part.shown())
            quoted.append((part.path, part.start, part.end))
        if part is not chunk:
            break
    return Window(text, [hit.place() for hit in hits], quoted)


def windows(setup: Setup, ranking: Sequence[Chunk]) -> list[Window]:
    """The plain packer's window at each budget, with the ranking for other packers."""
    places = [chunk.place() for chunk in ranking[: setup.depth]]
    return [replace(pack(ranking, budget), ranking=places) for budget in setup.budgets]
