"""Grep for the question's keywords, and read the files with the most matching lines whole."""

from collections.abc import Iterator, Sequence

from neuralmind.benchmark.backends.grep import keywords, matching_lines
from neuralmind.benchmark.windows import Setup, Window


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    with setup.corpus.on_disk() as folder:
        for question in questions:
            found = matching_lines(folder, keywords(question))
            files = sorted(filter(setup.corpus.text, found), key=lambda path: -len(found[path]))
            best = files[: setup.options["files"]]
            yield [Window(hits=best, whole=best, matched=bool(best))]
