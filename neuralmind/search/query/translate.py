"""A question in another language, put into the English that code is written in."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

import Stemmer

from neuralmind.index.tokenizer import STOPWORDS, WORD
from neuralmind.search.query.logs import own_words
from neuralmind.util.data import data_lines

MAX_CHARS = 4000  # a longer text has pasted code and output enough to go by
SHORTEST_PART = 4  # of a German compound
MIN_SCRIPT_SHARE = 0.15
MIN_SIGNS = 2  # of a language in Latin letters, beyond those of English

_LANGUAGES = ("de", "fr", "es", "pt", "ru", "zh", "ja")
_LATIN, UNSPACED = ("de", "fr", "es", "pt"), ("zh", "ja")
_STEMMERS = {"de": "german", "fr": "french", "es": "spanish", "pt": "portuguese", "ru": "russian"}
_QUOTED = r"""(```.*?```|`[^`\n]+`|"[^"\n]+"|“[^”\n]+”|「[^」\n]+」|\w+(?:[./:=_-]\w+)+)"""


@cache
def _function_words(language: str) -> dict[str, str]:
    rows = (line.split("\t") for line in data_lines(__file__, "function_words.tsv"))
    entries = (entry.partition(":") for code, words in rows if code == language for entry in words.split())
    return {word: english for word, _, english in entries}


def detect_language(text: str) -> str:
    """Return the language's code in the glossary, "other" for another script, or an empty string for English."""
    if len(text) > MAX_CHARS:
        return ""
    prose = re.sub(_QUOTED, " ", own_words(text)[0], flags=re.DOTALL | re.ASCII)
    prose = re.sub(r"\b[A-Z]{2,}\b", " ", prose).lower()  # DER and DES are no articles
    letters = [] if prose.isascii() else [*filter(str.isalpha, prose)]
    scripts = [unicodedata.name(letter, "").partition(" ")[0] for letter in letters if letter > "\u036f"]
    if len(scripts) > MIN_SCRIPT_SHARE * len(letters):
        if {"HIRAGANA", "KATAKANA"} & {*scripts}:
            return "ja"
        return {"CJK": "zh", "CYRILLIC": "ru"}.get(max(sorted({*scripts}), key=scripts.count), "other")
    said = set(WORD.findall(prose))
    counts = {language: len(said & _function_words(language).keys()) for language in _LATIN}
    best = max(counts, key=counts.__getitem__)
    own, english = said & _function_words(best).keys(), said & STOPWORDS
    # One function word is enough to tell the language if the text also has an accent.
    signs = sum(len(word) > 1 for word in own - english) + (not "".join(said).isascii())
    return best if own - english and signs >= MIN_SIGNS + len(english - own) else ""


@cache
def _glossary(language: str) -> tuple[Callable[[str], str], dict[str, str]]:
    """How the language's words are looked up, and the English for each."""

    def key(word: str) -> str:
        return str(stemmer.stemWord(word)) if stemmer else word

    stemmer = Stemmer.Stemmer(_STEMMERS[language], 0) if language in _STEMMERS else None
    header, *rows = (line.split("\t") for line in data_lines(__file__, "glossary.tsv"))
    column = header.index(language)
    return key, {key(word): row[0] for row in reversed(rows) for word in row[column].split()}


def _parts(word: str, english: dict[str, str]) -> list[str]:
    """Translate the parts of a word in a script without spaces. The longest match wins."""
    held = sorted((part for part in english if part in word), key=len, reverse=True)
    return [english[part[0]] for part in re.finditer("|".join(held), word)] if held else []


def to_english(text: str, language: str, keep: Callable[[str], bool]) -> str:
    """Translate word for word. Code, quotations and pasted output stay, and so does any word that `keep` accepts."""
    key, english = _glossary(language) if language in _LANGUAGES else (str, {})
    small = _function_words(language) if language in _LANGUAGES else {}

    def translated(match: re.Match[str]) -> str:
        word, lower = match[0], match[0].lower()
        if word.isascii() and (language not in _LATIN or (word.isupper() and len(word) > 1)):
            return word if language in _STEMMERS else f" {word} "
        if lower in small:
            return small[lower]
        if language not in _STEMMERS:
            return f" {' '.join(_parts(word, english | small) + [word] * keep(word))} "
        if not (found := [english[key(lower)]] if key(lower) in english else []) and language == "de":
            found = _parts(
                key(lower), {part: each for part, each in english.items() if len(part) >= SHORTEST_PART}
            )
            found *= not keep(word)
        return " ".join(dict.fromkeys(found + [word] * keep(word)))

    # Where a script has no spaces, a name in Latin letters stands right beside it.
    words = r"\w+" if language in _STEMMERS else r"[A-Za-z0-9_]+|[^\WA-Za-z0-9_]+"
    own, output = own_words(text.lstrip("¿¡"))
    parts = re.split(_QUOTED, own, flags=re.DOTALL | re.ASCII)
    parts[::2] = (re.sub(words, translated, part) for part in parts[::2])
    return (re.sub(" +", " ", (" " if language not in _STEMMERS else "").join(parts)) + output).strip()
