"""The steps of fitting the ranker: gather the candidates of dev questions, then write the weights."""

import pickle
from pathlib import Path

from neuralmind.benchmark.data.cases import by_commit, read_cases
from neuralmind.benchmark.data.corpus import Corpus
from neuralmind.benchmark.data.fetching import VECTORS
from neuralmind.benchmark.files import Json, read_json, write_file
from neuralmind.benchmark.training.fitting import Example, example, weights_module
from neuralmind.index.encoder import Encoder
from neuralmind.search.engine import NeuralMind
from neuralmind.search.settings import Settings


def gather(*, corpus: Path, cases: Path, assets: Path, index: Path, output: Path) -> None:
    encoder = Encoder(read_json(assets)["encoder"] or None, VECTORS, threads=1)
    dev = [case for case in read_cases(cases) if case.split == "dev"]
    examples: dict[bool, list[Example]] = {False: [], True: []}
    for commit, asked in by_commit(dev):
        root = Corpus(corpus.parent, commit).root
        for vectors, found in examples.items():
            mind = NeuralMind(
                root, Settings(vectors=vectors), index_dir=index.parent, encoder=encoder, commit=commit
            )
            found += [example(mind, case) for case in asked]
    write_file(output, pickle.dumps(examples))


def fit(*, examples: list[Path], plan: Json, output: Path) -> None:
    gathered = [pickle.loads(path.read_bytes()) for path in examples]
    lexical, hybrid = ([each for corpus in gathered for each in corpus[vectors]] for vectors in (False, True))
    write_file(output, weights_module(lexical, hybrid, plan))
