"""Text to search terms: identifiers split, accents folded, words stemmed."""

import re
import threading
import unicodedata
from functools import lru_cache
from itertools import chain

import Stemmer

from neuralmind.util.data import data_words

MAX_WORD_CHARS = 80  # longer runs are data: hashes, base64

# Scripts that are written without spaces: Thai, kana, Han and Hangul.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7af\uf900-\ufaff"
WORD = re.compile(r"\w+")
_ONLY_WORDS = bytes(code if WORD.match(chr(code)) else ord(" ") for code in range(256))
_PIECE = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_SCRIPT_RUN = f"([{_UNSPACED}]+)|([^{_UNSPACED}]+)"  # slow to compile, and seldom needed
_ACCENT = re.compile("[\u0300-\u036f]")

STOPWORDS = frozenset(data_words(__file__, "stopwords.txt"))
_local = threading.local()  # a stemmer keeps state, so threads can't share one


def words(text: str) -> list[str]:
    if text.isascii():
        return (
            text.encode().translate(_ONLY_WORDS).decode().split()
        )  # what WORD finds, in a third of the time
    found: list[str] = WORD.findall(unicodedata.normalize("NFKC", text))
    return found


def pieces(identifier: str) -> list[str]:
    """`parseHTTPHeader_v2` gives parse, http, header, v, 2."""
    if identifier.isascii():
        return [piece.lower() for piece in _PIECE.findall(identifier)]
    found = []
    runs = [("", identifier)] if max(identifier) < _UNSPACED[0] else re.findall(_SCRIPT_RUN, identifier)
    for unspaced, spaced in runs:
        # With no spaces to go by, characters and pairs of them stand for words.
        if unspaced:
            found += [*unspaced, *map(str.__add__, unspaced, unspaced[1:])]
            continue
        plain = _ACCENT.sub("", unicodedata.normalize("NFKD", spaced))
        found += pieces(plain) if plain.isascii() else [part for part in plain.casefold().split("_") if part]
    return found


@lru_cache(maxsize=200_000)
def word_terms(word: str) -> tuple[str, ...]:
    """Return the stemmed pieces of a word. If there are several, their joined form is a term too."""
    if len(word) > MAX_WORD_CHARS and word.isascii():
        return ()
    parts = pieces(word)
    if len(parts) > 1 and word.isascii():
        parts.append("".join(parts))
    return tuple(stems(parts))


def stems(found: list[str]) -> list[str]:
    if not hasattr(_local, "stemmer"):
        _local.stemmer = Stemmer.Stemmer("english", 0)
    stemmed: list[str] = _local.stemmer.stemWords(found)
    return stemmed


def stem(word: str) -> str:
    return stems([word])[0]


def terms(text: str) -> list[str]:
    return list(chain.from_iterable(map(word_terms, words(text))))


def question_terms(text: str) -> list[str]:
    """Return a question's terms without words such as "how" and "where", unless it has no others."""
    every = words(text)
    kept = [word for word in every if word.lower() not in STOPWORDS] or every
    return [term for word in kept for term in word_terms(word)]


def definition_term(name: str) -> str:
    """The term that only the definitions of this name carry."""
    return "=" + name.casefold()


def path_term(term: str) -> str:
    """The term that a file carries for a word in its path."""
    return "/" + term
