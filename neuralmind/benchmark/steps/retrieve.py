"""Ask one backend every question of one corpus."""

import time
from collections.abc import Iterator
from dataclasses import asdict, replace
from importlib import import_module
from itertools import groupby
from pathlib import Path

from neuralmind.benchmark.data.corpus import Corpus
from neuralmind.benchmark.files import Json, read_json, read_lines, write_lines
from neuralmind.benchmark.windows import NotRun, Setup
from neuralmind.errors import NeuralMindError
from neuralmind.index.assets import encoder_folder, sources_from_environment

VECTORS = Path("work/vectors.db")


def _ask(backend: Json, setup: Setup, cases: list[Json]) -> Iterator[Json]:
    if "gold" in backend["needs"]:
        setup = replace(setup, gold={case["q"]: case for case in cases})
    answers = import_module(backend["module"]).answer(setup, [case["q"] for case in cases])
    started = time.perf_counter()
    for case, windows in zip(cases, answers, strict=True):
        seconds = time.perf_counter() - started
        if len(windows) != len(setup.budgets):
            raise NeuralMindError(f"{backend['module']}: yield one window for each of setup.budgets.")
        yield {"id": case["id"], "seconds": seconds, "windows": [asdict(window) for window in windows]}
        started = time.perf_counter()


def run(
    *,
    corpus: Path,
    cases: Path,
    backend: Json,
    settings: Json,
    budgets: Json,
    assets: Path,
    index: Path | None,
    threads: int,
    output: Path,
) -> None:
    encoder = None
    if "encoder" in backend["needs"]:
        named = read_json(assets)["encoder"]
        encoder = encoder_folder(sources_from_environment(), Path(named) if named else None)
    sizes = budgets["budgets"] if backend["budgeted"] else [budgets["budget"]]
    rows: list[Json] = []
    try:
        for commit, group in groupby(read_lines(cases), key=lambda case: case["commit"]):
            setup = Setup(
                Corpus(corpus.parent, commit),
                sizes,
                backend["options"],
                settings,
                VECTORS,
                trace=output.with_suffix(".trace"),
                encoder=encoder,
                index=index.parent if index else None,
                threads=threads,
            )
            rows += _ask(backend, setup, list(group))
    except NotRun as reason:
        write_lines(output, [{"not_run": str(reason)}])
    else:
        write_lines(output, [{"budgets": sizes}, *rows])
