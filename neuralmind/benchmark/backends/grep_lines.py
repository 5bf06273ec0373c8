"""What a good agent does: grep, prefer places where rare keywords meet, and read only around those."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import Stemmer

from neuralmind.benchmark.backends.common.chunks import Chunk, windows
from neuralmind.benchmark.backends.common.grep import keywords, matching_lines
from neuralmind.benchmark.backends.common.treatment import Treatment, relative
from neuralmind.benchmark.windows import Setup, Window

# An agent that sees `def name` among the matches goes there first.
_DEFINITION = re.compile(r"\s*(?:\w+\s+){0,2}(?:def|class|func|fn|function|struct|type|interface|enum)\s")
_MAX_PLACES = 60


def _stem(word: str) -> str:
    """As one greps for "redirect" to find "redirects" too."""
    stem = str(Stemmer.Stemmer("english").stemWord(word)).removesuffix("i")
    return stem if word.isalpha() and len(stem) > 3 and word.startswith(stem) else word


def _places(setup: Setup, folder: Path, question: str) -> list[Chunk]:
    words = list(dict.fromkeys(map(_stem, keywords(question))))
    found = {
        path: numbers for path, numbers in matching_lines(folder, words).items() if setup.corpus.text(path)
    }
    lines = {path: setup.corpus.lines(path) for path in found}
    held = {
        (path, n): {
            word for word in words if word in lines[path][n - 1].lower() or word in lines[path][n - 1]
        }
        for path, numbers in found.items()
        for n in numbers
        if n <= len(lines[path])
    }
    counts = Counter(word for each in held.values() for word in each)
    idf = {word: math.log(1 + len(held) / count) for word, count in counts.items()}
    before, after = setup.options["before"], setup.options["after"]

    def promise(place: tuple[str, int]) -> float:
        path, n = place
        near = found[path][bisect_left(found[path], n - before) : bisect_right(found[path], n + after)]
        around = {word for number in near for word in held.get((path, number), ())}
        weight = 1.0 if _DEFINITION.match(lines[path][n - 1]) else 0.25
        here = math.fsum(idf[word] for word in held[place])
        return round(math.fsum(idf[word] for word in around) + weight * here, 6)

    chosen: list[Chunk] = []
    matches, treatment = list(held), Treatment([path for path, _ in held], setup)
    for at in treatment.order(relative(np.array([*map(promise, matches)])), question):
        path, n = matches[at]
        start, end = max(1, n - before), n + after
        if not any(chunk.path == path and start <= chunk.end and chunk.start <= end for chunk in chosen):
            chosen.append(Chunk(path, start, lines[path][start - 1 : end], focus=n))
            if len(chosen) == _MAX_PLACES:
                break
    return chosen


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    with setup.corpus.on_disk() as folder:
        for question in questions:
            yield windows(setup, _places(setup, folder, question))
