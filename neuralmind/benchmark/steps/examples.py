"""Gather the candidates of one corpus's dev questions, for fitting the ranker."""

import pickle
from itertools import groupby
from pathlib import Path

from neuralmind.benchmark.data.cases import read_cases
from neuralmind.benchmark.data.corpus import Corpus
from neuralmind.benchmark.files import read_json, write_file
from neuralmind.benchmark.steps.retrieve import VECTORS
from neuralmind.benchmark.training.fitting import Example, example
from neuralmind.index.encoder import Encoder
from neuralmind.search.engine import NeuralMind
from neuralmind.search.settings import Settings


def run(*, corpus: Path, cases: Path, assets: Path, index: Path, output: Path) -> None:
    encoder = Encoder(read_json(assets)["encoder"] or None, VECTORS, threads=1)
    dev = [case for case in read_cases(cases) if case.split == "dev"]
    examples: dict[bool, list[Example]] = {False: [], True: []}
    for commit, group in groupby(dev, key=lambda case: case.commit):
        root, asked = Corpus(corpus.parent, commit).root, list(group)
        for vectors, found in examples.items():
            mind = NeuralMind(
                root, Settings(vectors=vectors), index_dir=index.parent, encoder=encoder, commit=commit
            )
            found += [example(mind, case) for case in asked]
    write_file(output, pickle.dumps(examples))
