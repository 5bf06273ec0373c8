"""The engine, through the same API that users call."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from neuralmind.benchmark.packers.results import place_of, window_of
from neuralmind.benchmark.windows import Hit, Setup, Window
from neuralmind.index.assets import sources_from_environment
from neuralmind.index.granite import Granite
from neuralmind.search.engine import NeuralMind
from neuralmind.search.settings import Settings

DEEP_VECTORS = "deep-vectors.db"  # beside the baselines' cache


def ranking_of(engine: NeuralMind, question: str, depth: int, limit: int | None = None) -> list[Hit]:
    """The hits, followed by the engine's other candidates."""
    found = engine.ranked(question, lambda _, ranking: [*ranking.hits, *ranking.others], limit=limit)[:depth]
    return [*map(place_of, found)]


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    """A backend's `options` are settings, which change the config's."""
    config = Settings.from_mapping(setup.settings, "manifests/configs.yaml")
    settings = Settings.from_mapping(setup.options, "manifests/backends.yaml", config)
    deep = (
        Granite(setup.vectors.with_name(DEEP_VECTORS), setup.threads, sources_from_environment())
        if settings.deep
        else None
    )
    engine = NeuralMind(
        setup.corpus.root,
        settings,
        index_dir=setup.index,
        commit=setup.corpus.commit,
        lexical_fallback=False,
        deep_encoder=deep,
        show_hidden=True,  # every arm gets the same files, whatever this machine's agents may read
    )
    for question in questions:
        results = engine.query_budgets(question, list(setup.budgets), limit=setup.limit)
        ranking = ranking_of(engine, question, setup.depth, setup.limit) if setup.depth else []
        yield [replace(window_of(result), ranking=ranking) for result in results]
