"""Question to ranked units.

Keywords and names score every unit; the best are read for pasted strings; the best of those are
embedded. What is embedded follows from the index and the question, never from what is cached.
"""

import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from neuralmind.index.document import Document, Unit
from neuralmind.index.encoder import Encoder
from neuralmind.index.view import Numbers, View, per_view
from neuralmind.search import experiments, weights
from neuralmind.search.features import Features, file_features, quotations, read_features, unit_features
from neuralmind.search.keywords import KeywordScores, Mask, Scores, score_keywords
from neuralmind.search.mentions import Mentioned, resolve
from neuralmind.search.passages import PASSAGE_TOKENS, QUESTION_TOKENS, is_embedded, passage
from neuralmind.search.question import Question
from neuralmind.search.settings import Settings


class Quota(NamedTuple):
    units: int
    per_file: int
    files: int  # the fewest, if that many have a candidate


SHORTLIST = Quota(64, 14, 14)
POOL = Quota(24, 8, 8)  # embedding these is most of what a question costs
UNREAD_SIMILARITY = 0.3  # when every candidate is data: about that of a fair match
FILE_SUPPORT = 0.4  # how far a unit gains from the other candidates in its file
MAX_HITS = 8
# The fewest files among the hits. A report is harder to place than a question, so its hits spread wider.
QUESTION_FILES, REPORT_FILES = 4, 5
SHORT_QUESTION_TERMS = 4  # few dev questions are shorter, so the no-match rule knows nothing of them
EXACT_NAME = 30.0  # more than all other evidence can add up to


# Log-odds to add to some files, given each file's best keyword-stage score.
Prior = Callable[[View, Question, Scores], Mapping[str, float]]


class Candidate(NamedTuple):
    document: Document
    unit: Unit
    chance: float  # that it is the answer, if one of the candidates is
    focus: int  # the line that a frame or a pasted message points at, or 0


@dataclass
class Ranking:
    hits: list[Candidate] = field(default_factory=list)
    others: list[Candidate] = field(default_factory=list)
    matched: bool = False
    rarity: dict[str, float] = field(default_factory=dict)  # of the question's terms


@dataclass
class Evidence:
    """The pool of candidates and all that is known about it."""

    units: Numbers
    features: Features
    adjustment: Scores  # from rules and experiments, which have no fitted weight
    keywords: KeywordScores
    mentioned: Mentioned
    focus: dict[int, int]


def weigh(features: Features, question: Question, *, vectors: bool) -> Scores:
    total = np.zeros(len(next(iter(features.values()))))
    for name, values in features.items():
        short, long = weights.RANKING[name][2:] if vectors else weights.RANKING[name][:2]
        total += (short + (long - short) * question.report) * values
    return total


def rank(
    view: View,
    question: Question,
    settings: Settings,
    encoder: Encoder | None,
    within: str = "",
    prior: Prior | None = None,
) -> Ranking:
    if not view.size:
        return Ranking()
    evidence = gather(view, question, settings, encoder, within, prior)
    if not len(evidence.units):
        return Ranking()
    scores = final_scores(view, question, evidence)
    order = np.lexsort((evidence.units, -scores))
    if settings.intent_pool:
        order = order[experiments.code_above_docs(view, question, evidence.units[order])]
    odds = np.exp(scores - scores.max())

    # Overloads and property setters repeat a name; the best of them stands for it.
    candidates: dict[tuple[str, str | int], tuple[int, Candidate]] = {}
    for i in order.tolist():
        unit = int(evidence.units[i])
        document, number = view.locate(unit)
        candidate = Candidate(
            document, document.units[number], odds[i] / odds.sum(), evidence.focus.get(unit, 0)
        )
        key = candidate.unit.name if candidate.unit.kind == "function" else unit
        candidates.setdefault((document.path, key), (unit, candidate))
    ranked = list(candidates.values())
    quota = Quota(MAX_HITS, settings.l3_per_file, REPORT_FILES if question.report else QUESTION_FILES)
    chosen = _spread_over_files([candidate.document.path for _, candidate in ranked], quota)
    if settings.intent_rules:
        units = np.array([ranked[i][0] for i in chosen])
        chosen = [chosen[i] for i in experiments.code_above_docs(view, question, units)]
    return Ranking(
        hits=[ranked[i][1] for i in chosen],
        others=[candidate for i, (_, candidate) in enumerate(ranked) if i not in chosen],
        matched=_is_match(evidence, question, order, settings.keywords and settings.bm25_unified),
        rarity=evidence.keywords.rarity,
    )


def final_scores(view: View, question: Question, evidence: Evidence) -> Scores:
    scores = (
        weigh(evidence.features, question, vectors="similarity" in evidence.features) + evidence.adjustment
    )
    _, files = np.unique(view.file_of[evidence.units], return_inverse=True)
    file_odds = np.bincount(files, np.exp(scores - scores.max()))
    # Rounded, so that the last bits of a float, which differ between processors, decide nothing.
    supported: Scores = np.round(scores + FILE_SUPPORT * np.log(file_odds[files]), 4)
    return supported


def gather(
    view: View,
    question: Question,
    settings: Settings,
    encoder: Encoder | None,
    within: str = "",
    prior: Prior | None = None,
) -> Evidence:
    allowed = np.ones(view.size, np.bool_)
    if within:
        allowed = np.array([f"{path}/".startswith(f"{within}/") for path in view.paths])[view.file_of]
    among = None if settings.bm25_unified else experiments.with_role(view, "doc")
    keywords = score_keywords(view, question, among if settings.keywords else np.zeros(view.size, np.bool_))
    mentioned = resolve(view, question) if settings.keywords else Mentioned()
    by_file = file_features(view, question, keywords, mentioned)
    by_unit = unit_features(view, question, keywords, mentioned)

    adjustment = np.zeros(view.size)
    adjustment[list(mentioned.exact)] = EXACT_NAME * np.array(list(mentioned.exact.values()))
    if settings.bm25_code:
        adjustment += experiments.code_list(view, question)
    if settings.hub_dampen:
        adjustment -= experiments.hub_penalty(view)
    # With no keywords over the code, only vectors can find it, so all of it is embedded.
    everything = bool(encoder) and not (settings.keywords and settings.bm25_unified)
    if encoder and everything:
        by_unit["similarity"] = similarity(view, question, np.arange(view.size), encoder)
    scores = (
        weigh(by_unit, question, vectors=everything)
        + weigh(by_file, question, vectors=everything)[view.file_of]
    )
    scores = np.where(allowed, scores + adjustment, -np.inf)
    found = _has_evidence(view, keywords, mentioned)
    if prior:
        gains = _prior_gains(view, question, np.where(found, scores, -np.inf), prior)
        scores, adjustment, found = scores + gains, adjustment + gains, found | (gains > 0)
    if settings.doc_handoff:
        gains = experiments.handoff(view, scores, found)
        scores, adjustment, found = scores + gains, adjustment + gains, found | (gains > 0)
    if not encoder:
        scores[~found] = -np.inf

    shortlist = _best(view.file_of, scores, SHORTLIST)
    quoted, focus = quotations(view, question, shortlist)
    read = read_features(view, question, shortlist, scores[shortlist], by_unit["keywords"])
    read["quoted"] = quoted
    read = {name: values * settings.keywords for name, values in read.items()}
    rescored = scores[shortlist] + weigh(read, question, vectors=everything)
    kept = _best(view.file_of[shortlist], rescored, POOL if encoder else SHORTLIST)
    pool = shortlist[kept]
    features = {name: values[pool] for name, values in by_unit.items()}
    features |= {name: values[view.file_of[pool]] for name, values in by_file.items()}
    features |= {name: values[kept] for name, values in read.items()}
    if encoder and len(pool):
        cosines = features["similarity"] = similarity(view, question, pool, encoder)
        same_file = view.file_of[pool][:, None] == view.file_of[pool]
        features["file_similarity"] = np.where(same_file, cosines, -1).max(axis=1)
    return Evidence(pool, features, adjustment[pool], keywords, mentioned, focus | mentioned.lines)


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
    }
    if "similarity" in evidence.features:
        features["similarity"] = float(evidence.features["similarity"][best].max())
        features["usual_similarity"] = float(evidence.features["similarity"].mean())
    return features


def _is_match(evidence: Evidence, question: Question, order: Numbers, keywords_cover_code: bool) -> bool:
    top = int(evidence.units[order[0]])
    if (
        top in evidence.mentioned.exact
        or top in evidence.mentioned.frames
        or evidence.features["quoted"][order[0]] == 1
    ):
        return True
    if not keywords_cover_code:
        return True  # the fitted rule rests on keyword coverage, which these ablations lack
    features = match_features(evidence, question, order)
    if round(features["coverage"], 6) == 1:
        return True  # one of the best holds every word
    column = "similarity" in features
    return sum(rule[column] * features.get(name, 0.0) for name, rule in weights.MATCHING.items()) > 0


def _prior_gains(view: View, question: Question, scores: Scores, prior: Prior) -> Scores:
    best = np.full(len(view.paths), -np.inf)
    np.maximum.at(best, view.file_of, scores)
    learned = prior(view, question, best)
    gains: Scores = np.array([learned.get(path, 0.0) for path in view.paths])[view.file_of]
    return gains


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
    return places[_spread_over_files(files[places].tolist(), quota)]


def _spread_over_files(files: Sequence[Hashable], quota: Quota) -> list[int]:
    wanted_files = min(quota.files, len(set(files)))
    taken: dict[Hashable, int] = {}
    chosen: list[int] = []
    for i, file in enumerate(files):
        room_to_repeat = quota.units - len(chosen) > wanted_files - len(taken)
        if file not in taken or (taken[file] < quota.per_file and room_to_repeat):
            taken[file] = taken.get(file, 0) + 1
            chosen.append(i)
            if len(chosen) == quota.units:
                break
    return chosen
