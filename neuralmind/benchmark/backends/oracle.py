"""The ceiling: it is told the gold, names those files, and quotes the key lines and the gold symbols' bodies."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from neuralmind.benchmark.backends.common.chunks import Chunk, pack
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.windows import Hit, Setup, Window


def _chunks(setup: Setup, answers: Sequence[Json]) -> list[Chunk]:
    found = []
    for gold in answers:
        first, last = gold["lines"][0][0], gold["lines"][-1][0]
        found.append(
            Chunk(gold["path"], first, setup.corpus.lines(gold["path"])[first - 1 : last], gold["symbol"])
        )
    return sorted(found, key=lambda chunk: len(chunk.source))


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    for question in questions:
        case = setup.gold[question]
        quoted = _chunks(setup, case["key_lines"] + case["fix_lines"]) + _chunks(setup, case["answers"])
        files = [Chunk(path, 1, setup.corpus.lines(path)) for path in case["gold"]]
        symbols = [Hit(gold["path"], gold["start"], gold["end"], gold["symbol"]) for gold in case["answers"]]
        yield [
            replace(pack(quoted or files, budget, listed=files), ranking=symbols) for budget in setup.budgets
        ]
