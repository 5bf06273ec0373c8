"""BM25 as Lucene computes it, by `bm25s`."""

from collections.abc import Sequence

import bm25s
import numpy as np
from numpy.typing import NDArray


class Okapi:
    def __init__(self, documents: Sequence[list[str]], k1: float = 1.2, b: float = 0.75) -> None:
        self._size, self._index = len(documents), None
        if any(documents):
            self._index = bm25s.BM25(k1=k1, b=b, method="lucene", dtype="float64", backend="numpy")
            self._index.index(list(documents), show_progress=False)

    def scores(self, terms: Sequence[str]) -> NDArray[np.float64]:
        """A term counts each time that it is given."""
        if not self._index or not (known := self._index.get_tokens_ids(list(terms))):
            return np.zeros(self._size)
        return np.asarray(self._index.get_scores_from_ids(known), np.float64)
