"""The arms of the memory benchmarks. Each reads the same store, and lays out what it finds the same way."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from datetime import datetime
from pathlib import Path
from typing import Protocol

import numpy as np

from neuralmind.benchmark.backends.common.okapi import Okapi
from neuralmind.benchmark.files import read_json
from neuralmind.benchmark.measures.counting import count_tokens
from neuralmind.index.tokenizer import question_terms, terms
from neuralmind.memory.memories import Memories
from neuralmind.memory.parts import Parts
from neuralmind.memory.payload import Recall, pack
from neuralmind.memory.record import Memory
from neuralmind.models.minilm import Encoder

OURS, BM25, VECTORS = "ours", "bm25", "vectors"
ABLATIONS = {f"no-{part.name}": Parts(**{part.name: False}) for part in fields(Parts)}
# Within one question of a grid's best on LoCoMo's tuning conversations, and in the middle of its plateau.
K1, B = 0.9, 0.3

Order = Callable[[str], list[int]]


class Retriever(Protocol):
    def __call__(self, question: str, budget: int, limit: int | None = None) -> Recall: ...


def shared_encoder(assets: Path) -> Encoder:
    """The run's encoder, from the `assets` rule's output, on the cache that every rule shares."""
    return Encoder(read_json(assets)["encoder"] or None, Path("work/vectors.db"), threads=1)


def retriever(name: str, memories: Memories, encoder: Encoder) -> Retriever:
    """`name` is ours, bm25, vectors, or no-PART. A baseline has no notion of history, quarantine or skills."""
    if name not in (BM25, VECTORS):
        parts = Parts() if name == OURS else ABLATIONS[name]
        ours = Memories(memories.root, parts, encoder=encoder)
        return lambda question, budget, limit=None: ours.recall(question, budget, limit=limit)
    stored = [plainly(memory) for memory in memories.list(retired=True)]
    order = bm25(stored) if name == BM25 else nearest(stored, encoder)
    return lambda question, budget, limit=None: pack(
        (stored[place] for place in order(question)), budget, count_tokens, limit
    )


def plainly(memory: Memory) -> Memory:
    """As a plain list of notes would hold it: with its date, and no flag."""
    text = f"{memory.searched}\n{memory.text}" if memory.description else memory.searched
    return Memory(memory.id, text, time=memory.time)


def bm25(stored: Sequence[Memory], k1: float = K1, b: float = B) -> Order:
    """Okapi BM25, stemmed, without question words. Each text carries its date in words, which questions use."""
    index = Okapi([terms(f"{datetime.fromisoformat(m.time):%-d %B %Y} {m.text}") for m in stored], k1, b)

    def order(question: str) -> list[int]:
        scores = index.scores(list(dict.fromkeys(question_terms(question))))
        return _newest_first_among_equals(scores)[: np.count_nonzero(scores)]

    return order


def nearest(stored: Sequence[Memory], encoder: Encoder) -> Order:
    """By the cosine of the same encoder's vectors, over every memory."""
    vectors = encoder.embed([memory.text for memory in stored]).astype(np.float64)
    return lambda question: _newest_first_among_equals(vectors @ encoder.embed([question])[0])


def _newest_first_among_equals(scores: np.ndarray) -> list[int]:
    # Vectors differ by 1e-7 between processors, so scores this close count as a tie.
    return list(np.argsort(scores.round(4), kind="stable")[::-1].tolist())
