"""Embed each symbol's name, module and docstring, and send just those for the nearest eight."""

from collections.abc import Iterator, Sequence

from neuralmind.benchmark.backends.common.similarity import scorer
from neuralmind.benchmark.backends.common.treatment import Treatment
from neuralmind.benchmark.windows import MAX_HITS, Hit, Setup, Window


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    cards = {
        f"{unit.name} ({path})\n{unit.doc}".strip(): Hit(path, unit.start, unit.end, unit.name, unit.kind)
        for path in setup.corpus.texts
        for unit in setup.corpus.document(path).units
        if unit.name
    }
    texts = list(cards)
    scores, treatment = scorer(setup, texts), Treatment([hit.path for hit in cards.values()], setup)
    for question in questions:
        best = [texts[at] for at in treatment.order(scores(question), question)[: max(MAX_HITS, setup.depth)]]
        hits = [cards[text] for text in best]
        yield [Window("\n\n".join(best[:MAX_HITS]), hits[:MAX_HITS], quoted=[], ranking=hits[: setup.depth])]
