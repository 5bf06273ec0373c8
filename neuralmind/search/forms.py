"""The forms of one word that the stemmer leaves apart."""

from dataclasses import replace

import numpy as np

from neuralmind.index import wordvectors
from neuralmind.index.analysis import term_hash
from neuralmind.index.view import View
from neuralmind.search.question import Question

# A noun's stem and its verb's: supersession and supersede, expansion and expand.
_ENDINGS = [
    ("sess", "sed"),
    ("miss", "mit"),
    ("ans", "and"),
    ("ens", "end"),
    ("vers", "vert"),
    ("script", "scrib"),
    ("clus", "clud"),
    ("cis", "cid"),
    ("if", "ifi"),
    ("solut", "solv"),
    ("cept", "ceiv"),
    ("duct", "duc"),
]
SHORTEST_ALTERED = 4


def other_forms(term: str) -> list[str]:
    return [
        term.removesuffix(own) + other
        for pair in _ENDINGS
        for own, other in (pair, pair[::-1])
        if term.endswith(own) and len(term) > SHORTEST_ALTERED
    ]


def in_known_forms(view: View, question: Question) -> Question:
    """Each term that no unit holds gives way to a form of it that some do.

    Not a word that the table has: "commission" is no form of "commit", and vectors know better.
    """
    swaps = {
        term: form
        for term in question.terms
        for form in other_forms(term)
        if not len(view.postings(term).units) and len(view.postings(form).units)
        if np.uint64(term_hash(term)) not in wordvectors.load().terms
    }
    return replace(
        question,
        terms={swaps.get(term, term): weight for term, weight in question.terms.items()},
        title_terms=frozenset(swaps.get(term, term) for term in question.title_terms),
    )
