"""What the encoder reads of a unit."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from neuralmind.index.document import CODE, DEFINITIONS, Document
from neuralmind.index.terms import pieces, words
from neuralmind.index.view import View

PASSAGE_TOKENS = 96
QUESTION_TOKENS = 128
TABLE_UNITS = 200
_SYNTAX = frozenset(
    """self cls this def return if else elif for in is not and or none null nil true false let var const func fn
    function pub public private static final new void str int bool string optional mut err t""".split()  # noqa: SIM905
)
# Where a docstring stops describing and starts listing.
_LISTING = re.compile(r"\s(?::param|:rtype|:return|Args:|Parameters -|@param|\.\. version|>>>)")


def is_embedded(view: View) -> NDArray[np.bool_]:
    """Translations and long tables are most of many trees, and have no meaning as prose."""
    tables = view.with_role("data") & (np.diff(view.first_unit) > TABLE_UNITS)
    embedded: NDArray[np.bool_] = ~(tables | view.with_role("translation"))[view.file_of]
    return embedded


@lru_cache(maxsize=100_000)
def _spoken_word(word: str) -> list[str]:
    return pieces(word) if word.isascii() else [word]


def _spoken(text: str) -> Iterator[str]:
    return chain.from_iterable(map(_spoken_word, words(text)))


def passage(document: Document, number: int) -> str:
    """Its name and summary, then its words. The encoder was trained on prose, so syntax is left out."""
    unit = document.units[number]
    own = document.own_lines(number)[:60]
    if unit.kind == "section":
        return " ".join(" ".join(document.lines[n - 1][:400] for n in own).split())
    summary = _LISTING.split(unit.doc, 1)[0][:240]
    in_body = unit.kind in DEFINITIONS
    first_code = next((n for n in own if n >= unit.body and document.marks[n - 1] == CODE), unit.end + 1)
    lines = [document.lines[n - 1][:400] for n in own if not in_body or n >= first_code]
    body = [word for word in dict.fromkeys(_spoken(" ".join(lines))) if word not in _SYNTAX]
    name = " ".join(_spoken(unit.name or document.path.rpartition("/")[2]))
    return f"{name}: {summary} {' '.join(body)}"
