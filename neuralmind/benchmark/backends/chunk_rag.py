"""Embed every chunk of source under its path and name, and send the nearest as code."""

from collections.abc import Iterator, Sequence

from neuralmind.benchmark.backends.excerpts import chunks, pack
from neuralmind.benchmark.backends.similarity import rankings
from neuralmind.benchmark.windows import Setup, Window


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    pieces = chunks(setup.corpus, setup.options["lines"])
    texts = [f"{chunk.path} {chunk.symbol}\n{chunk.source}" for chunk in pieces]
    for order in rankings(setup, texts, questions):
        ranking = [pieces[number] for number in order]
        yield [pack(ranking, budget) for budget in setup.budgets]
