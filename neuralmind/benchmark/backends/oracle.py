"""The ceiling: it is told the gold, names those files, and quotes the gold symbols' bodies."""

from collections.abc import Iterator, Sequence

from neuralmind.benchmark.backends.excerpts import Chunk, pack
from neuralmind.benchmark.windows import Setup, Window


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    for question in questions:
        case = setup.gold[question]
        bodies = []
        for gold in case["answers"]:
            first, last = gold["lines"][0][0], gold["lines"][-1][0]
            lines = setup.corpus.lines(gold["path"])[first - 1 : last]
            bodies.append(Chunk(gold["path"], first, lines, gold["symbol"]))
        files = [Chunk(path, 1, setup.corpus.lines(path)) for path in case["gold"]]
        bodies.sort(key=lambda chunk: len(chunk.source))
        yield [pack(bodies or files, budget, listed=files) for budget in setup.budgets]
