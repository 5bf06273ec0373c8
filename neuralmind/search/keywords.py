"""BM25 over units, with a weight for each field, and over whole files."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from neuralmind.index.terms import path_term
from neuralmind.index.view import Numbers, View, per_view
from neuralmind.search.question import Question

Scores = NDArray[np.float64]
Mask = NDArray[np.bool_]

K1 = 1.6
# By field: name, scope, remarks, code.
FIELD_WEIGHTS = np.array([3.0, 1.0, 1.2, 1.0])
FIELD_LENGTH_EFFECT = np.array([0.4, 0.3, 0.6, 0.7])
FILE_FIELD_WEIGHTS = np.array([2.0, 0.0, 1.0, 1.0])
FILE_LENGTH_EFFECT = 0.75
OWNER_WEIGHT = 0.4  # of a word that a method lacks and its class holds
# A short question is often in other words than the code, so one rare word in common may be chance.
RARITY_POWER = 0.7


@dataclass
class KeywordScores:
    unit: Scores
    unit_title: Scores  # for the question's first line alone, with a method's class standing in for it
    unit_joined: Scores  # for neighbouring words that an identifier joins
    coverage: Scores  # the share of the question's weight that a unit holds
    name_coverage: Scores  # the share of a unit's name that the question holds
    file: Scores
    file_title: Scores
    path: Scores
    rarity: dict[str, float]  # of each term that some unit holds
    unknown: (
        float  # the share of the question's terms that no code holds, nor a file of a role that it asks for
    )
    unknown_names: float  # 1 if a product, format or identifier that it names is among those
    file_coverage: float  # the best `file_title`, as a share of the most that it could be


class _Term(NamedTuple):
    """Where a term stands. Strengths rise from 0 toward 1 with its count."""

    units: Numbers
    unit_strength: Scores
    in_name: NDArray[np.uint8]
    unit_rarity: float
    file_strength: Scores
    file_rarity: float


def idf(holding: int, total: int) -> float:
    return math.log(1 + (total - holding + 0.5) / (holding + 0.5))


@per_view
def _length_norms(view: View) -> tuple[Scores, Scores]:
    lengths = view.lengths.astype(np.float64)
    # A unit with no remarks says nothing about how long remarks are.
    usual = np.maximum(lengths.sum(axis=0) / np.maximum((lengths > 0).sum(axis=0), 1), 1)
    per_count = FIELD_WEIGHTS / (1 - FIELD_LENGTH_EFFECT + FIELD_LENGTH_EFFECT * lengths / usual)
    files = np.bincount(view.file_of, lengths[:, 2] + lengths[:, 3], len(view.paths))
    return per_count, K1 * (1 - FILE_LENGTH_EFFECT + FILE_LENGTH_EFFECT * files / max(files.mean(), 1))


def _look_up(view: View, term: str, among: Mask | None) -> _Term:
    return _everywhere(view, term) if among is None else _among(view, term, among)


@per_view
def _everywhere(view: View, term: str) -> _Term:
    return _among(view, term, None)


def _among(view: View, term: str, among: Mask | None) -> _Term:
    per_count, file_norm = _length_norms(view)
    units, counts = view.postings(term)
    if among is not None:
        units, counts = units[among[units]], counts[among[units]]
    frequency = (counts * per_count[units]).sum(axis=1)
    in_file = np.bincount(view.file_of[units], counts @ FILE_FIELD_WEIGHTS, len(view.paths))
    return _Term(
        units,
        frequency / (K1 + frequency),
        counts[:, 0],
        idf(len(units), view.size if among is None else int(among.sum())),
        in_file / (file_norm + in_file),
        idf(int(np.count_nonzero(in_file)), len(view.paths)),
    )


def score_keywords(view: View, question: Question, among: Mask | None = None) -> KeywordScores:
    """Score every unit and file. With `among`, as if only those units were indexed."""
    unit, unit_title, unit_joined, coverage, named = np.zeros((5, view.size))
    file, file_title, path = np.zeros((3, len(view.paths)))
    rarity: dict[str, float] = {}
    total_weight = most_in_file = 0.0
    unknown, may_answer = set(), view.with_role("code", *question.asks_for)
    for text, weight in question.terms.items():
        term = _look_up(view, text, among)
        total_weight += weight * term.unit_rarity
        unit[term.units] += weight * term.unit_rarity * term.unit_strength
        file += weight * term.file_rarity * term.file_strength
        coverage[term.units] += weight * term.unit_rarity
        named[term.units] += term.in_name
        if len(term.units):
            rarity[text] = min(weight, 1) * term.unit_rarity
        if weight >= 1 and not term.file_strength[may_answer].any():
            unknown.add(text)

        in_path = view.postings(path_term(text)).units
        in_path = in_path if among is None else in_path[among[in_path]]
        path[view.file_of[in_path]] += weight * idf(len(in_path), len(view.paths))

        if text in question.title_terms:
            weight = min(weight, 1)
            unit_title += weight * term.unit_rarity**RARITY_POWER * _with_members(view, term)
            file_title += weight * term.file_rarity * term.file_strength
            most_in_file += weight * term.file_rarity
    for text in question.joined:
        term = _look_up(view, text, among)
        unit_joined[term.units] += term.unit_rarity**RARITY_POWER * term.unit_strength

    # A name of several pieces also counts once for them joined, which prose never holds.
    name_pieces = np.maximum(view.lengths[:, 0].astype(np.float64) - 1, 1)
    return KeywordScores(
        unit,
        unit_title,
        unit_joined,
        coverage / (total_weight or 1),
        np.minimum(named / name_pieces, 1),
        file,
        file_title,
        path,
        rarity,
        len(unknown) / max(len(question.terms), 1),
        float(not unknown.isdisjoint(question.name_terms)),
        float(file_title.max() / (most_in_file or 1)),
    )


def _with_members(view: View, term: _Term) -> Scores:
    strengths = np.zeros(view.size)
    strengths[term.units] = term.unit_strength
    return np.maximum(strengths, OWNER_WEIGHT * strengths[view.owners])
