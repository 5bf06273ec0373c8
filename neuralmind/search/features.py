"""The evidence for each unit, by name. The ranker is a weighted sum of it."""

import re

import numpy as np

from neuralmind.index.document import CODE, DEFINITIONS, KINDS, Document
from neuralmind.index.roles import ROLES
from neuralmind.index.terms import definition_term, terms, words
from neuralmind.index.view import Numbers, View, per_view
from neuralmind.search.exact import Sightings
from neuralmind.search.keywords import KeywordScores, Scores
from neuralmind.search.mentions import Mentioned, files_by_stem
from neuralmind.search.question import Question, trigrams

Features = dict[str, Scores]
QUOTED_TRIGRAMS = 4  # this many in one unit's strings, and the question quotes it
FEW_TRIGRAMS = 40  # quicker to look for one by one
MAX_SCANNED_LINES = 3000
MAX_SUBJECTS = 4
VOTERS = 6
_NUMBER = re.compile(r"(?<![\w.\[-])(?:[2-9]|\d[\d_.]+)[A-Za-z]{0,2}\b")
_TEST_AFFIX = re.compile(r"^tests?_|^unittest_|_(?:test|spec)s?$|Tests?$")


def scaled(scores: Scores) -> Scores:
    return scores / (scores.max(initial=0) or 1)


def _spread(values: dict[int, float], size: int) -> Scores:
    dense = np.zeros(size)
    dense[list(values)] = list(values.values())
    return dense


@per_view
def _tested_files(view: View) -> tuple[Numbers, Numbers]:
    """Each test file, beside each file that it is named after."""
    stems = files_by_stem(view)
    pairs = []
    for test in np.flatnonzero(view.roles == ROLES.index("test")).tolist():
        folder, _, name = view.paths[test].rpartition("/")
        subjects = [
            file
            for file in stems.get(_TEST_AFFIX.sub("", name.partition(".")[0]), [])
            if not view.roles[file]
        ]
        near = [file for file in subjects if folder.startswith(view.paths[file].rpartition("/")[0])]
        pairs += [(test, file) for file in (near or subjects)[:MAX_SUBJECTS]]
    tests, files = np.array(pairs, np.intp).reshape(-1, 2).T
    return tests, files


def _test_votes(view: View, file_scores: Scores) -> Scores:
    tests, files = _tested_files(view)
    votes = np.zeros(len(view.paths))
    np.maximum.at(votes, files, file_scores[tests])
    return votes


def file_features(view: View, question: Question, keywords: KeywordScores, mentioned: Mentioned) -> Features:
    """What every unit of a file shares."""
    files = len(view.paths)
    features = {
        "file_keywords": scaled(keywords.file),
        "file_title": scaled(keywords.file_title),
        "file_test_matches": _test_votes(view, scaled(keywords.file)),
        "path_keywords": scaled(keywords.path),
        "file_named": _spread(mentioned.files, files),
        "file_size": np.log1p(np.diff(view.first_unit)) / 5,
    }
    for number, role in enumerate(ROLES[1:], 1):
        features[f"is_{role}"] = (view.roles == number) * float(role not in question.asks_for)
    asked = [ROLES.index(role) for role in question.asks_for]
    features["role_asked_for"] = np.isin(view.roles, asked).astype(np.float64)
    features["test_asked_for"] = np.where(view.with_role("test"), float("test" in question.asks_for), 0.0)
    features["doc_asked_for"] = np.where(view.with_role("doc"), float("doc" in question.asks_for), 0.0)
    return features


@per_view
def _shape_features(view: View) -> Features:
    features = {f"is_{kind}": (view.kinds == KINDS.index(kind)) * 1.0 for kind in ("class", "value", "lines")}
    features["is_key"] = np.isin(view.kinds, [KINDS.index("key"), KINDS.index("block")]) * 1.0
    # Outside code, plain lines are what a file is made of, and not what is left between its definitions.
    features["is_lines"] *= view.with_role("code", "test", "example", "vendored", "generated")[view.file_of]
    is_function = np.isin(view.kinds, [KINDS.index("function"), KINDS.index("test")])
    size = np.log1p(np.minimum(view.body_sizes, 80.0)) / 4
    features["body_size"] = is_function * size
    features["text_size"] = (view.kinds >= len(DEFINITIONS)) * ~is_function * size
    features["is_nested"] = (
        is_function[view.owners]
        * (view.owners != np.arange(view.size))
        * (view.kinds == KINDS.index("function"))
        * 1.0
    )
    return features


def unit_features(
    view: View, question: Question, keywords: KeywordScores, mentioned: Mentioned, seen: Sightings
) -> Features:
    shape = _shape_features(view)
    return {
        "keywords": scaled(keywords.unit),
        "title": scaled(keywords.unit_title),
        "joined": keywords.unit_joined / max(keywords.unit_joined.max(), keywords.unit_title.max(), 1),
        "name_coverage": keywords.name_coverage,
        "named_as_code": _spread(mentioned.as_code, view.size),
        "named_in_full": _spread(mentioned.qualified, view.size),
        "in_traceback": _spread(mentioned.frames, view.size),
        "holds_text": _spread(seen.part, view.size),
        "defines_text": _spread(seen.defined, view.size),
        "type_asked_for": shape["is_class"] * question.about_a_type,
        "value_asked_for": np.maximum(shape["is_value"], shape["is_key"]) * question.about_a_number,
        **shape,
    }


@per_view
def _text(view: View, unit: int) -> str:
    """Its lines in lower case, or nothing if they aren't ASCII."""
    document, number = view.locate(unit)
    text = " ".join(document.lines[document.units[number].start - 1 : document.units[number].end])
    return text.lower() * text.isascii()


def _may_quote(view: View, question: Question, unit: int) -> bool:
    """A quick look for the question's runs of words, which spares splitting most units."""
    text = _text(view, unit) if len(question.trigrams) <= FEW_TRIGRAMS else ""
    return not text or any(a in text and b in text and c in text for a, b, c in question.trigrams)


@per_view
def _strings(view: View, unit: int) -> dict[tuple[str, ...], int]:
    """Each run of three words on a line that holds a string, with that line."""
    document, number = view.locate(unit)
    all_text = ROLES[view.roles[view.file_of[unit]]] in ("markup", "data", "translation")
    found: dict[tuple[str, ...], int] = {}
    for n in document.own_lines(number)[:MAX_SCANNED_LINES]:
        line = document.lines[n - 1][:1000]
        quotes = [0] if all_text else [at for mark in "\"'`" if (at := line.find(mark)) >= 0]
        if quotes and document.marks[n - 1] == CODE and " " in line[min(quotes) :]:
            for trigram in trigrams(line[min(quotes) :]):
                found.setdefault(trigram, n)
    return found


@per_view
def _identifiers(view: View, unit: int) -> frozenset[str]:
    document, number = view.locate(unit)
    lines = document.own_lines(number)[:MAX_SCANNED_LINES]
    text = " ".join(document.lines[n - 1][:1000] for n in lines if document.marks[n - 1] == CODE)
    return frozenset(words(text)) - {document.units[number].short_name}


def _only_declares(document: Document, number: int) -> bool:
    """Whether a function has no body, as in an interface."""
    unit = document.units[number]
    text = " ".join(document.lines[unit.line - 1 : unit.end]) if unit.end - unit.line < 8 else "{"
    return (
        unit.kind == "function"
        and text.rstrip().endswith((";", "..."))
        and not re.search(r"\{|=>|#define", text)
    )


def _gives_a_number(view: View, question: Question, unit: int) -> float:
    """The most of the question's words that stand on a line with a number, or just above it."""
    document, number = view.locate(unit)
    lines = [n for n in document.own_lines(number)[:MAX_SCANNED_LINES] if document.marks[n - 1] == CODE]
    near = (
        " ".join(document.lines[max(n - 3, 0) : n])[:600]
        for n in lines
        if _NUMBER.search(document.lines[n - 1][:300])
    )
    return max((len(question.terms.keys() & terms(text)) for text in near), default=0) / max(
        len(question.terms), 1
    )


def read_features(view: View, question: Question, units: Numbers, scores: Scores) -> Features:
    """What takes a look at each unit's source. `units` come best first, by `scores`."""
    found = [document.units[number] for document, number in map(view.locate, units.tolist())]
    names = [unit.short_name if unit.kind in DEFINITIONS else "" for unit in found]
    chances = np.exp(scores - scores.max(initial=-np.inf))
    votes = np.zeros(len(units))
    for voter, chance in zip(units[:VOTERS].tolist(), chances, strict=False):
        used = _identifiers(view, voter)
        votes += chance * np.array([name in used for name in names])
    namesakes = [
        max(len(view.postings(definition_term(name)).units), 1) if vote else 1
        for name, vote in zip(names, votes, strict=True)
    ]
    return {
        "used_by_best": np.minimum(votes / np.sqrt(namesakes), 1),
        "is_constructor": np.array(
            [name in ("__init__", "constructor", "new") for name in names], np.float64
        ),
        "gives_a_number": np.array(
            [question.about_a_number and _gives_a_number(view, question, unit) for unit in units.tolist()],
            np.float64,
        ),
        "is_declaration": np.array(
            [_only_declares(*view.locate(unit)) for unit in units.tolist()], np.float64
        ),
        "is_member": (view.owners[units] != units).astype(np.float64),
    }


def quotations(view: View, question: Question, units: Numbers) -> tuple[Scores, dict[int, int]]:
    """How far the question quotes each unit's strings, as a pasted error does, and the line quoted most."""
    strength = np.zeros(len(units))
    lines = {}
    # A short message has few runs of three to match.
    enough = min(QUOTED_TRIGRAMS, max(len(question.trigrams), 1))
    for i, unit in enumerate(units.tolist() if question.trigrams else []):
        strings = _strings(view, unit) if _may_quote(view, question, unit) else {}
        if matched := sorted(strings[trigram] for trigram in question.trigrams & strings.keys()):
            strength[i] = min(len(matched) / enough, 1)
            lines[unit] = max(matched, key=matched.count)
    return strength, lines
