"""The engine's packer, and its spreading of hits over files, for any ranker's places."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from neuralmind.benchmark.packers.repacking import repack
from neuralmind.benchmark.packers.results import place_of, window_of
from neuralmind.benchmark.windows import MAX_HITS, Hit, Setup, Window
from neuralmind.index.index import Index
from neuralmind.index.terms import terms
from neuralmind.index.tokens import TokenCounter
from neuralmind.index.view import View
from neuralmind.search.keywords import score_keywords
from neuralmind.search.question import read_question
from neuralmind.search.ranked import Candidate, Ranking
from neuralmind.search.spreading import HITS_PER_FILE, choose_hits
from neuralmind.search.window import compose

# The packer wants each hit's chance of being the answer. For another ranker, that falls as a power of the rank.
FALL = 2.0


def _unit(view: View, hit: Hit) -> int | None:
    """The unit that holds the line that matched, or else most of the hit's lines."""
    if hit.path not in view.numbers:
        return None
    lines = (
        [hit.focus]
        if hit.focus
        else range(hit.start or 1, (hit.end or len(view.document(hit.path).lines)) + 1)
    )
    held = Counter(unit for n in lines if (unit := view.unit_at(hit.path, n)) is not None)
    return next(iter(held), None) if hit.kind == "class" else max(held, key=held.__getitem__, default=None)


def _focus(view: View, hit: Hit, unit: int, rarity: dict[str, float]) -> int:
    """A ranker that chose a small part of a long unit is quoted there, at the line most like the question."""
    document, number = view.locate(unit)
    whole = document.units[number]
    lines = range(max(hit.start or 1, whole.start), min(hit.end or whole.end, whole.end) + 1)
    if not lines or 2 * len(lines) > whole.end - whole.start:
        return 0

    def likeness(n: int) -> tuple[float, int]:
        held = sorted(rarity.keys() & terms(document.lines[n - 1][:2000]))
        return round(sum(rarity[term] for term in held), 6), -abs(n - lines[len(lines) // 2])

    return max(lines, key=likeness)


def _windows(setup: Setup, count: TokenCounter, text: str, hits: Sequence[Hit], view: View) -> list[Window]:
    question = read_question(text)
    rarity = score_keywords(view, question).rarity if hits and view.size else {}
    units: dict[int, int] = {}
    for hit in hits:
        if (unit := _unit(view, hit)) is not None and unit not in units:
            units[unit] = hit.focus or _focus(view, hit, unit, rarity)
    odds = [rank**-FALL for rank in range(1, len(units) + 1)]
    ranked = []
    for (unit, focus), odd in zip(units.items(), odds, strict=True):
        document, number = view.locate(unit)
        ranked.append(Candidate(document, document.units[number], odd / sum(odds), focus))
    chosen = choose_hits(ranked, question, HITS_PER_FILE, setup.limit or MAX_HITS)
    others = [each for at, each in enumerate(ranked) if at not in chosen]
    ranking = Ranking([ranked[at] for at in chosen], others, bool(ranked), rarity)
    places = [*map(place_of, ranking.hits + others)]
    return [
        replace(window_of(compose(view, ranking, budget, count)), ranking=places) for budget in setup.budgets
    ]


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    index = Index(setup.corpus.root, index_dir=setup.index, commit=setup.corpus.commit, show_hidden=True)
    count = TokenCounter()
    return repack(
        setup, questions, lambda text, hits: index.read(partial(_windows, setup, count, text, hits))
    )
