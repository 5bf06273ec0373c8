"""The evidence for each unit, by name. The ranker is a weighted sum of it."""

from functools import lru_cache

import numpy as np

from neuralmind.index.document import CODE, KINDS
from neuralmind.index.roles import ROLES
from neuralmind.index.view import Numbers, View
from neuralmind.search.keywords import KeywordScores, Scores
from neuralmind.search.mentions import Mentioned
from neuralmind.search.question import Question, trigrams

Features = dict[str, Scores]
QUOTED_TRIGRAMS = 4  # this many in one unit's strings, and the question quotes it
MAX_SCANNED_LINES = 3000


def scaled(scores: Scores) -> Scores:
    return scores / (scores.max(initial=0) or 1)


def _spread(values: dict[int, float], size: int) -> Scores:
    dense = np.zeros(size)
    dense[list(values)] = list(values.values())
    return dense


def _file_best(view: View, scores: Scores) -> Scores:
    best = np.zeros(len(view.paths))
    held = np.flatnonzero(scores)
    np.maximum.at(best, view.file_of[held], scores[held])
    return best


def file_features(view: View, question: Question, keywords: KeywordScores, mentioned: Mentioned) -> Features:
    """What every unit of a file shares."""
    files = len(view.paths)
    unit = scaled(keywords.unit)
    features = {
        "file_keywords": scaled(keywords.file),
        "file_title": scaled(keywords.file_title),
        "file_best_unit": _file_best(view, unit),
        "file_good_units": scaled(np.log1p(np.bincount(view.file_of, unit * unit * unit * unit, files))),
        "path_keywords": scaled(keywords.path),
        "file_named": _spread(mentioned.files, files),
        "file_defines_name": _file_best(view, _spread(mentioned.as_code, view.size)),
        "file_defines_title": _file_best(view, _spread(mentioned.in_title, view.size)),
        "file_in_traceback": _file_best(view, _spread(mentioned.frames, view.size)),
        "file_size": np.log1p(np.diff(view.first_unit)) / 5,
    }
    for number, role in enumerate(ROLES[1:], 1):
        features[f"is_{role}"] = (view.roles == number) * float(role not in question.asks_for)
    asked = [ROLES.index(role) for role in question.asks_for]
    features["role_asked_for"] = np.isin(view.roles, asked).astype(np.float64)
    return features


@lru_cache(maxsize=1)
def _shape_features(view: View) -> Features:
    features = {f"is_{kind}": (view.kinds == KINDS.index(kind)) * 1.0 for kind in ("class", "value", "lines")}
    is_function = view.kinds == KINDS.index("function")
    features["body_size"] = is_function * np.log1p(np.minimum(view.body_sizes, 80.0)) / 4
    return features


def unit_features(view: View, question: Question, keywords: KeywordScores, mentioned: Mentioned) -> Features:
    shape = _shape_features(view)
    return {
        "keywords": scaled(keywords.unit),
        "title": scaled(keywords.unit_title),
        "coverage": scaled(keywords.coverage),
        "name_coverage": keywords.name_coverage,
        "named_as_code": _spread(mentioned.as_code, view.size),
        "named_in_title": _spread(mentioned.in_title, view.size),
        "named_in_full": _spread(mentioned.qualified, view.size),
        "in_traceback": _spread(mentioned.frames, view.size),
        "type_asked_for": shape["is_class"] * question.about_a_type,
        **shape,
    }


@lru_cache(maxsize=4096)
def _strings(view: View, unit: int) -> dict[tuple[str, ...], int]:
    """Each run of three words on a line that holds a string, with that line."""
    document, number = view.locate(unit)
    found: dict[tuple[str, ...], int] = {}
    for n in document.own_lines(number)[:MAX_SCANNED_LINES]:
        line = document.lines[n - 1][:1000]
        quotes = [at for mark in "\"'`" if (at := line.find(mark)) >= 0]
        if quotes and document.marks[n - 1] == CODE and " " in line[min(quotes) :]:
            found = (
                {**dict.fromkeys(trigrams(line[min(quotes) :]), n), **found} if len(found) < 2000 else found
            )
    return found


def quotations(view: View, question: Question, units: Numbers) -> tuple[Scores, dict[int, int]]:
    """How far the question quotes each unit's strings, as a pasted error does, and the line quoted most."""
    strength = np.zeros(len(units))
    lines = {}
    # A short message has few runs of three to match.
    enough = min(QUOTED_TRIGRAMS, max(len(question.trigrams), 1))
    for i, unit in enumerate(units.tolist() if question.trigrams else []):
        strings = _strings(view, unit)
        if matched := sorted(strings[trigram] for trigram in question.trigrams & strings.keys()):
            strength[i] = min(len(matched) / enough, 1)
            lines[unit] = max(matched, key=matched.count)
    return strength, lines
