"""The lines of a question's candidates, as arrays: their words, their shapes, and the units that they lead to."""

import re
from collections.abc import Sequence
from itertools import chain
from operator import not_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from neuralmind.index.analyzer import term_hash, word_hashes
from neuralmind.index.parse.document import CODE
from neuralmind.index.snapshot import Numbers, Snapshot, per_snapshot
from neuralmind.index.tokenizer import words
from neuralmind.search.context.links import Links
from neuralmind.search.retrieve.bm25 import Mask, Scores
from neuralmind.util.arrays import highest, is_among

MAX_UNIT_LINES, MAX_READ_CHARS = 4000, 300
LONG_LINE_WORDS = 12
# Each pattern starts with plain characters, which `re` finds quickly. So a line is searched with a \n before it.
_SHAPES = {
    "is_condition": r"\n(?:\} *)?(?:if|elif|elsif|else if|unless|while|switch|match|guard)\b| (?:if|unless|\?) ",
    "is_case": r"=>|->|\n(?:case|when)\b",
    "returns": r"\n(?:return|raise|throw|yield)\b",
    "is_call": r"\((?:(?<=\w.)|(?<=\w[!?].))",
    "compares": r"==|!=|<=|>=| [<>] ",
    "has_string": r"[\"'`]",
    "has_number": r"\d(?<![\w.\[-].)",
    "is_item": r",$",
    "is_import": r"\n(?:import|from|use|using|require|#include|package)\b",
}
_SEARCHES = [re.compile(pattern).search for pattern in _SHAPES.values()]
SHAPES = (*_SHAPES, "is_bare", "length", "is_comment", "is_heading", "is_parameter")


class _Unit(NamedTuple):
    numbers: Numbers
    shapes: NDArray[np.float32]
    terms: NDArray[np.uint64]  # hashes, line after line
    counts: Numbers  # of terms on each line


@per_snapshot
def _read(snapshot: Snapshot, unit: int) -> _Unit:
    document, number = snapshot.locate(unit)
    own = document.units[number]
    numbers = document.own_lines(number)[:MAX_UNIT_LINES] or [own.start]
    texts = ["\n" + document.lines[n - 1][: 2 * MAX_READ_CHARS].strip()[:MAX_READ_CHARS] for n in numbers]
    found, is_code = [*map(words, texts)], [document.marks[n - 1] == CODE for n in numbers]
    hashes = [dict.fromkeys(chain.from_iterable(map(word_hashes, each))) for each in found]
    code = [text if wanted and each else "" for text, wanted, each in zip(texts, is_code, found, strict=True)]
    signature = range(own.line + 1, own.body if own.kind == "function" else 0)
    columns = chain(
        *(map(bool, map(search, code)) for search in _SEARCHES),
        map(not_, found),
        [min(len(each) / LONG_LINE_WORDS, 1) * wanted for each, wanted in zip(found, is_code, strict=True)],
        map(not_, is_code),
        [n == own.line for n in numbers],
        [n in signature for n in numbers],
    )
    return _Unit(
        np.array(numbers),
        np.fromiter(columns, np.float32).reshape(len(SHAPES), -1).T,
        np.fromiter(chain.from_iterable(hashes), np.uint64),
        np.array([*map(len, hashes)]),
    )


class Lines:
    """Each line stands once, with the first of the units that holds it."""

    def __init__(self, snapshot: Snapshot, units: Numbers, links: Links) -> None:
        read = [_read(snapshot, unit) for unit in units.tolist()]
        owners = np.repeat(np.arange(len(read)), [len(each.numbers) for each in read])
        numbers = np.concatenate([each.numbers for each in read])
        places, first = np.unique(
            snapshot.file_of[units[owners]].astype(np.int64) << 32 | numbers, return_index=True
        )
        kept = np.zeros(len(numbers), np.bool_)
        kept[first] = True
        positions = np.cumsum(kept) - 1

        self.units, self.owners, self.numbers = units, owners[kept], numbers[kept]
        self.size = len(self.numbers)
        self.files = np.unique(snapshot.file_of[units], return_inverse=True)[1][
            self.owners
        ]  # numbered from 0
        self.shapes = np.concatenate([each.shapes for each in read])[kept]
        # A row for each term of each line: the line, and the term's place in `vocabulary`.
        holders = np.repeat(np.arange(len(numbers)), np.concatenate([each.counts for each in read]))
        terms = np.concatenate([each.terms for each in read])[kept[holders]]
        self.holders = positions[holders[kept[holders]]]
        self.vocabulary, self.terms = np.unique(terms, return_inverse=True)
        self.rarity = np.log(self.size / np.bincount(self.terms, minlength=1).clip(1)) / np.log(self.size + 1)

        # A row for each edge from one of these lines to one of these units.
        edges, owner_of = links.edges, np.full(snapshot.size, -1)
        owner_of[units] = np.arange(len(units))
        starts = snapshot.file_of[edges.source].astype(np.int64) << 32 | edges.line
        at = np.searchsorted(places, starts).clip(max=len(places) - 1)
        inside = (places[at] == starts) & (owner_of[edges.target] >= 0)
        self.sources, self.targets = positions[first[at[inside]]], owner_of[edges.target[inside]]
        self.kinds, self.strengths = edges.kind[inside], links.strength[inside]

    def weights_of(self, terms: Sequence[str], weights: Sequence[float]) -> Scores:
        """A weight for each term of the vocabulary, which is 0 unless given."""
        found = np.zeros(len(self.vocabulary))
        hashes = np.array([*map(term_hash, terms)], np.uint64)
        known = is_among(hashes, self.vocabulary)
        found[np.searchsorted(self.vocabulary, hashes[known])] = np.asarray(weights, np.float64)[known]
        return found

    def total(self, values: Scores) -> Scores:
        """Each line's sum of a value for each of its terms."""
        return np.bincount(self.holders, values, self.size).astype(np.float64)

    def most(self, values: Scores) -> Scores:
        return highest(self.holders, values, self.size)

    def best_in_unit(self, values: Scores) -> Scores:
        """For each unit, the highest value of its lines."""
        return highest(self.owners, values, len(self.units))

    def leading_to(self, worth: Scores, wanted: Mask | bool = True) -> Scores:
        """For each line, the highest worth of a unit that it calls or uses."""
        return highest(self.sources, worth[self.targets] * self.strengths * wanted, self.size)

    def reached_from(self, values: Scores) -> Scores:
        """For each unit, the highest value of a line that calls or uses it."""
        return highest(self.targets, values[self.sources] * self.strengths, len(self.units))

    def around(self, values: Scores, reach: int = 3) -> Scores:
        """What the lines above and below have, within the same unit. Nearer ones count more."""
        found = np.zeros(self.size)
        for step in range(1, reach + 1):
            same = self.owners[step:] == self.owners[:-step]
            found[step:] += same * values[:-step] / step
            found[:-step] += same * values[step:] / step
        return found / 2
