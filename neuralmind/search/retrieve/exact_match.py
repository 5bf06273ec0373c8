"""Text that stands in the repository just as the question gives it."""

import re
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from neuralmind.index.files.classify import BY_USE, ROLES
from neuralmind.index.lookup import (
    units_with_words,
    whole_word_pattern,
)
from neuralmind.index.parse.document import CODE, Document
from neuralmind.index.snapshot import Snapshot, per_snapshot
from neuralmind.index.tokenizer import pieces
from neuralmind.search.query.parser import Question
from neuralmind.util.encoding import printable

MAX_MATCHED_UNITS = 200  # units, for one text. The product's own code is read first
MAX_CLUE_UNITS = 60  # a part of a question whose words stand together in more is no clue
RARE_UNITS = 4  # a text in up to this many units is worth its full weight in each
MAX_MARKS = 6
DISTINCTIVE_WORDS = 5  # fewer words of a message may stand together by chance
_DEFINING_WORD = (
    r"(?:def|define|fun|func|fn|function|proc|procedure|sub"
    r"|class|struct|type|enum|message|rpc|macro|option|set)"
)
_GIVES_A_VALUE = r"\s*(?:[:?]?=(?!=)|:(?!:)|=>|\{|,?$)"


@dataclass
class ExactMatches:
    """The units that hold the question's text. Each mapping gives a unit's strength, from 0 to 1."""

    whole: dict[int, float] = field(
        default_factory=dict
    )  # it holds all that was asked, which is no mere phrase
    part: dict[int, float] = field(
        default_factory=dict
    )  # it holds a name, a quotation or a phrase of the question
    defined: dict[int, float] = field(default_factory=dict)  # and there the text is defined, not used
    said: dict[int, float] = field(default_factory=dict)  # it has a pasted message in a string
    lines: dict[int, list[int]] = field(default_factory=dict)  # where, best first
    found: bool = False  # all that was asked stands somewhere


def names_a_unit(document: Document, n: int, text: str) -> bool:
    """Whether a unit with this name starts on the line."""
    unit = document.unit_at(n)
    if not unit or unit.line != n or unit.kind in ("section", "test"):
        return False
    selectors = re.split(r",\s*" if "." in unit.name else r",?\s+", unit.name) if unit.kind == "block" else ()
    return f".{unit.name}".endswith(f".{text}") or any(
        each.lstrip(".#") == text.lstrip(".#") for each in selectors
    )


def defines(document: Document, n: int, text: str) -> float:
    """1 if a unit with this name starts on the line, half if the line looks as if it defined it, else 0."""
    if names_a_unit(document, n, text):
        return 1.0
    line, bare = document.lines[n - 1][:1000], text.lstrip("-$@")
    own = re.escape(bare)
    assigned = rf"""\s*(?:(?:export|const|let|var|ENV|ARG|msgid) +)?[-$@"']*{own}["']?{_GIVES_A_VALUE}"""
    declared = (
        rf"""\b{_DEFINING_WORD}[ (]+{own}\b|(?i:argument|option|flag|\w+Var)\w*\(.{{0,30}}["'-]{own}["']"""
    )
    return (
        0.5
        if document.marks[n - 1] == CODE and (re.match(assigned, line) or re.search(declared, line))
        else 0.0
    )


@per_snapshot
def _match_text(snapshot: Snapshot, text: str, whole: bool) -> dict[int, tuple[float, float, list[int]]]:
    """For each unit that holds a text: how well, whether it defines it, and on which lines."""
    units = units_with_words(snapshot, text)
    if not len(units) or (not whole and len(units) > MAX_CLUE_UNITS):
        return {}
    if len(units) > MAX_MATCHED_UNITS:
        use = np.array([*map(BY_USE.index, ROLES)])[snapshot.roles[snapshot.file_of[units]]]
        units = units[np.argsort(use, kind="stable")]
    exactly, loosely = whole_word_pattern(text), whole_word_pattern(text, re.IGNORECASE)
    found: dict[int, tuple[float, float, list[int]]] = {}
    for unit in units.tolist():
        if len(found) == MAX_MATCHED_UNITS:
            break
        document, number = snapshot.locate(unit)
        own = document.units[number]
        # A nested key is spelled out only where it is used.
        if own.kind == "key" and f".{own.name}".endswith(f".{text}"):
            found[unit] = (1.0, 1.0, [own.line])
        elif loosely.search("\n".join(document.lines[own.start - 1 : own.end])):
            lines = [n for n in range(own.start, own.end + 1) if document.number_at(n) == number]
            matches_found = [
                (
                    defines(document, n, text),
                    _fit(document, n, match, bool(exactly.search(document.lines[n - 1]))),
                    -n,
                )
                for n in lines
                if (match := loosely.search(document.lines[n - 1]))
            ]
            if matches_found := sorted(matches_found, reverse=True):
                found[unit] = (
                    max(each[1] for each in matches_found),
                    matches_found[0][0],
                    [-each[2] for each in matches_found],
                )
    return found


def _fit(document: Document, n: int, match: re.Match[str], same_case: bool) -> float:
    """Score one match. It counts for less in another letter case, in a comment, or inside a longer hyphenated name."""
    line, (start, end) = match.string, match.span()
    piece = re.fullmatch(r"\w-", line[max(0, start - 2) : start]) or re.fullmatch(r"-\w", line[end : end + 2])
    return (
        (1.0 if same_case else 0.7)
        * (1.0 if document.marks[n - 1] == CODE else 0.85)
        * (0.6 if piece else 1.0)
    )


def _is_a_string(snapshot: Snapshot, unit: int, lines: list[int], text: str) -> bool:
    """Whether a few plain words are all of a string, a value or an element, and so a message."""
    whole = re.compile(
        rf"""(?:["'`>]|[:=] )\s*{re.escape(text)}[.!:…]*\s*(?:["'`<]|$)|^\s*{re.escape(text)}\s*$"""
    )
    document, _ = snapshot.locate(unit)
    return any(whole.search(document.lines[n - 1]) and document.marks[n - 1] == CODE for n in lines)


def exact_matches(snapshot: Snapshot, question: Question, in_scope: NDArray[np.bool_]) -> ExactMatches:
    """Find the question's phrases in the code. `in_scope` says of each file whether it may answer."""
    seen = ExactMatches()
    for literal in question.literals:
        text = printable(literal.text)
        units = {
            unit: how
            for unit, how in _match_text(snapshot, text, literal.whole).items()
            if in_scope[snapshot.file_of[unit]]
        }
        best = max((fit for fit, _, _ in units.values()), default=1.0)
        idf = min(1.0, (RARE_UNITS / max(len(units), 1)) ** 0.5)
        seen.found |= literal.whole and bool(units)
        for unit, (fit, defined, lines) in units.items():
            strength = literal.weight * idf * fit
            if literal.whole and (literal.weight == 1 or _is_a_string(snapshot, unit, lines, text)):
                seen.whole[unit] = max(seen.whole.get(unit, 0.0), (fit / best + defined / 2) / 1.5)
            if strength > seen.part.get(unit, 0.0):
                seen.part[unit], seen.lines[unit] = strength, lines[:MAX_MARKS]
            seen.defined[unit] = max(seen.defined.get(unit, 0.0), strength * defined)
    asked = question.literals[0] if question.literals else None
    if asked and asked.whole and asked.weight == 1 and not seen.found and " " not in asked.text:
        _match_pieces(snapshot, asked.text, in_scope, seen)
    _match_messages(snapshot, question.messages, in_scope & snapshot.with_role("code"), seen)
    return seen


def _match_messages(
    snapshot: Snapshot, messages: list[str], in_scope: NDArray[np.bool_], seen: ExactMatches
) -> None:
    worth = 1.0
    for text in messages:
        in_a_string = re.compile(rf"""["'`].*{re.escape(text)}""")
        places = {}
        for unit, (_, _, lines) in _match_text(snapshot, text, False).items():
            document, _ = snapshot.locate(unit)
            lines = [n for n in lines if document.marks[n - 1] == CODE]
            if lines := [
                n
                for n in lines
                if in_scope[snapshot.file_of[unit]] and in_a_string.search(document.lines[n - 1][:1000])
            ]:
                places[unit] = lines[:MAX_MARKS]
        if 0 < len(places) <= RARE_UNITS:
            strength = worth * min(1.0, len(text.split()) / DISTINCTIVE_WORDS)
            for unit in (unit for unit in places if strength > seen.said.get(unit, 0.0)):
                seen.said[unit], seen.lines[unit] = strength, places[unit]
            worth *= 1 - strength / 2


def _match_pieces(snapshot: Snapshot, text: str, in_scope: NDArray[np.bool_], seen: ExactMatches) -> None:
    """Match a name that was cut short, or that is the middle of a longer one."""
    inner = pieces(text)[:-1] or pieces(text)
    for unit in (
        units_with_words(snapshot, " ".join(inner))[: 10 * MAX_MATCHED_UNITS].tolist() if inner else []
    ):
        document, number = snapshot.locate(unit)
        lines = [n for n in document.own_lines(number) if text in document.lines[n - 1]]
        if lines and in_scope[snapshot.file_of[unit]]:
            defined = text in document.units[number].short_name
            seen.whole[unit], seen.part[unit], seen.lines[unit] = (2 + defined) / 3, 1.0, lines[:MAX_MARKS]
            seen.found = True
