"""Whole chunks, in rank order."""

from collections.abc import Iterator, Sequence

from neuralmind.benchmark.backends.excerpts import chunk_at, windows
from neuralmind.benchmark.packers.repacking import repack
from neuralmind.benchmark.windows import Setup, Window


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    return repack(
        setup, questions, lambda _, hits: windows(setup, [chunk_at(setup.corpus, hit) for hit in hits])
    )
