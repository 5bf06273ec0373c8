"""How far two labellings of the same questions agree."""

from collections.abc import Sequence

from neuralmind.benchmark.datasets.cases import read_place
from neuralmind.benchmark.datasets.questions import Question
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.table import passes, summarise
from neuralmind.errors import InputError

_MEASURES = (
    "answerable",
    "same_files",
    "a_file",
    "a_symbol",
    "same_key_lines",
    "a_key_line",
    "near_key_lines",
)
NEAR = 5  # lines


def _lines(question: Question, places: Sequence[str]) -> set[tuple[str, int]]:
    spans = (read_place(question.where, typed) for typed in places)
    return {(path, n) for path, start, end, _ in spans for n in range(start, end + 1)}


def _agreed(first: Question, second: Question) -> Json:
    record = {"answerable": bool(first.gold) == bool(second.gold)}
    if first.gold and second.gold:
        keys, others = (_lines(each, each.key_lines) for each in (first, second))
        record |= {
            "same_files": set(first.gold) == set(second.gold),
            "a_file": not set(first.gold).isdisjoint(second.gold),
            "same_key_lines": keys == others,
            "a_key_line": bool(keys & others),
            "near_key_lines": all(
                any(p == path and abs(m - n) <= NEAR for p, m in others) for path, n in keys
            ),
        }
    if first.lines and second.lines:
        record["a_symbol"] = bool(_lines(first, first.lines) & _lines(second, second.lines))
    return record


def agreement(first: Sequence[Question], again: Sequence[Question]) -> Json:
    known = {question.id: question for question in first}
    for question in again:
        if question.id not in known or known[question.id].q != question.q:
            raise InputError(
                f"{question.where}: the first labels have no such question. Label it again, or remove it."
            )
    records = [_agreed(known[question.id], question) for question in again]
    return {"questions": len(first), "near": NEAR} | summarise(
        records, {name: passes(name) for name in _MEASURES}
    )
