"""How close units are to a question in meaning, by the table of word vectors.

Every unit is compared as one vector. The few best are then compared word by word, since a sum can't
tell a unit that answers each word of the question from one that says a few of them often.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from neuralmind.index.analysis import FIELDS, term_hash
from neuralmind.index.view import Numbers, View
from neuralmind.index.wordvectors import Bags, Table, Vectors, cosines
from neuralmind.search.features import Features
from neuralmind.search.keywords import Scores
from neuralmind.search.question import Question

MAX_WORDS = 24  # of a question, that are matched one by one
COINAGE_WEIGHT = 160.0  # about that of a rare word in the table
NEAR = 0.5  # a cosine at which a word is as good as found; keywords tell apart those that really are
RIVALRY = 8.0  # how sharply a word favours the units that come closest to it
_NAMES = 1 << FIELDS.index("name") | 1 << FIELDS.index("scope")


class Meaning(NamedTuple):
    """A question in the table's words."""

    table: Table
    sums: Vectors  # of all its words; then, if those are others, of its title's
    words: Vectors  # of its title
    coinages: list[str]  # terms of its title that the repository has and the table lacks
    shares: Scores  # of each of those words, then of each coinage; they add up to 1


class Shortlisted(NamedTuple):
    """All that matching word by word needs of some units."""

    files: Numbers
    bags: Bags
    coined: Numbers  # a row a unit and a column a coinage, with a bit for each field that holds it


def meaning_of(table: Table, question: Question, rarity: Mapping[str, float]) -> Meaning | None:
    """None if the table has none of its words. `rarity` is that of each term in the repository."""
    rows, known = table.find(np.array([*map(term_hash, question.terms)], np.uint64))
    if not len(rows):
        return None
    terms = [term for term, is_known in zip(question.terms, known, strict=True) if is_known]
    in_title = np.array([term in question.title_terms for term in terms])
    title = np.flatnonzero(in_title | ~in_title.any())
    sums = [table.of_question(rows), *([table.of_question(rows[title])] if len(title) < len(rows) else [])]
    title, rarest = title[:MAX_WORDS], max(rarity.values(), default=1.0)
    coinages = [term for term in rarity if term in question.title_terms and term not in terms][:MAX_WORDS]
    shares = np.append(table.in_question[rows[title]], np.full(len(coinages), COINAGE_WEIGHT))
    shares *= np.sqrt([rarity.get(term, rarest) for term in [*(terms[at] for at in title), *coinages]])
    return Meaning(table, np.array(sums), table.vectors[rows[title]], coinages, shares / shares.sum())


def by_sums(meaning: Meaning, units: Vectors) -> Features:
    found = cosines(units, meaning.sums).T.astype(np.float64, order="C")
    return {"similarity": found[0], "title_similarity": found[-1]}


def _best_in_file(values: Scores, files: Numbers) -> Scores:
    """For each of some units, the highest value among those in its file."""
    best = np.zeros(files.max(initial=0) + 1)
    np.maximum.at(best, files, values)
    return best[files]


def _best_of_each(values: NDArray[np.floating], starts: NDArray[np.uint32]) -> Scores:
    """Over each unit's words. Zero for a unit that has none."""
    best, filled = np.zeros((len(starts) - 1, *values.shape[1:])), starts[:-1] < starts[1:]
    best[filled] = np.maximum.reduceat(values, starts[:-1][filled].astype(np.intp))
    return best


def shortlisted(view: View, meaning: Meaning, units: Numbers) -> Shortlisted:
    coined = np.zeros((len(units), len(meaning.coinages), len(FIELDS)), np.bool_)
    for column, (holding, counts) in enumerate(map(view.postings, meaning.coinages)):
        rows = np.minimum(np.searchsorted(holding, units), len(holding) - 1)
        coined[:, column] = (holding[rows] == units)[:, None] & (counts[rows] > 0)
    return Shortlisted(view.file_of[units], view.bags(units), coined @ (1 << np.arange(len(FIELDS))))


def by_words(meaning: Meaning, units: Shortlisted, similarity: Scores) -> Features:
    """Each word of the question finds its closest in a unit. A coinage can only find itself."""
    files, bags, coined = units
    distinct, places = np.unique(bags.rows, return_inverse=True)
    close = cosines(meaning.table.vectors.take(distinct, axis=0), meaning.words).clip(0).take(places, axis=0)
    anywhere = _best_of_each(close, bags.starts)
    in_names = _best_of_each(close * (bags.fields & _NAMES > 0)[:, None], bags.starts)
    anywhere, in_names = np.hstack([anywhere, coined > 0]), np.hstack([in_names, coined & _NAMES > 0])
    odds = np.exp(RIVALRY * anywhere)
    return {
        "file_similarity": _best_in_file(similarity, files),
        "words_met": anywhere @ meaning.shares,
        "words_near": np.minimum(anywhere, NEAR) @ meaning.shares,
        "words_won": np.sqrt(odds / odds.sum(axis=0)) @ meaning.shares,
        "words_in_name": in_names @ meaning.shares,
        "key_word_met": anywhere[:, meaning.shares.argmax()],
    }
