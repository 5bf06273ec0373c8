"""Fit the ranker on the gathered candidates, and write its weights as a module."""

import pickle
from pathlib import Path

from neuralmind.benchmark.files import Json, write_file
from neuralmind.benchmark.training.fitting import weights_module


def run(*, examples: list[Path], plan: Json, output: Path) -> None:
    gathered = [pickle.loads(path.read_bytes()) for path in examples]
    lexical, hybrid = ([each for corpus in gathered for each in corpus[vectors]] for vectors in (False, True))
    write_file(output, weights_module(lexical, hybrid, plan))
