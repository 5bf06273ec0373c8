"""The engine, through the same API that users call."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from neuralmind.benchmark.windows import Hit, Setup, Window
from neuralmind.index.encoder import Encoder
from neuralmind.search.engine import NeuralMind
from neuralmind.search.results import Result
from neuralmind.search.settings import Settings


def window_of(result: Result) -> Window:
    return Window(
        text=result.context,
        hits=[Hit(hit.path, hit.start, hit.end, hit.symbol) for hit in result.hits],
        quoted=[(span.path, span.start, span.end) for span in result.quoted],
        matched=result.matched,
    )


def _ranking(engine: NeuralMind, question: str, depth: int) -> list[Hit]:
    """The hits, followed by the engine's other candidates."""
    found = engine.ranked(question, lambda _, ranking: [*ranking.hits, *ranking.others])[:depth]
    return [
        Hit(each.document.path, each.unit.start, each.unit.end, each.unit.name, each.unit.kind)
        for each in found
    ]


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
        results = engine.query_budgets(question, list(setup.budgets))
        ranking = _ranking(engine, question, setup.depth) if setup.depth else []
        yield [replace(window_of(result), ranking=ranking) for result in results]
