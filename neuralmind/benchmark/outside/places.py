"""A ranking that goes deeper than a window's eight hits, as measures that others defined need."""

from collections.abc import Iterator, Sequence

from neuralmind.benchmark.backends.neuralmind import window_of
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.windows import Setup, Window
from neuralmind.index.encoder import Encoder
from neuralmind.search.engine import NeuralMind
from neuralmind.search.settings import Settings


def locate(setup: Setup, questions: Sequence[str]) -> Iterator[tuple[Window, list[Json]]]:
    """The window that a user gets; and its hits, followed by the engine's other candidates."""
    engine = NeuralMind(
        setup.corpus.root,
        Settings.from_mapping(setup.settings, where="manifests/configs.yaml"),
        index_dir=setup.index,
        encoder=Encoder(setup.encoder, setup.vectors, setup.threads),
        commit=setup.corpus.commit,
        lexical_fallback=False,
    )
    for question in questions:
        window = window_of(engine.query(question, setup.budgets[0]))
        candidates = engine.ranked(question, lambda _, ranking: [*ranking.hits, *ranking.others])
        units = [(candidate.document.path, candidate.unit) for candidate in candidates]
        yield (
            window,
            [
                {"path": path, "start": unit.start, "end": unit.end}
                | ({"function": unit.name} if unit.kind == "function" else {})
                for path, unit in units
            ],
        )
