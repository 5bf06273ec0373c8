"""Hops into the code from the docs, tests, templates and messages that match, as those are often in users' words."""

import numpy as np

from neuralmind.index.lookup import units_with_words
from neuralmind.index.snapshot import Numbers, Snapshot, per_snapshot
from neuralmind.index.tokenizer import definition_term, word_terms, words
from neuralmind.search.retrieve.bm25 import Scores
from neuralmind.util.arrays import best_first, highest

SOURCES = (("doc", "changelog"), ("test", "example"), ("markup", "translation", "data"))
VOTERS, MAX_NAMESAKES = 4, 6
MAX_LINES, MAX_LINE_CHARS, MAX_NAMES = 80, 300, 60
FALL = 1.5  # how fast a vote weakens as its unit matches less well than the best


@per_snapshot
def _sources(snapshot: Snapshot) -> list[Numbers]:
    return [np.flatnonzero(snapshot.with_role(*roles)[snapshot.file_of]) for roles in SOURCES]


@per_snapshot
def _in_code(snapshot: Snapshot) -> Numbers:
    return snapshot.with_role("code")[snapshot.file_of].astype(np.intp)


@per_snapshot
def _leads(snapshot: Snapshot, unit: int) -> tuple[Numbers, Scores]:
    """The code that a unit names, or that names it, as code does a message's key or a template's file."""
    document, number = snapshot.locate(unit)
    text = " ".join(document.lines[n - 1][:MAX_LINE_CHARS] for n in document.own_lines(number)[:MAX_LINES])
    names = [word for word in dict.fromkeys(words(text)) if len(word_terms(word)) > 1][:MAX_NAMES]
    found = [snapshot.postings(definition_term(name)).units for name in names]
    if document.units[number].kind == "key":
        found.append(units_with_words(snapshot, ".".join(document.units[number].name.split(".")[-2:])))
    elif snapshot.with_role("markup")[snapshot.file_of[unit]]:
        found.append(units_with_words(snapshot, document.path.rpartition("/")[2]))
    found = [units[_in_code(snapshot)[units] > 0] for units in found if len(units)]
    found = [units for units in found if len(units) <= MAX_NAMESAKES]
    sizes = np.array([*map(len, found)], np.intp)
    return np.concatenate([np.zeros(0, np.intp), *found]), np.repeat(sizes.astype(np.float64), sizes) ** -0.5


def hops(snapshot: Snapshot, matches: Scores) -> Scores:
    """For each unit of code, the strongest vote of those that lead to it. `matches` say how well each unit matches."""
    targets, votes, matches = [np.zeros(0, np.intp)], [np.zeros(0)], np.round(matches, 4)
    best = matches.max()
    for units in _sources(snapshot):
        for unit in units[best_first(matches[units], VOTERS)].tolist():
            if matches[unit] > 0:
                named, strengths = _leads(snapshot, unit)
                targets.append(named)
                votes.append(strengths * np.exp(FALL * (matches[unit] - best)))
    return highest(np.concatenate(targets), np.concatenate(votes), snapshot.size)
