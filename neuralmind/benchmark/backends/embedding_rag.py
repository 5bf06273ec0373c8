"""Embed each symbol's name, module and docstring, and send just those for the nearest eight."""

from collections.abc import Iterator, Sequence

from neuralmind.benchmark.backends.similarity import rankings
from neuralmind.benchmark.windows import MAX_HITS, Setup, Window
from neuralmind.index.chunking import parse


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    cards = {
        f"{unit.name} ({path})\n{unit.doc}".strip(): (path, unit.name)
        for path, text in setup.corpus.texts.items()
        for unit in parse(path, text).units
        if unit.name
    }
    texts = list(cards)
    for order in rankings(setup, texts, questions):
        best = [texts[number] for number in order[:MAX_HITS]]
        hits, symbols = [cards[text][0] for text in best], [cards[text][1] for text in best]
        yield [Window("\n\n".join(best), hits, quoted=[], symbols=symbols)]
