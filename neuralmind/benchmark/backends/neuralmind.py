"""The engine, through the same API that users call."""

from collections.abc import Iterator, Sequence

from neuralmind.benchmark.windows import Setup, Window
from neuralmind.index.encoder import Encoder
from neuralmind.search.engine import NeuralMind
from neuralmind.search.results import Result
from neuralmind.search.settings import Settings


def window_of(result: Result) -> Window:
    return Window(
        text=result.context,
        hits=[hit.path for hit in result.hits],
        quoted=[(span.path, span.start, span.end) for span in result.quoted],
        matched=result.matched,
        symbols=[hit.symbol for hit in result.hits],
    )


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
        yield [window_of(result) for result in engine.query_budgets(question, list(setup.budgets))]
