"""The table of word vectors that ships with the package. docs/ranking.md has its data and method.

Its values are integers, small enough that a float holds their sums exactly. So the order in which a processor adds
them changes nothing.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from neuralmind.errors import NeuralMindError
from neuralmind.index.analyzer import FIELDS, term_hash
from neuralmind.index.tokenizer import question_terms

FILE = Path(__file__).with_name("static_embeddings.npy")
SHA256 = "f171ed57c6c5bacca65bff7040196f6a529c5f411d394f0b822264562a624cf4"
LENGTH = 256  # of every vector, so a dot product over its square is a cosine
ROWS_AT_ONCE = 512
_FIELD_BITS = 1 << np.arange(len(FIELDS), dtype=np.uint8)

Vectors = NDArray[np.int8]
Rows = NDArray[np.uint16]


class Bags(NamedTuple):
    """A bag of words for each of some units: the rows of the table that the unit's words have."""

    starts: NDArray[np.uint32]  # where each unit's words begin, and where the last one's end
    rows: Rows
    fields: NDArray[np.uint8]  # a bit for each of FIELDS that holds the word

    def to_bytes(self) -> bytes:
        return b"".join(part.tobytes() for part in self)

    @classmethod
    def from_bytes(cls, data: bytes, size: int) -> "Bags":
        starts = np.frombuffer(data, np.uint32, size + 1)
        rows = np.frombuffer(data, np.uint16, int(starts[-1]), starts.nbytes)
        return cls(starts, rows, np.frombuffer(data, np.uint8, offset=starts.nbytes + rows.nbytes))

    @classmethod
    def picked(cls, units: Sequence[tuple["Bags", int]]) -> "Bags":
        """Gather the bags of some units. Each is given as its file's bags and its number in that file."""
        spans = [(bags, slice(*bags.starts[number : number + 2].tolist())) for bags, number in units]
        return cls(
            np.cumsum([0, *(span.stop - span.start for _, span in spans)], dtype=np.uint32),
            np.frombuffer(b"".join(bags.rows[span].data for bags, span in spans), np.uint16),
            np.frombuffer(b"".join(bags.fields[span].data for bags, span in spans), np.uint8),
        )


class EmbeddingTable(NamedTuple):
    """The static embeddings, with a row for each word."""

    terms: NDArray[np.uint64]  # hashes, ascending
    vectors: Vectors
    in_question: NDArray[np.uint8]  # the word's weight there
    in_code: NDArray[np.uint8]
    by_fields: NDArray[np.uint8]  # what multiplies `in_code`, for each value of a bag's `fields`

    def find(self, hashes: NDArray[np.uint64]) -> tuple[Rows, NDArray[np.bool_]]:
        """Return the rows of the terms that the table has, and a mask that says which terms those are."""
        rows = np.minimum(np.searchsorted(self.terms, hashes), len(self.terms) - 1)
        known = self.terms[rows] == hashes
        return rows[known].astype(np.uint16), known

    def bags(
        self, hashes: NDArray[np.uint64], units: NDArray[np.uint32], counts: NDArray[np.uint8], size: int
    ) -> Bags:
        """Build the bags of `size` units from their postings, which must be in the order of the units."""
        rows, known = self.find(hashes)
        starts = np.searchsorted(units[known], np.arange(size + 1)).astype(np.uint32)
        return Bags(starts, rows, (counts[known] > 0) @ _FIELD_BITS)

    def of_units(self, bags: Bags) -> Vectors:
        """Each unit's vector: the weighted sum of its distinct words."""
        starts, size = bags.starts.tolist(), len(bags.starts) - 1
        weights = self.in_code[bags.rows].astype(np.float64) * self.by_fields[bags.fields]
        sums = np.empty((size, self.vectors.shape[1]))
        # Not a product of matrices: its library starts threads, which fight the parsers for the cores.
        for unit, (start, end) in enumerate(pairwise(starts)):
            np.dot(weights[start:end], self.vectors.take(bags.rows[start:end], axis=0), out=sums[unit])
        return normalised(sums)

    def of_question(self, rows: Rows) -> Vectors:
        return normalised(self._sum(rows)[None]).ravel()

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A vector of length 1 for each piece of prose, or of zeros if the table has none of its words."""
        hashed = cache(term_hash)
        words = (np.fromiter(map(hashed, {*question_terms(text)}), np.uint64) for text in texts)
        sums = [self._sum(self.find(hashes)[0]) for hashes in words]
        return (normalised(np.reshape(sums, (len(texts), self.vectors.shape[1]))) / LENGTH).astype(np.float32)

    def _sum(self, rows: Rows) -> NDArray[np.float64]:
        total: NDArray[np.float64] = self.in_question[rows].astype(np.float64) @ self.vectors[rows]
        return total

    def save(self, file: Path) -> None:
        layout = [(name, part.dtype, part.shape) for name, part in self._asdict().items()]
        with file.open("wb") as opened:
            np.save(opened, np.array(tuple(self), layout))


def normalised(vectors: NDArray[np.float64]) -> Vectors:
    """Scale each row to a length of about LENGTH. A row of zeros is left as it is."""
    whole = np.rint(vectors * (2**15 / np.abs(vectors).max(axis=1, keepdims=True, initial=1e-9)))
    lengths = np.sqrt(np.maximum(np.einsum("ij,ij->i", whole, whole), 1))
    scaled: Vectors = np.rint(whole * (LENGTH / lengths)[:, None]).clip(-127, 127).astype(np.int8)
    return scaled


def cosines(vectors: Vectors, others: Vectors) -> NDArray[np.float32]:
    """A row for each of `vectors`, and a column for each of `others`."""
    found, columns = np.empty((len(vectors), len(others)), np.float32), others.astype(np.float32).T
    # numpy multiplies floats much faster than whole numbers. A block of them stays in the processor's cache.
    for start in range(0, len(vectors), ROWS_AT_ONCE):
        rows = slice(start, start + ROWS_AT_ONCE)
        np.matmul(vectors[rows].astype(np.float32), columns, out=found[rows])
    found /= LENGTH**2
    return found


@cache
def load(file: Path = FILE) -> EmbeddingTable:
    try:
        mapped = np.asarray(np.load(file, mmap_mode="r"))
    except (OSError, ValueError, EOFError) as error:
        raise NeuralMindError(f"{file} can't be read ({error}). Reinstall neuralmind.") from error
    return EmbeddingTable(*(mapped[name] for name in EmbeddingTable._fields))
