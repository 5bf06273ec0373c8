"""Question to a pool of candidates, with all that is known of each.

Keywords, names and vectors score every unit. The best, the shortlist, are compared with the question word
by word. The best of those, the pool, have their source read.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from neuralmind.index import wordvectors
from neuralmind.index.view import Numbers, View
from neuralmind.search.exact import Sightings, sightings
from neuralmind.search.features import Features, file_features, quotations, read_features, unit_features
from neuralmind.search.forms import in_known_forms
from neuralmind.search.keywords import KeywordScores, Mask, Scores, score_keywords
from neuralmind.search.meaning import Meaning, by_sums, by_words, meaning_of, shortlisted
from neuralmind.search.mentions import Mentioned, resolve
from neuralmind.search.project import without_own_name
from neuralmind.search.question import Question
from neuralmind.search.relations import Related, related
from neuralmind.search.scope import Scope
from neuralmind.search.spreading import Quota, spread_over_files
from neuralmind.search.stages import Gain, Prior, Stages
from neuralmind.search.weighing import Weights

SHORTLIST = Quota(96, 20, 20)
POOL = Quota(48, 12, 12)  # reading these is most of what a question costs


@dataclass
class Sifting:
    """How the pool was chosen from all the units."""

    by_unit: Features
    by_file: Features
    adjustment: Scores
    scores: Scores  # minus infinity for a unit that can't be a candidate
    shortlist: Numbers
    by_words: Features  # of the shortlist
    rescored: Scores  # likewise


@dataclass
class Evidence:
    """The pool of candidates and all that is known about it."""

    question: Question  # as it was searched for
    units: Numbers
    features: Features
    adjustment: Scores  # from rules and experiments, which have no fitted weight
    keywords: KeywordScores
    meaning: Meaning | None
    mentioned: Mentioned
    marks: dict[int, list[int]]  # the lines of a unit that the question points at, best first
    weights: Weights
    sifting: Sifting
    certain: bool  # what was asked for is there, letter for letter or by its references


def weight_of(name: str, question: Question, weights: Weights, *, vectors: bool) -> float:
    """Between a feature's weight for a short question and that for a long report."""
    short, long = weights[name][2:] if vectors else weights[name][:2]
    return short + (long - short) * question.report


def weigh(features: Features, question: Question, weights: Weights, *, vectors: bool) -> Scores:
    total = np.zeros(len(next(iter(features.values()))))
    for name, values in features.items():
        total += weight_of(name, question, weights, vectors=vectors) * values
    return total


def gather(
    view: View,
    question: Question,
    stages: Stages,
    scope: Scope = Scope(),  # noqa: B008
    limit: int = 0,
) -> Evidence:
    """The pool is at least twice `limit`, since one file may give more candidates than hits."""
    question, in_scope = in_known_forms(view, without_own_name(view, question)), scope.files(view)
    keywords = score_keywords(view, question, stages.searched(view) if stages.searched else None)
    mentioned = resolve(view, question) if stages.literal else Mentioned()
    seen = sightings(view, question, in_scope) if stages.literal else Sightings()
    asked_for = related(view, question, in_scope) if stages.literal else Related()
    if asked_for.units and question.relation != "tests":
        mentioned, seen = Mentioned(), Sightings()  # those would put the name's own definition first
    rules = {"exact_name": mentioned.exact, "exact_text": seen.whole, "relation": asked_for.units}
    if question.printed:
        rules["printed"] = seen.said | mentioned.innermost
    by_file = file_features(view, question, keywords, mentioned)
    by_unit = unit_features(view, question, keywords, mentioned, seen)
    meaning = meaning_of(wordvectors.load(), question, keywords.rarity) if stages.vectors else None
    if meaning:
        by_unit |= by_sums(meaning, view.vectors)
    weighed = partial(weigh, question=question, weights=stages.weights, vectors=bool(meaning))
    scores = weighed(by_unit) + weighed(by_file)[view.file_of]
    scores[~in_scope[view.file_of]] = -np.inf
    found = _has_evidence(view, keywords, mentioned)
    found[[*seen.part, *seen.said, *asked_for.units]] = True
    scores, adjustment, found = _adjusted(view, question, stages, scores, found, rules)
    if not meaning:
        scores[~found] = -np.inf

    shortlist = _best(view.file_of, scores, SHORTLIST.at_least(2 * limit))
    files, matched = view.file_of[shortlist], Features()
    if meaning:
        matched = by_words(meaning, shortlisted(view, meaning, shortlist), by_unit["similarity"][shortlist])
    rescored = scores[shortlist] + (weighed(matched) if matched else 0)
    kept = _best(files, rescored, POOL.at_least(2 * limit))

    pool = shortlist[kept]
    quoted, focus = quotations(view, question, pool)
    read = read_features(view, question, pool, rescored[kept]) | {"quoted": quoted}
    features = {name: values[pool] for name, values in by_unit.items()}
    features |= {name: values[view.file_of[pool]] for name, values in by_file.items()}
    features |= {name: values[kept] for name, values in matched.items()}
    features |= {name: values * stages.literal for name, values in read.items()}
    sifting = Sifting(by_unit, by_file, adjustment, scores, shortlist, matched, rescored)
    sighted = seen.whole | seen.said
    marks = seen.lines | {unit: [line] for unit, line in focus.items() if unit not in sighted}
    marks |= asked_for.lines if question.relation != "tests" else {}
    certain = seen.found or bool(asked_for.units) or 1.0 in seen.said.values()
    return Evidence(
        question,
        pool,
        features,
        adjustment[pool],
        keywords,
        meaning,
        mentioned,
        marks | mentioned.lines,
        stages.weights,
        sifting,
        certain,
    )


def _adjusted(
    view: View,
    question: Question,
    stages: Stages,
    scores: Scores,
    found: Mask,
    rules: dict[str, dict[int, float]],
) -> tuple[Scores, Scores, Mask]:
    """The scores with all that has no fitted weight; that part alone; and the units that anything speaks for."""
    adjustment = np.zeros(view.size)
    for name, strengths in rules.items():
        adjustment[list(strengths)] += stages.weights[name][0] * np.array(list(strengths.values()))
    for bias in stages.biases:
        adjustment += bias(view, question)
    scores = scores + adjustment
    for gain in stages.gains:
        gains = gain(view, question, scores, found)
        scores, adjustment, found = scores + gains, adjustment + gains, found | (gains > 0)
    return scores, adjustment, found


def gain_of(prior: Prior) -> Gain:
    def gain(view: View, question: Question, scores: Scores, found: Mask) -> Scores:
        best = np.full(len(view.paths), -np.inf)
        np.maximum.at(best, view.file_of, np.where(found, scores, -np.inf))
        learned = prior(view, question, best)
        gains: Scores = np.array([learned.get(path, 0.0) for path in view.paths])[view.file_of]
        return gains

    return gain


def _has_evidence(view: View, keywords: KeywordScores, mentioned: Mentioned) -> Mask:
    in_file = keywords.path > 0
    in_file[list(mentioned.files)] = True
    found: Mask = (keywords.unit + keywords.unit_title + keywords.unit_joined > 0) | in_file[view.file_of]
    found[[*mentioned.frames, *mentioned.exact]] = True
    return found


def _best(files: Numbers, scores: Scores, quota: Quota) -> Numbers:
    """The places of the highest scores, within a quota. Ties go to the earlier place."""
    scores = np.round(scores, 4)
    contenders = min(len(scores), 32 * quota.units)
    floor = np.partition(scores, -contenders)[-contenders] if contenders else 0
    places = np.flatnonzero((scores >= floor) & np.isfinite(scores))
    places = places[np.argsort(-scores[places], kind="stable")]
    return places[spread_over_files(files[places].tolist(), quota)]
