"""The floor: eight files by a seeded draw, and a chunk of each."""

import hashlib
from collections.abc import Iterator, Sequence

from neuralmind.benchmark.backends.common.chunks import chunks, pack
from neuralmind.benchmark.windows import Setup, Window


def _lot(*parts: object) -> bytes:
    # Unlike `random.shuffle`, a hash draws the same on every Python version.
    return hashlib.sha256(ascii(parts).encode()).digest()


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    pieces = chunks(setup.corpus, setup.options["lines"])
    for question in questions:
        seed = _lot(setup.options["seed"], question)
        picks = {chunk.path: chunk for chunk in sorted(pieces, key=lambda c: _lot(seed, c.path, c.start))}
        ranking = sorted(picks.values(), key=lambda chunk: _lot(seed, chunk.path))
        yield [pack(ranking, budget) for budget in setup.budgets]
