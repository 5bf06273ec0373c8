"""BM25 over whole source files, and then over the functions of the best of them.

Tests and docs are left out, as they are from SWE-bench's own BM25 retrieval.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from neuralmind.benchmark.backends.common.chunks import Chunk, pack
from neuralmind.benchmark.backends.common.okapi import Okapi
from neuralmind.benchmark.datasets.git import Repository
from neuralmind.benchmark.windows import MAX_HITS, Setup, Window
from neuralmind.index.files.classify import role_of
from neuralmind.index.tokenizer import question_terms, terms
from neuralmind.util.encoding import decode

REMEMBERED_FILES = 5000  # neighbouring commits share nearly all of theirs


@lru_cache(maxsize=1)
def _repo(root: Path) -> Repository:
    return Repository(root)


@lru_cache(maxsize=REMEMBERED_FILES)
def _file_terms(root: Path, path: str, blob: str) -> list[str]:
    return terms(f"{path} {decode(_repo(root).read(blob))}")


def _best_first(index: Okapi, question: str) -> list[int]:
    scores = index.scores(question_terms(question)).round(6)
    return [at for at in np.argsort(-scores, kind="stable").tolist() if scores[at]]


def _functions(setup: Setup, path: str) -> Iterator[Chunk]:
    document = setup.corpus.document(path)
    for unit in document.units:
        if unit.kind == "function":
            yield Chunk(path, unit.start, document.lines[unit.start - 1 : unit.end], unit.name)


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    root, blobs, suffixes = setup.corpus.root, setup.corpus.blobs, tuple(setup.options.get("suffixes", [""]))
    paths = [path for path in sorted(blobs) if path.endswith(suffixes) and role_of(path) == "code"]
    files = Okapi([_file_terms(root, path, blobs[path][1]) for path in paths])
    for question in questions:
        best = [paths[at] for at in _best_first(files, question)[:MAX_HITS]]
        functions = [chunk for path in best for chunk in _functions(setup, path)]
        ranking = [
            functions[at] for at in _best_first(Okapi([terms(c.passage) for c in functions]), question)
        ]
        listed = [next((c for c in ranking if c.path == path), Chunk(path, 1, [])) for path in best]
        places = [chunk.place("function") for chunk in ranking[: setup.depth]]
        yield [
            replace(pack(ranking or listed, budget, listed=listed), ranking=places)
            for budget in setup.budgets
        ]
