"""Send every file."""

from collections.abc import Iterator, Sequence

from neuralmind.benchmark.windows import Setup, Window


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    for _ in questions:
        yield [Window(hits=None, whole=list(setup.corpus.texts))]
