"""How much longer a recall takes in a large store than in a small one, in one warm process."""

import sys
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.statistics import bootstrap_ratio
from neuralmind.benchmark.results import Results, Row
from neuralmind.benchmark.suites.memory.notes import fill, generate, moment, read_notes
from neuralmind.benchmark.suites.memory.retrievers import shared_encoder
from neuralmind.memory.collection import SCANNED
from neuralmind.memory.memories import Memories
from neuralmind.memory.parts import Parts
from neuralmind.memory.ranking import EMBEDDED_OLDER
from neuralmind.models.minilm import Encoder

SIZES = (1_000, 100_000)
ROUNDS = 20
WARM_UP = "Where does the worker keep its state?"
# Each shares words with thousands of the large store's notes, which is the costly case.
QUESTIONS = (
    "Who owns the {area} {part}?",
    "Why did the {area} {part} go down?",
    "How long does the nightly {area} job take in {region}?",
    "Is the {area} {part} affected by {fault}?",
    "Upgrade {library} in the {area} {part}, and tell the {team} team if its tests fail",
)


class ScaleResults(Results):
    SCHEMA = "memory_scale"

    sizes: list[int]
    scanned: int
    older: int
    rows: list[Row]


class _Unprimed(Encoder):
    """Only the vectors that every recall scans come from the shared cache. All else goes through the model."""

    def __init__(self, shared: Encoder, cache: Path) -> None:
        super().__init__(shared.folder, cache, threads=1)
        self._shared = shared

    def embed(self, texts: Sequence[str], max_tokens: int = 128) -> NDArray[np.float32]:
        return (
            self._shared.embed(texts, max_tokens)
            if len(texts) > EMBEDDED_OLDER
            else super().embed(texts, max_tokens)
        )


def questions(grammar: Json, rounds: int) -> list[str]:
    draw = Random("questions")
    return list(dict.fromkeys(fill(template, grammar["slots"], draw) for template in QUESTIONS * rounds))


def store(folder: Path, notes: Sequence[str]) -> Path:
    folder.mkdir()
    with (memories := Memories(folder)).batch():
        for position, note in enumerate(notes):
            memories.add(note, time=moment(position))
    return folder


def compare(name: str, small: Memories, large: Memories, asked: Sequence[str]) -> Row:
    """Each question is asked once of each store, turn about, so that both meet the same machine."""
    for memories in (small, large):
        memories.recall(WARM_UP)
    timed = [[_timed(memories, question) for memories in (small, large)] for question in asked]
    (few, _), (many, answered) = (zip(*side, strict=True) for side in zip(*timed, strict=True))
    print(
        f"{name}: median {1000 * median(few):.1f} ms and {1000 * median(many):.1f} ms of CPU", file=sys.stderr
    )
    return Row(
        name=name, ratio=bootstrap_ratio(np.array(many), np.array(few)), n=len(asked), answered=sum(answered)
    )


def _timed(memories: Memories, question: str) -> tuple[float, bool]:
    started = time.process_time()
    found = memories.recall(question)
    return time.process_time() - started, bool(found.memories)


def write_results(grammar: Path, assets: Path, out: Path) -> None:
    templates, shared = read_notes(grammar), shared_encoder(assets)
    notes, rows = generate(templates, SIZES[1]), []
    with TemporaryDirectory() as scratch:
        roots = [store(Path(scratch, str(size)), notes[:size]) for size in SIZES]
        for name, parts in {"default": Parts(), "keywords only": Parts(vectors=False)}.items():
            small, large = (
                Memories(root, parts, encoder=_Unprimed(shared, root / "vectors.db")) for root in roots
            )
            rows.append(compare(name, small, large, questions(templates, ROUNDS)))
    ScaleResults(sizes=list(SIZES), scanned=SCANNED, older=EMBEDDED_OLDER, rows=rows).write(out)
