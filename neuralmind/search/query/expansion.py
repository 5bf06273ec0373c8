"""A question in the words that the code has: in English, and in forms that the stemmer leaves apart."""

from dataclasses import replace

import numpy as np

from neuralmind.index import static_embeddings
from neuralmind.index.analyzer import term_hash
from neuralmind.index.snapshot import Snapshot
from neuralmind.index.tokenizer import STOPWORDS, word_terms, words
from neuralmind.search.query.parser import Question, parse_question
from neuralmind.search.query.translate import detect_language, to_english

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


def inflections(term: str) -> list[str]:
    return [
        term.removesuffix(own) + other
        for pair in _ENDINGS
        for own, other in (pair, pair[::-1])
        if term.endswith(own) and len(term) > SHORTEST_ALTERED
    ]


def in_known_forms(snapshot: Snapshot, question: Question) -> Question:
    """Replace each term that no unit holds with a form of it that some do.

    Words in the embedding table are left alone. "commission" is not a form of "commit", and vectors handle it
    better.
    """
    swaps = {
        term: form
        for term in question.terms
        for form in inflections(term)
        if not len(snapshot.postings(term).units) and len(snapshot.postings(form).units)
        if np.uint64(term_hash(term)) not in static_embeddings.load().terms
    }
    return replace(
        question,
        terms={swaps.get(term, term): weight for term, weight in question.terms.items()},
        title_terms=frozenset(swaps.get(term, term) for term in question.title_terms),
    )


def expand_query(snapshot: Snapshot, question: Question) -> Question:
    """Translate a question into English if need be. Its own words are kept where the project uses them too."""
    if not (language := detect_language(question.text)):
        return question
    untranslated = ~snapshot.with_role("translation")

    def is_used(term: str) -> bool:
        return bool(untranslated[snapshot.file_of[snapshot.postings(term).units]].any())

    def is_a_name(word: str) -> bool:
        """Whether a word is written as a name. A name that the project lacks suggests that the answer isn't here.

        A capital letter alone is not enough, since German gives every noun one.
        """
        terms = word_terms(word)
        if not (word.islower() or word.istitle()) or not word.isalpha():
            return True
        in_table = (
            word.istitle()
            and static_embeddings.load().find(np.array([*map(term_hash, terms)], np.uint64))[1].all()
        )
        return question.name_terms.issuperset(terms) and (language != "de" or bool(in_table))

    def keep(word: str) -> bool:
        return word.isascii() and (all(map(is_used, word_terms(word))) or is_a_name(word))

    text = to_english(question.text, language, keep)
    # "del todo item" looks like Spanish, until the project turns out to have all three.
    is_jargon = question.text.isascii() and all(map(is_used, question.terms))
    if is_jargon or STOPWORDS.issuperset(words(text.lower())):
        return question
    english = parse_question(text)
    own = {term: weight for term, weight in question.terms.items() if not term.isascii() and is_used(term)}
    return replace(
        english,
        terms=own | english.terms,
        title_terms=english.title_terms | (question.title_terms & own.keys()),
        # What was pasted is looked for as it stands.
        **{
            name: getattr(question, name)
            for name in ("literals", "trigrams", "frames", "printed", "messages")
        },
    )
