"""Question to a pool of candidates, with all that is known of each.

Keywords and names score every unit; the best are read for pasted strings; the best of those are
embedded. What is embedded follows from the index and the question, never from what is cached.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from neuralmind.index.encoder import Encoder
from neuralmind.index.view import Numbers, View, per_view
from neuralmind.search.exact import Sightings, sightings
from neuralmind.search.features import Features, file_features, quotations, read_features, unit_features
from neuralmind.search.keywords import KeywordScores, Mask, Scores, score_keywords
from neuralmind.search.mentions import Mentioned, resolve
from neuralmind.search.passages import PASSAGE_TOKENS, QUESTION_TOKENS, is_embedded, passage
from neuralmind.search.project import without_own_name
from neuralmind.search.question import Question
from neuralmind.search.relations import Related, related
from neuralmind.search.scope import Scope
from neuralmind.search.spreading import Quota, spread_over_files
from neuralmind.search.stages import Gain, Prior, Stages
from neuralmind.search.weighing import Weights

SHORTLIST = Quota(64, 14, 14)
POOL = Quota(24, 8, 8)  # embedding these is most of what a question costs
UNREAD_SIMILARITY = 0.3  # when every candidate is data: about that of a fair match


@dataclass
class Sifting:
    """How the pool was chosen from all the units."""

    by_unit: Features
    by_file: Features
    adjustment: Scores
    scores: Scores  # minus infinity for a unit that can't be a candidate
    shortlist: Numbers


@dataclass
class Evidence:
    """The pool of candidates and all that is known about it."""

    units: Numbers
    features: Features
    adjustment: Scores  # from rules and experiments, which have no fitted weight
    keywords: KeywordScores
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
    encoder: Encoder | None,
    scope: Scope = Scope(),  # noqa: B008
    limit: int = 0,
) -> Evidence:
    """The pool is at least twice `limit`, since one file may give more candidates than hits."""
    question, in_scope = without_own_name(view, question), scope.files(view)
    keywords = score_keywords(view, question, stages.searched(view) if stages.searched else None)
    mentioned = resolve(view, question) if stages.literal else Mentioned()
    seen = sightings(view, question, in_scope) if stages.literal else Sightings()
    asked_for = related(view, question, in_scope) if stages.literal else Related()
    if asked_for.units and question.relation != "tests":
        mentioned, seen = Mentioned(), Sightings()  # those would put the name's own definition first
    rules = {"exact_name": mentioned.exact, "exact_text": seen.whole, "relation": asked_for.units}
    by_file = file_features(view, question, keywords, mentioned)
    by_unit = unit_features(view, question, keywords, mentioned, seen)
    # Where keywords don't cover the code, only vectors can find it, so all of it is embedded.
    if encoder and stages.searched:
        by_unit["similarity"] = similarity(view, question, np.arange(view.size), encoder)
    vectors = "similarity" in by_unit
    weighed = partial(weigh, question=question, weights=stages.weights, vectors=vectors)
    scores = weighed(by_unit) + weighed(by_file)[view.file_of]
    scores[~in_scope[view.file_of]] = -np.inf
    found = _has_evidence(view, keywords, mentioned)
    found[[*seen.part, *asked_for.units]] = True
    scores, adjustment, found = _adjusted(view, question, stages, scores, found, rules)
    if not encoder:
        scores[~found] = -np.inf

    shortlist = _best(view.file_of, scores, SHORTLIST.at_least(2 * limit))
    quoted, focus = quotations(view, question, shortlist)
    read = read_features(view, question, shortlist, scores[shortlist], by_unit["keywords"]) | {
        "quoted": quoted
    }
    read = {name: values * stages.literal for name, values in read.items()}
    rescored = scores[shortlist] + weighed(read)
    kept = _best(view.file_of[shortlist], rescored, (POOL if encoder else SHORTLIST).at_least(2 * limit))

    pool = shortlist[kept]
    features = {name: values[pool] for name, values in by_unit.items()}
    features |= {name: values[view.file_of[pool]] for name, values in by_file.items()}
    features |= {name: values[kept] for name, values in read.items()}
    if encoder and len(pool):
        cosines = features["similarity"] = similarity(view, question, pool, encoder)
        same_file = view.file_of[pool][:, None] == view.file_of[pool]
        features["file_similarity"] = np.where(same_file, cosines, -1).max(axis=1)
    sifting = Sifting(by_unit, by_file, adjustment, scores, shortlist)
    marks = seen.lines | {unit: [line] for unit, line in focus.items() if unit not in seen.whole}
    marks |= asked_for.lines if question.relation != "tests" else {}
    certain = seen.found or bool(asked_for.units)
    return Evidence(
        pool,
        features,
        adjustment[pool],
        keywords,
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


@per_view
def _passage(view: View, unit: int) -> str:
    return passage(*view.locate(unit))


def similarity(view: View, question: Question, units: Numbers, encoder: Encoder) -> Scores:
    """Each unit's cosine to the question. Units that are not embedded get the middle one."""
    embedded = is_embedded(view)[units]
    passages = encoder.embed([_passage(view, unit) for unit in units[embedded].tolist()], PASSAGE_TOKENS)
    asked = encoder.embed([question.text], QUESTION_TOKENS)[0].astype(np.float64)
    found = (passages * asked).sum(axis=1)
    cosines = np.full(len(units), np.median(found) if len(found) else UNREAD_SIMILARITY)
    cosines[embedded] = found
    return cosines


def _has_evidence(view: View, keywords: KeywordScores, mentioned: Mentioned) -> Mask:
    in_file = keywords.path > 0
    in_file[list(mentioned.files)] = True
    found: Mask = (keywords.unit + keywords.unit_related + keywords.unit_joined > 0) | in_file[view.file_of]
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
