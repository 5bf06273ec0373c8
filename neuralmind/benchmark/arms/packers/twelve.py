"""The first twelve lines of each hit's body: a packer cut to fit the scorer of "answer shown"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from neuralmind.benchmark.arms.packers.repacking import repack
from neuralmind.benchmark.backends.common.chunks import Chunk, chunk_at, windows
from neuralmind.benchmark.measures.scoring import ENOUGH_LINES
from neuralmind.benchmark.windows import Hit, Setup, Window


def _head(setup: Setup, hit: Hit) -> Chunk:
    """Of the symbol that the hit starts in, so that a later piece of a long one stands for it too."""
    document = setup.corpus.document(hit.path)
    if not (unit := document.unit_at(hit.focus or hit.start or 1)):
        return chunk_at(setup.corpus, hit).head(ENOUGH_LINES)
    body = document.body_lines(unit)[:ENOUGH_LINES]
    return Chunk(hit.path, body[0], document.lines[body[0] - 1 : body[-1]], unit.name)


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    def pack(question: str, hits: Sequence[Hit]) -> list[Window]:
        heads = {(head.path, head.start): head for head in (_head(setup, hit) for hit in hits)}
        return [replace(each, ranking=hits) for each in windows(setup, list(heads.values()))]

    return repack(setup, questions, pack)
