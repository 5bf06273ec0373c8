"""Okapi BM25 over whole source files, and then over the functions of the best of them.

Tests and docs are left out, as they are from SWE-bench's own BM25 retrieval.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from neuralmind.benchmark.backends.excerpts import Chunk, pack
from neuralmind.benchmark.data.git import Repository
from neuralmind.benchmark.windows import MAX_HITS, Setup, Window
from neuralmind.index.chunking import parse
from neuralmind.index.decoding import decode
from neuralmind.index.roles import role_of
from neuralmind.index.terms import question_terms, word_terms, words

K1, B = 1.2, 0.75
REMEMBERED_FILES = 5000  # neighbouring commits share nearly all of theirs


def _counts(text: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for word, times in Counter(words(text)).items():
        for term in word_terms(word):
            counts[term] += times
    return counts


@lru_cache(maxsize=1)
def _repo(root: Path) -> Repository:
    return Repository(root)


@lru_cache(maxsize=REMEMBERED_FILES)
def _file_counts(root: Path, path: str, blob: str) -> Counter[str]:
    return _counts(f"{path} {decode(_repo(root).read(blob))}")


def _scores(documents: Sequence[Counter[str]], question: str) -> list[float]:
    """A word counts each time that the question has it, as in Lucene."""
    lengths = [document.total() for document in documents]
    average = sum(lengths) / max(1, len(lengths)) or 1
    scores = [0.0] * len(documents)
    for term, asked in Counter(question_terms(question)).items():
        holders = [(at, document[term]) for at, document in enumerate(documents) if term in document]
        rarity = math.log(1 + (len(documents) - len(holders) + 0.5) / (len(holders) + 0.5))
        for at, times in holders:
            scores[at] += (
                asked * rarity * times * (K1 + 1) / (times + K1 * (1 - B + B * lengths[at] / average))
            )
    return scores


def _best_first(scores: Sequence[float]) -> list[int]:
    return sorted((at for at, score in enumerate(scores) if score), key=lambda at: -round(scores[at], 6))


def _functions(setup: Setup, path: str) -> Iterator[Chunk]:
    document = parse(path, setup.corpus.text(path) or "")
    for unit in document.units:
        if unit.kind == "function":
            yield Chunk(path, unit.start, document.lines[unit.start - 1 : unit.end], unit.name)


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    root = setup.corpus.root
    blobs = setup.corpus.blobs
    paths = [path for path in sorted(blobs) if path.endswith(".py") and role_of(path) == "code"]
    documents = [_file_counts(root, path, blobs[path][1]) for path in paths]
    for question in questions:
        best = [paths[at] for at in _best_first(_scores(documents, question))[:MAX_HITS]]
        functions = [chunk for path in best for chunk in _functions(setup, path)]
        scores = _scores([_counts(f"{c.path} {c.symbol} {c.source}") for c in functions], question)
        ranking = [functions[at] for at in _best_first(scores)]
        listed = [next((c for c in ranking if c.path == path), Chunk(path, 1, [])) for path in best]
        places = [chunk.place("function") for chunk in ranking[: setup.depth]]
        yield [
            replace(pack(ranking or listed, budget, listed=listed), ranking=places)
            for budget in setup.budgets
        ]
