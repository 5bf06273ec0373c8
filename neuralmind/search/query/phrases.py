"""The parts of a question that may stand in the repository letter for letter."""

import re
from typing import NamedTuple

MAX_PHRASES = 12
MAX_CHARS = 400
MAX_PASTED_LINES = 6
PHRASE_WEIGHT = 0.5  # of a few plain words, which may stand together by chance
_ASKING = re.compile(
    r"(?:(?:where|what)(?:'s| is| are| does| do)|find|show me|search for|grep)\s+(?:the\s+)?"
    r"(?:(?:string|text|message|error|key|flag|option|setting|selector|variable)\s+)?(.+?)"
    r"(?:\s+(?:defined|declared|set|come from|coming from|raised|thrown|logged|printed|shown|mean|do))?\s*\??",
    re.IGNORECASE,
)
_QUOTED = re.compile(
    r"""`([^`\n]{2,})`|(?<!\w)["“]([^"”\n]{2,})["”](?!\w)|(?<!\w)['‘]([^'’\n]{2,})['’](?!\w)"""
)
_TOKEN = re.compile(r"(?<![\w./-])(?:--?|[.#$@])?\w+(?:[-.:/]\w+)*")


class Phrase(NamedTuple):
    text: str
    weight: float
    whole: bool  # it is all that is asked


def _is_distinct(text: str) -> bool:
    """Whether a text is so unusual that the user has probably copied it from somewhere."""
    if len(text.split()) > 3 or not re.fullmatch(r"[^\W\d_]+(?:[ '][^\W\d_]+)*\??", text):
        return True
    return " " not in text and (text[1:] != text[1:].lower() or not text.isascii())


def phrases_of(question: str) -> list[Phrase]:
    found: dict[str, Phrase] = {}

    def add(text: str, weight: float, whole: bool = False) -> None:
        if 0 < len(text := text.strip()) <= MAX_CHARS:
            found.setdefault(text, Phrase(text, weight, whole))

    lines = question.split("\n")
    if len(lines) == 1:
        asked = _ASKING.fullmatch(question[: 2 * MAX_CHARS])
        for text in (question, *(asked.groups() if asked else ())):
            quoted = _QUOTED.fullmatch(text)
            # What is left of "where is the body dropped" is no quotation, however long it is.
            distinct = _is_distinct(text) and (text is question or " " not in text)
            add(text, 1.0 if distinct or quoted else PHRASE_WEIGHT, whole=True)
            if quoted:
                add(quoted[quoted.lastindex or 0], 1.0, whole=True)
    for line in lines if 1 < len(lines) <= MAX_PASTED_LINES else []:
        if len(line.split()) > 2:
            add(line, 1.0)
    for quoted in _QUOTED.finditer(question):
        add(
            text := quoted[quoted.lastindex or 0], 1.0 if " " in text or _is_distinct(text) else PHRASE_WEIGHT
        )
    for token in _TOKEN.findall(question):
        if len(token) > 3 and _is_distinct(token) and not token.replace(".", "").isdigit():
            add(token, PHRASE_WEIGHT if re.fullmatch(r"[A-Z]+|[a-z]+-[a-z]+", token) else 1.0)
    return [*found.values()][:MAX_PHRASES]
