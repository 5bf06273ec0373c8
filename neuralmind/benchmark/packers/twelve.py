"""The first twelve lines of each hit's body: a packer cut to fit the scorer of "answer shown"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from neuralmind.benchmark.backends.excerpts import Chunk, chunk_at, windows
from neuralmind.benchmark.measures.scoring import ENOUGH_LINES
from neuralmind.benchmark.packers.repacking import repack
from neuralmind.benchmark.windows import Hit, Setup, Window


def _head(setup: Setup, hit: Hit) -> Chunk:
    chunk, document = chunk_at(setup.corpus, hit), setup.corpus.document(hit.path)
    unit = document.unit_at(chunk.start)
    body = [n for n in (document.body_lines(unit) if unit else []) if chunk.start <= n <= chunk.end][
        :ENOUGH_LINES
    ]
    if not body:
        return chunk.head(ENOUGH_LINES)
    return replace(chunk, start=body[0], lines=document.lines[body[0] - 1 : body[-1]])


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    def pack(question: str, hits: Sequence[Hit]) -> list[Window]:
        return [replace(each, ranking=hits) for each in windows(setup, [_head(setup, hit) for hit in hits])]

    return repack(setup, questions, pack)
