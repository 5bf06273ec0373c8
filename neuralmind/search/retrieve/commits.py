"""Git's history as evidence: a commit's subject says, in plainer words than the code, what its files are for."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from neuralmind.index import static_embeddings
from neuralmind.index.analyzer import term_hash
from neuralmind.index.history import COMMIT, FILE_NAME, PATH, TERM, History
from neuralmind.index.snapshot import Numbers, Snapshot, per_tree
from neuralmind.index.static_embeddings import Vectors, cosines
from neuralmind.search.query.parser import Question
from neuralmind.search.retrieve.bm25 import Scores, inverse_document_frequency
from neuralmind.search.retrieve.dense import QueryEmbedding
from neuralmind.util.arrays import highest

K1, LENGTH_EFFECT = 1.2, 0.6
BODY_WEIGHT = 0.4  # of a word that is not in the question's title
SIZE_EFFECT = 0.1  # the subject of a large commit says less about each of its files


class _Changes(NamedTuple):
    """A row for each of today's files in each commit."""

    commits: Numbers
    files: Numbers
    sizes: Numbers  # how many files the commit changed
    total: int  # of commits


class _Subjects(NamedTuple):
    """A row for each term of each subject."""

    commits: Numbers
    terms: NDArray[np.uint64]
    words: Numbers  # places in `vectors`
    vectors: Vectors  # zeros for a term that the table lacks


def _places(hashes: NDArray[np.uint64], names: list[str]) -> Numbers:
    """The place of each hash's name, or -1 unless just one name has that hash."""
    known, first, counts = np.unique(
        np.array([*map(term_hash, names)], np.uint64), return_index=True, return_counts=True
    )
    at = np.searchsorted(known, hashes).clip(max=len(known) - 1)
    return np.where((known[at] == hashes) & (counts[at] == 1), first[at], -1)


@per_tree
def _tables(snapshot: Snapshot, history: History) -> tuple[_Changes, _Subjects]:
    kinds, hashes = history.rows["kind"], history.rows["hash"]
    commits = np.cumsum(kinds == COMMIT) - 1
    files = _places(hashes[kinds == PATH], snapshot.paths)
    # A file that has moved is found by its name.
    moved = _places(hashes[kinds == FILE_NAME], [path.rpartition("/")[2] for path in snapshot.paths])
    files, changed = np.where(files < 0, moved, files), commits[kinds == PATH]
    changes = _Changes(
        changed[files >= 0], files[files >= 0], np.bincount(changed)[changed[files >= 0]], commits[-1] + 1
    )

    table, terms = static_embeddings.load(), hashes[kinds == TERM]
    distinct, words = np.unique(terms, return_inverse=True)
    rows, known = table.find(distinct)
    vectors = np.zeros((len(distinct), table.vectors.shape[1]), np.int8)
    vectors[known] = table.vectors[rows]
    return changes, _Subjects(commits[kinds == TERM], terms, words, vectors)


def subject_keywords(snapshot: Snapshot, history: History, question: Question) -> Scores:
    """BM25 of each file, whose text is the subjects of the commits that changed it."""
    size = len(snapshot.paths)
    scores = np.zeros(size)
    if not len(history.rows):
        return scores
    changes, subjects = _tables(snapshot, history)
    shares = changes.sizes**-0.5
    lengths = np.bincount(changes.files, shares, size)
    usual = lengths.sum() / max(np.count_nonzero(lengths), 1) or 1
    norms = K1 * (1 - LENGTH_EFFECT + LENGTH_EFFECT * lengths / usual)
    for term, weight in question.terms.items():
        if len(commits := subjects.commits[subjects.terms == np.uint64(term_hash(term))]):
            says = np.zeros(changes.total)
            says[commits] = 1
            frequency = np.bincount(changes.files, says[changes.commits] * shares, size)
            idf = inverse_document_frequency(int(np.count_nonzero(frequency)), size)
            scores += (
                weight
                * (1 if term in question.title_terms else BODY_WEIGHT)
                * idf
                * frequency
                / (frequency + norms)
            )
    return scores


def subject_meaning(snapshot: Snapshot, history: History, meaning: QueryEmbedding) -> Scores:
    """How closely the best subject of each file meets the question's words, by the word vectors.

    A file that no commit speaks of, as a new one, gets the mean of the others.
    """
    size = len(snapshot.paths)
    if not len(history.rows):
        return np.zeros(size)
    changes, subjects = _tables(snapshot, history)
    if not (len(subjects.terms) and len(changes.files)):
        return np.zeros(size)
    close, met = cosines(subjects.vectors, meaning.words).clip(0), np.zeros(changes.total)
    starts = np.flatnonzero(np.diff(subjects.commits, prepend=-1))
    best = np.maximum.reduceat(close.take(subjects.words, axis=0), starts)
    met[subjects.commits[starts]] = best @ meaning.shares[: len(meaning.words)]
    scores = highest(changes.files, met[changes.commits] * changes.sizes**-SIZE_EFFECT, size)
    is_known = np.bincount(changes.files, minlength=size) > 0
    return np.where(is_known, scores, scores[is_known].mean())
