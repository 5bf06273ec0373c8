"""BM25 over units, with a weight for each field, and over whole files."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from neuralmind.index.terms import path_term
from neuralmind.index.view import View
from neuralmind.search.question import Question

Scores = NDArray[np.float64]
Mask = NDArray[np.bool_]

K1 = 1.6
# By field: name, scope, remarks, code.
FIELD_WEIGHTS = np.array([3.0, 1.0, 1.2, 1.0])
FIELD_LENGTH_EFFECT = np.array([0.4, 0.3, 0.6, 0.7])
FILE_LENGTH_EFFECT = 0.75


@dataclass
class KeywordScores:
    unit: Scores
    unit_title: Scores  # for the question's first line alone
    coverage: Scores  # the share of the question's weight that a unit holds
    name_coverage: Scores  # the share of a unit's name that the question holds
    file: Scores
    file_title: Scores
    path: Scores
    rarity: dict[str, float]  # of each term that some unit holds
    unknown: float  # the share of the question's terms that none does


def idf(holding: int, total: int) -> float:
    return math.log(1 + (total - holding + 0.5) / (holding + 0.5))


@lru_cache(maxsize=1)
def _length_norms(view: View) -> tuple[Scores, Scores]:
    lengths = view.lengths.astype(np.float64)
    # A unit with no remarks says nothing about how long remarks are.
    usual = np.maximum(lengths.sum(axis=0) / np.maximum((lengths > 0).sum(axis=0), 1), 1)
    per_count = FIELD_WEIGHTS / (1 - FIELD_LENGTH_EFFECT + FIELD_LENGTH_EFFECT * lengths / usual)
    files = np.bincount(view.file_of, lengths[:, 2] + lengths[:, 3], len(view.paths))
    return per_count, K1 * (1 - FILE_LENGTH_EFFECT + FILE_LENGTH_EFFECT * files / max(files.mean(), 1))


def score_keywords(view: View, question: Question, among: Mask | None = None) -> KeywordScores:
    """Score every unit and file. With `among`, as if only those units were indexed."""
    per_count, file_norm = _length_norms(view)
    units, files = view.size, len(view.paths)
    total_units = units if among is None else int(among.sum())
    unit, unit_title, coverage, named = np.zeros((4, units))
    file, file_title, path = np.zeros((3, files))
    rarity: dict[str, float] = {}
    total_weight = 0.0
    for term, weight in question.terms.items():
        holders, counts = view.postings(term)
        in_path = view.postings(path_term(term)).units
        if among is not None:
            holders, counts, in_path = (
                holders[among[holders]],
                counts[among[holders]],
                in_path[among[in_path]],
            )
        rare = idf(len(holders), total_units)
        total_weight += weight * rare
        path[view.file_of[in_path]] += weight * idf(len(in_path), files)
        if not len(holders):
            continue
        rarity[term] = rare
        frequency = (counts * per_count[holders]).sum(axis=1)
        gain = rare * frequency / (K1 + frequency)
        unit[holders] += weight * gain
        coverage[holders] += weight * rare
        named[holders] += counts[:, 0]

        in_file = np.bincount(view.file_of[holders], counts @ np.array([2.0, 0, 1, 1]), files)
        file_gain = idf(int(np.count_nonzero(in_file)), files) * in_file / (file_norm + in_file)
        file += weight * file_gain
        if term in question.title_terms:
            unit_title[holders] += gain
            file_title += file_gain
    # A name of several pieces also counts once for them joined, which prose never holds.
    name_pieces = np.maximum(view.lengths[:, 0].astype(np.float64) - 1, 1)
    return KeywordScores(
        unit,
        unit_title,
        coverage / (total_weight or 1),
        np.minimum(named / name_pieces, 1),
        file,
        file_title,
        path,
        rarity,
        1 - len(rarity) / max(len(question.terms), 1),
    )
