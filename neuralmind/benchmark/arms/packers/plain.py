"""Whole chunks, in rank order."""

from collections.abc import Iterator, Sequence

from neuralmind.benchmark.arms.packers.repacking import repack
from neuralmind.benchmark.backends.common.chunks import chunk_at, windows
from neuralmind.benchmark.windows import Setup, Window


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    return repack(
        setup, questions, lambda _, hits: windows(setup, [chunk_at(setup.corpus, hit) for hit in hits])
    )
