"""A pool of candidates to ranked hits, and whether the best of them answers the question."""

import math

import numpy as np

from neuralmind.index.view import Numbers, View
from neuralmind.search.candidates import Evidence, weigh
from neuralmind.search.keywords import Scores
from neuralmind.search.question import Question
from neuralmind.search.ranked import MAX_HITS, Candidate, Ranking
from neuralmind.search.spreading import choose_hits
from neuralmind.search.stages import Stages

SHORT_QUESTION_TERMS = 4  # few dev questions are shorter, so the no-match rule knows nothing of them
QUOTED_ENOUGH = 0.5  # a message with values in it keeps only some of its runs of words


def rank(
    view: View, question: Question, evidence: Evidence, stages: Stages, limit: int = MAX_HITS
) -> Ranking:
    if not len(evidence.units):
        return Ranking()
    scores = final_scores(view, question, evidence)
    order = np.lexsort((evidence.units, -scores))
    for reorder in stages.pool_orders:
        order = order[reorder(view, question, evidence.units[order])]
    odds = np.exp(scores - scores.max())

    # Overloads and property setters repeat a name; the best of them stands for it.
    candidates: dict[tuple[str, str | int], tuple[int, Candidate]] = {}
    for i in order.tolist():
        unit = int(evidence.units[i])
        document, number = view.locate(unit)
        marks = tuple(evidence.marks.get(unit, ()))
        candidate = Candidate(
            document, document.units[number], odds[i] / odds.sum(), next(iter(marks), 0), marks
        )
        key = candidate.unit.name if candidate.unit.kind == "function" else unit
        candidates.setdefault((document.path, key), (unit, candidate))
    ranked = list(candidates.values())
    chosen = choose_hits([candidate for _, candidate in ranked], question, stages.per_file, limit)
    for reorder in stages.hit_orders:
        units = np.array([ranked[i][0] for i in chosen])
        chosen = [chosen[i] for i in reorder(view, question, units)]
    return Ranking(
        hits=[ranked[i][1] for i in chosen],
        others=[candidate for i, (_, candidate) in enumerate(ranked) if i not in chosen],
        matched=_is_match(evidence, question, order, stages.searched is None),
        rarity=evidence.keywords.rarity,
    )


def following(ranking: Ranking, given: list[Candidate], size: int) -> Ranking:
    """The next page, which is packed as if the answer were on it."""
    known = {(hit.document.path, hit.unit) for hit in given}
    hits = [hit for hit in ranking.hits if (hit.document.path, hit.unit) not in known][:size]
    total = sum(hit.chance for hit in hits) or 1.0
    hits = [hit._replace(chance=hit.chance / total) for hit in hits]
    return Ranking(hits, [], ranking.matched and bool(hits), ranking.rarity)


def final_scores(view: View, question: Question, evidence: Evidence) -> Scores:
    vectors, (support,) = "similarity" in evidence.features, evidence.weights["file_support"]
    scores = weigh(evidence.features, question, evidence.weights, vectors=vectors) + evidence.adjustment
    _, files = np.unique(view.file_of[evidence.units], return_inverse=True)
    file_odds = np.bincount(files, np.exp(scores - scores.max()))
    # Rounded, so that the last bits of a float, which differ between processors, decide nothing.
    supported: Scores = np.round(scores + support * np.log(file_odds[files]), 4)
    return supported


def match_features(evidence: Evidence, question: Question, order: Numbers) -> dict[str, float]:
    """What tells a question with an answer here from one without."""
    best = order[:5]
    keywords = evidence.keywords
    features = {
        "bias": 1.0,
        "coverage": float(keywords.coverage[evidence.units[best]].max()),
        "file_coverage": keywords.file_coverage,
        "unknown": keywords.unknown,
        "unknown_names": keywords.unknown_names,
        "length": math.log(max(len(question.terms), SHORT_QUESTION_TERMS)),
        "quoted": float(evidence.features["quoted"][best].max()),
        "holds_text": float(evidence.features["holds_text"][best].max()),
    }
    if "similarity" in evidence.features:
        features["similarity"] = float(evidence.features["similarity"][best].max())
        features["usual_similarity"] = float(evidence.features["similarity"].mean())
    return features


def _is_match(evidence: Evidence, question: Question, order: Numbers, keywords_cover_code: bool) -> bool:
    top = int(evidence.units[order[0]])
    if (
        evidence.certain
        or top in evidence.mentioned.exact
        or top in evidence.mentioned.frames
        or evidence.features["quoted"][order[0]] >= QUOTED_ENOUGH
    ):
        return True
    if not keywords_cover_code:
        return True  # the fitted rule rests on keyword coverage, which these ablations lack
    features = match_features(evidence, question, order)
    if round(features["coverage"], 6) == 1:
        return True  # one of the best holds every word
    column = "similarity" in features
    return sum(evidence.weights[f"match_{name}"][column] * value for name, value in features.items()) > 0
