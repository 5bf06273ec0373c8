"""Gather a pool of candidates for a question, with their features.

Keywords, names and vectors score every unit. The best, the shortlist, are compared with the question word by word.
The best of those, the pool, have their source read.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from neuralmind.index import static_embeddings
from neuralmind.index.snapshot import Numbers, Snapshot
from neuralmind.search.filters import Scope
from neuralmind.search.query.expansion import in_known_forms
from neuralmind.search.query.guesses import is_right
from neuralmind.search.query.parser import Question
from neuralmind.search.query.stopwords import discount_project_name
from neuralmind.search.rank.diversify import Quota, diversify
from neuralmind.search.rank.features import (
    Features,
    file_features,
    quotations,
    read_features,
    scaled,
    unit_features,
)
from neuralmind.search.rank.stages import Gain, Prior, Stages
from neuralmind.search.rank.weights import Weights
from neuralmind.search.retrieve.bm25 import KeywordScores, Mask, Scores, score_guesses, score_keywords
from neuralmind.search.retrieve.commits import subject_keywords, subject_meaning
from neuralmind.search.retrieve.dense import (
    QueryEmbedding,
    embed_query,
    late_interaction,
    pooled_similarity,
    unit_embeddings,
)
from neuralmind.search.retrieve.exact_match import ExactMatches, exact_matches
from neuralmind.search.retrieve.graph_match import GraphMatches, related
from neuralmind.search.retrieve.hops import hops
from neuralmind.search.retrieve.symbol_match import SymbolMatches, resolve
from neuralmind.util.arrays import highest

SHORTLIST = Quota(96, 20, 20)
SIMILARITY_SHARE = 4  # beside the two keyword scores, in choosing the docs and tests that hop
POOL = Quota(48, 12, 12)  # reading these is most of what a question costs


@dataclass
class FirstStage:
    """How the pool was chosen from all the units."""

    by_unit: Features
    by_file: Features
    adjustment: Scores
    scores: Scores  # minus infinity for a unit that can't be a candidate
    shortlist: Numbers
    late_interaction: Features  # of the shortlist
    rescored: Scores  # likewise


@dataclass
class Evidence:
    """The pool of candidates and all that is known about it."""

    question: Question  # as it was searched for
    units: Numbers
    features: Features
    adjustment: Scores  # from rules and experiments, which have no fitted weight
    keywords: KeywordScores
    meaning: QueryEmbedding | None
    mentioned: SymbolMatches
    marks: dict[int, list[int]]  # the lines of a unit that the question points at, best first
    weights: Weights
    first_stage: FirstStage
    certain: bool  # what was asked for is there, letter for letter, by its references or by a guessed name


def weight_of(name: str, question: Question, weights: Weights, *, vectors: bool) -> float:
    """Return a feature's weight, blended by the question's length between those for questions and for reports."""
    short, long = weights[name][2:] if vectors else weights[name][:2]
    return short + (long - short) * question.report


def linear_scores(features: Features, question: Question, weights: Weights, *, vectors: bool) -> Scores:
    total = np.zeros(len(next(iter(features.values()))))
    part = np.empty_like(total)
    for name, values in features.items():
        total += np.multiply(weight_of(name, question, weights, vectors=vectors), values, out=part)
    return total


def gather(
    snapshot: Snapshot,
    question: Question,
    stages: Stages,
    scope: Scope = Scope(),  # noqa: B008
    limit: int = 0,
) -> Evidence:
    """Gather the pool. It has at least twice `limit` candidates, since not all of one file's may become hits."""
    question, in_scope = (
        in_known_forms(snapshot, discount_project_name(snapshot, question)),
        scope.files(snapshot),
    )
    searched = stages.searched(snapshot) if stages.searched else None
    keywords = score_keywords(snapshot, question, searched)
    mentioned = resolve(snapshot, question) if stages.literal else SymbolMatches()
    seen = exact_matches(snapshot, question, in_scope) if stages.literal else ExactMatches()
    asked_for = related(snapshot, question, in_scope) if stages.literal else GraphMatches()
    if asked_for.units and question.relation != "tests":
        mentioned, seen = SymbolMatches(), ExactMatches()  # those would put the name's own definition first
    rules = {"exact_name": mentioned.exact, "exact_text": seen.whole, "relation": asked_for.units}
    if question.printed:
        rules["printed"] = seen.said | mentioned.innermost
    by_file = file_features(snapshot, question, keywords, mentioned)
    by_unit = unit_features(snapshot, question, keywords, mentioned, seen)
    meaning = embed_query(static_embeddings.load(), question, keywords.idf) if stages.vectors else None
    if meaning:
        by_unit |= pooled_similarity(meaning, snapshot.vectors)
    if question.guesses:
        guessed = score_guesses(snapshot, question, searched)
        by_unit["guess_coverage"] = guessed.coverage
        by_unit["whole_guesses"], by_file["file_guesses"] = scaled(guessed.whole), scaled(guessed.file_whole)
    votes = np.zeros(snapshot.size)
    if stages.literal:
        matches = by_unit["keywords"] + by_unit["title"] + SIMILARITY_SHARE * by_unit.get("similarity", 0)
        votes = hops(snapshot, matches)
        by_file["file_hop"] = highest(snapshot.file_of, votes, len(snapshot.paths))
        by_file["commit_keywords"] = scaled(subject_keywords(snapshot, stages.history, question))
    if meaning:
        by_file["commit_meaning"] = subject_meaning(snapshot, stages.history, meaning)
    weighed = partial(linear_scores, question=question, weights=stages.weights, vectors=bool(meaning))
    scores = weighed(by_unit) + weighed(by_file)[snapshot.file_of]
    scores[~in_scope[snapshot.file_of]] = -np.inf
    found = _has_evidence(snapshot, keywords, mentioned)
    found[[*seen.part, *seen.said, *asked_for.units]] = True
    found |= votes > 0
    scores, adjustment, found = _adjusted(snapshot, question, stages, scores, found, rules)
    if not meaning:
        scores[~found] = -np.inf

    shortlist = _best(snapshot.file_of, scores, SHORTLIST.at_least(2 * limit))
    files, matched = snapshot.file_of[shortlist], Features()
    if meaning:
        matched = late_interaction(
            meaning, unit_embeddings(snapshot, meaning, shortlist), by_unit["similarity"][shortlist]
        )
    rescored = scores[shortlist] + (weighed(matched) if matched else 0)
    kept = _best(files, rescored, POOL.at_least(2 * limit))

    pool = shortlist[kept]
    quoted, focus = quotations(snapshot, question, pool)
    read = read_features(snapshot, question, pool, rescored[kept]) | {"quoted": quoted}
    features = {name: values[pool] for name, values in by_unit.items()}
    features |= {name: values[snapshot.file_of[pool]] for name, values in by_file.items()}
    features |= {name: values[kept] for name, values in matched.items()}
    features |= {name: values * stages.literal for name, values in read.items()}
    first_stage = FirstStage(by_unit, by_file, adjustment, scores, shortlist, matched, rescored)
    matches_found = seen.whole | seen.said
    marks = seen.lines | {unit: [line] for unit, line in focus.items() if unit not in matches_found}
    marks |= asked_for.lines if question.relation != "tests" else {}
    certain = seen.found or bool(asked_for.units) or 1.0 in seen.said.values()
    certain |= any(is_right(snapshot, guess) for guess in question.guesses)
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
        first_stage,
        certain,
    )


def _adjusted(
    snapshot: Snapshot,
    question: Question,
    stages: Stages,
    scores: Scores,
    found: Mask,
    rules: dict[str, dict[int, float]],
) -> tuple[Scores, Scores, Mask]:
    """Apply the fixed rules and the experiments' stages to the scores.

    Return the adjusted scores, the adjustment alone, and a mask of the units that have any evidence.
    """
    adjustment = np.zeros(snapshot.size)
    for name, strengths in rules.items():
        adjustment[list(strengths)] += stages.weights[name][0] * np.array(list(strengths.values()))
    for bias in stages.biases:
        adjustment += bias(snapshot, question)
    scores = scores + adjustment
    for gain in stages.gains:
        gains = gain(snapshot, question, scores, found)
        scores, adjustment, found = scores + gains, adjustment + gains, found | (gains > 0)
    return scores, adjustment, found


def gain_of(prior: Prior) -> Gain:
    def gain(snapshot: Snapshot, question: Question, scores: Scores, found: Mask) -> Scores:
        best, gains = np.full(len(snapshot.paths), -np.inf), np.zeros(len(snapshot.paths))
        np.maximum.at(best, snapshot.file_of[found], scores[found])
        for path, learned in prior(snapshot, question, best).items():
            if path in snapshot.numbers:
                gains[snapshot.numbers[path]] = learned
        return gains.take(snapshot.file_of)

    return gain


def _has_evidence(snapshot: Snapshot, keywords: KeywordScores, mentioned: SymbolMatches) -> Mask:
    in_file = keywords.path > 0
    in_file[list(mentioned.files)] = True
    found: Mask = (keywords.unit + keywords.unit_title + keywords.unit_joined > 0) | in_file[snapshot.file_of]
    found[[*mentioned.frames, *mentioned.exact]] = True
    return found


def _best(files: Numbers, scores: Scores, quota: Quota) -> Numbers:
    """Return the indexes of the highest scores, within a quota for each file. Ties go to the earlier index."""
    scores = np.round(scores, 4)
    contenders = min(len(scores), 32 * quota.units)
    floor = np.partition(scores, -contenders)[-contenders] if contenders else 0
    places = np.flatnonzero((scores >= floor) & np.isfinite(scores))
    places = places[np.argsort(-scores[places], kind="stable")]
    return places[diversify(files[places].tolist(), quota)]
