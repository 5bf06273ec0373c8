"""What a question and a memory say beside their words: who, when, and whether it asks or tells."""

import re
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from neuralmind.index.tokenizer import terms

# "Ana: …" or "Testing: …"
_LABEL = re.compile(r"([^\W\d][\w .'-]{0,30}):\s")
_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_DAY = r"(\d{1,2})(?:st|nd|rd|th)?"
_WRITTEN = re.compile(
    rf"\b(?:{_DAY}\s(?:of\s)?)?({'|'.join(_MONTHS)})\b(?:\s{_DAY}\b)?(?:,?\s?([12]\d{{3}})\b)?", re.IGNORECASE
)
_ISO = re.compile(r"\b([12]\d{3})-(\d\d)(?:-(\d\d))?\b")
_ASKS_WHEN = re.compile(
    r"\bwhen (?:did|was|were|is|will)\b|\bhow long\b|\b(?:what|which) (?:year|month|day|date)\b", re.I
)
_SAYS_WHEN = re.compile(
    r"\b(?:yesterday|today|tonight|tomorrow|ago|recently|since|(?:mon|tues|wednes|thurs|fri|satur|sun)day|"
    r"(?:last|next|this|past) (?:\w+ )?(?:night|week|weekend|month|year|summer|winter|spring|fall|autumn)|"
    r"(?:days|weeks|months|years)|(?:19|20)\d\d)\b",
    re.IGNORECASE,
)
_FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur|me)\b")
_SECOND_PERSON = re.compile(r"\b[Yy]our?\b")
TOLD_WITHIN = timedelta(days=7)  # people tell of a thing some days after it


class Traits(NamedTuple):
    label: frozenset[str]  # the terms of the speaker or topic that a memory opens with
    says_when: bool
    asks: bool
    own: float  # from -1, all about the listener, to 1, all about the speaker


def periods(question: str, years: range) -> list[tuple[date, date]]:
    """Return the date ranges in which a memory about each day or month of the question would have been written."""
    named = [(int(year), int(month), day) for year, month, day in _ISO.findall(question)]
    for before, month, after, year in _WRITTEN.findall(question):
        # On its own, "may" or "march" is a verb unless it has its capital.
        if before or after or year or (month.istitle() and not question.startswith(month)):
            number = _MONTHS.index(month.casefold()) + 1 if month.casefold() in _MONTHS else 0
            named += [(each, number, before or after) for each in ([int(year)] if year else years)]
    found = []
    for year, month, day in named:
        try:
            start = date(year, month, int(day or 1))
            found.append((start, start + timedelta(days=0 if day else 30) + TOLD_WITHIN))
        except (ValueError, OverflowError):
            continue  # digits that only look like a date
    return found


def asks_when(question: str) -> bool:
    return _ASKS_WHEN.search(question) is not None


@lru_cache(maxsize=20_000)
def traits(text: str) -> Traits:
    label = _LABEL.match(text)
    mine, yours = len(_FIRST_PERSON.findall(text)), len(_SECOND_PERSON.findall(text))
    return Traits(
        frozenset(terms(label[1]) if label else ()),
        _SAYS_WHEN.search(text) is not None,
        "?" in text,
        (mine - yours) / (mine + yours + 1),
    )
