"""The engine, through the same API that users call."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from neuralmind.benchmark.packers.results import place_of, window_of
from neuralmind.benchmark.windows import Hit, Setup, Window
from neuralmind.index.encoder import Encoder
from neuralmind.search.engine import NeuralMind
from neuralmind.search.settings import Settings


def ranking_of(engine: NeuralMind, question: str, depth: int, limit: int | None = None) -> list[Hit]:
    """The hits, followed by the engine's other candidates."""
    found = engine.ranked(question, lambda _, ranking: [*ranking.hits, *ranking.others], limit=limit)[:depth]
    return [*map(place_of, found)]


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    engine = NeuralMind(
        setup.corpus.root,
        Settings.from_mapping(setup.settings, where="manifests/configs.yaml"),
        index_dir=setup.index,
        encoder=Encoder(setup.encoder, setup.vectors, setup.threads),
        commit=setup.corpus.commit,
        lexical_fallback=False,
    )
    for question in questions:
        results = engine.query_budgets(question, list(setup.budgets), limit=setup.limit)
        ranking = ranking_of(engine, question, setup.depth, setup.limit) if setup.depth else []
        yield [replace(window_of(result), ranking=ranking) for result in results]
