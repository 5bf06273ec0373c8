"""Ask one arm every case of one corpus, and keep its windows."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import asdict, replace
from functools import partial
from importlib import import_module
from pathlib import Path

from neuralmind.benchmark.arms.runner import Sitting, run, without
from neuralmind.benchmark.datasets.cases import Case, by_commit, read_cases
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.datasets.download import VECTORS, encoder_of
from neuralmind.benchmark.files import Json, read_lines, write_lines
from neuralmind.benchmark.windows import Answer, NotRun, Setup, Window, windows_of
from neuralmind.errors import InputError, NeuralMindError


def _timed(module: str, answer: Answer, setup: Setup, cases: Sequence[Case]) -> Iterator[Json]:
    started = time.perf_counter()
    for windows in answer(setup, [case.q for case in cases]):
        if not isinstance(windows, Sequence) or [isinstance(each, Window) for each in windows] != [
            True
        ] * len(setup.budgets):
            raise NeuralMindError(
                f"{module}: for each question, yield a list with one Window for each of setup.budgets."
            )
        seconds, stored = (
            time.perf_counter() - started,
            [asdict(replace(each, ranking=())) for each in windows],
        )
        # A ranking is long, and the same at every budget.
        yield {"seconds": seconds, "windows": stored, "ranking": [*map(asdict, windows[0].ranking)]}
        started = time.perf_counter()


def _largest_windows(run: Path) -> dict[str, Window]:
    rows = read_lines(run)
    if "not_run" in rows[0]:
        raise NotRun(rows[0]["not_run"])
    return {name: windows[max(windows)] for name, windows in windows_of(rows).items()}


def ask(
    *,
    corpus: Path,
    cases: Path,
    backend: Json,
    budgets: list[int],
    output: Path,
    settings: Json | None = None,
    depth: int = 0,
    assets: Path | None = None,
    index: Path | None = None,
    environment: Path | None = None,
    model: Path | None = None,
    threads: int = 1,
    limit: int | None = None,
    ranked: Path | None = None,
) -> None:
    """The first line of `output` gives the budgets, or else why the arm was not run."""
    module = import_module(backend["module"])
    if not hasattr(module, "answer") and not hasattr(module, "opened"):
        raise InputError(f"{backend['module']}: has no function answer(setup, questions). Add it.")
    prepared = {name: path for name, path in [("environment", environment), ("model", model)] if path}
    encoder = encoder_of(assets) if assets and "encoder" in backend["needs"] else None

    def sittings(held: ExitStack) -> Iterator[Sitting[Case, Json]]:
        answer, earlier = getattr(module, "answer", None), _largest_windows(ranked) if ranked else {}
        for commit, asked in by_commit(read_cases(cases)):
            tree, trace = Corpus(corpus.parent, commit), output.with_suffix(".trace")
            setup = Setup(tree, budgets, backend["options"], settings or {}, VECTORS, trace, encoder)
            setup = replace(
                setup,
                index=index and index.parent,
                threads=threads,
                depth=depth,
                prepared=prepared,
                limit=limit,
            )
            if ranked:
                setup = replace(setup, ranked={case.q: earlier[case.id] for case in asked})
            if "gold" in backend["needs"]:
                setup = replace(setup, gold={case.q: asdict(case) for case in asked})
            answer = answer or held.enter_context(module.opened(setup))
            arm = partial(_timed, backend["module"], answer, setup)
            yield Sitting(asked, {"": arm}, lambda case, reply: {"id": case.id} | reply)

    try:
        with ExitStack() as held:
            rows = [{"budgets": budgets}, *(without(row, "arm") for row in run(sittings(held)))]
    except NotRun as reason:
        rows = [{"not_run": str(reason)}]
    write_lines(output, rows)
