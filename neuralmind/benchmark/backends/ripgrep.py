"""Grep for the question's keywords, and read the files with the most matching lines whole."""

from collections.abc import Iterator, Sequence

import numpy as np

from neuralmind.benchmark.backends.common.grep import keywords, matching_lines
from neuralmind.benchmark.backends.common.treatment import Treatment, relative
from neuralmind.benchmark.windows import Setup, Window


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    with setup.corpus.on_disk() as folder:
        for question in questions:
            found = matching_lines(folder, keywords(question))
            files = list(filter(setup.corpus.text, found))
            counts = relative(np.array([len(found[path]) for path in files], np.float64))
            order = Treatment(files, setup).order(counts, question)
            best = [files[at] for at in order[: setup.options["files"]]]
            yield [Window(hits=best, whole=best, matched=bool(best))]
