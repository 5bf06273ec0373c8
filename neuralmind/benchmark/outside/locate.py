"""Ask one arm every question of one corpus, and keep its ranked `places` beside each window."""

from dataclasses import asdict
from importlib import import_module
from itertools import groupby
from pathlib import Path

from neuralmind.benchmark.data.corpus import Corpus
from neuralmind.benchmark.files import Json, read_json, read_lines, write_lines
from neuralmind.benchmark.steps.retrieve import VECTORS
from neuralmind.benchmark.windows import Setup
from neuralmind.index.assets import encoder_folder, sources_from_environment

KEPT_PLACES = 100


def run(
    *,
    corpus: Path,
    cases: Path,
    module: str,
    settings: Json,
    budgets: Json,
    assets: Path,
    index: Path | None,
    output: Path,
) -> None:
    """`module` has `locate`, which yields a window and the places for each question."""
    encoder = encoder_folder(sources_from_environment(), read_json(assets)["encoder"] or None)
    sizes, trace, folder = [budgets["budget"]], output.with_suffix(".trace"), index.parent if index else None
    rows = []
    for commit, group in groupby(read_lines(cases), key=lambda case: case["commit"]):
        asked = list(group)
        setup = Setup(Corpus(corpus.parent, commit), sizes, {}, settings, VECTORS, trace, encoder, folder)
        answers = import_module(module).locate(setup, [case["q"] for case in asked])
        for case, (window, places) in zip(asked, answers, strict=True):
            rows.append({"id": case["id"], "windows": [asdict(window)], "places": places[:KEPT_PLACES]})
    write_lines(output, [{"budgets": sizes}, *rows])
