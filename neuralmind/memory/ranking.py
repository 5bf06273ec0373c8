"""Rank memories for a question, by a weighted sum of features, among those that match it at all."""

from dataclasses import dataclass
from datetime import date

import numpy as np
from numpy.typing import NDArray

from neuralmind.index.tokenizer import question_terms, terms
from neuralmind.memory import cues
from neuralmind.memory.collection import Collection, Embed, Floats, Places
from neuralmind.memory.parts import Parts
from neuralmind.memory.record import Memory
from neuralmind.memory.store import Rows
from neuralmind.util.data import data_json, data_words

K1, B = 1.2, 0.6
MAX_TERMS, CUE_CHARS = 200, 2000
GENERIC_WEIGHT = 0.3
FULL_MATCH = 4
SHORTLIST = 60  # from each kind of evidence
EMBEDDED_OLDER = (
    5  # of the memories too old to be scanned, the best by keywords; each may cost a run of the model
)
STEPS = (-2, -1, 1, 2)

# Each feature has three weights: with MiniLM's vectors, without vectors, and with static embeddings.
# `python -m neuralmind.benchmark.training.recall` fits them.
WEIGHTS: dict[str, list[float]] = data_json(__file__, "weights.json")["weights"]
USEFULNESS = 0.5  # for each doubling of the times that a memory helped
LINK_COST = 0.5  # how far a linked memory ranks below the one that led to it

# A memory fits if its cosine, plus a share of its overlap in words, reaches FIT.
FIT, OVERLAP_SHARE = 0.3, 0.4
# Without MiniLM, a memory fits if its overlap in words, or a share of its static cosine, reaches this.
FIT_WITHOUT_MODEL, COSINE_SHARE = 0.2, 0.45
LONG_QUESTION = 12  # terms; a longer task is about several things, and a memory need bear on only one
SPREAD = 8.0  # a memory that scores this far below the best is left out
_GENERIC = frozenset(terms(" ".join(data_words(__file__, "generic_words.txt"))))


@dataclass
class Evidence:
    """What is known of each shortlisted memory."""

    places: Places
    memories: list[Memory]
    features: dict[str, Floats]
    fit: Floats  # how well it, or a neighbour, suits the question, whatever the others do


@dataclass
class _Words:
    bm25: Floats  # as a share of the best
    in_conversation: Floats  # likewise, for each conversation as one text
    postings: list[tuple[float, Places]]  # each term's share of the question's weight, and where it stands


def rank(rows: Rows, among: Collection, question: str, parts: Parts, embed: Embed | None) -> list[Memory]:
    if not among.size:
        return []
    found = gather(rows, among, question, parts, embed)
    scores, way = np.zeros(len(found.places)), 1 if embed is None else 0 if parts.model else 2
    for name, values in found.features.items():
        scores += WEIGHTS[name][way] * values
    if parts.usefulness:
        scores += USEFULNESS * np.log2(1 + np.minimum(among.helped[found.places], 15))
    fits = found.fit.round(5) >= (FIT_WITHOUT_MODEL if way else FIT)
    kept = fits & (scores >= scores[fits].max(initial=-np.inf) - SPREAD)
    kept |= not parts.abstention
    best = dict(zip(found.places[kept].tolist(), scores[kept].tolist(), strict=True))
    for place, score in list(best.items()) if parts.links else ():
        for other in among.links.get(place, ()):
            best[other] = max(best.get(other, -np.inf), score - LINK_COST)
    # Rounded, so that the last digits of a processor's arithmetic decide nothing. The newer wins a tie.
    order = sorted(best, key=lambda place: (-round(best[place], 4), -place))
    return among.memories(rows, np.array(order, np.intp))


def gather(rows: Rows, among: Collection, question: str, parts: Parts, embed: Embed | None) -> Evidence:
    asked = list(dict.fromkeys(question_terms(question)))[:MAX_TERMS] if parts.keywords else []
    words = _words(rows, among, asked)
    meaning = _meaning(rows, among, question, words.bm25, embed) if embed else np.zeros(among.size)
    dated = _dated(among, question) if parts.cues else np.zeros(among.size)

    places = np.union1d(_best(words.bm25), _best(meaning))
    if dated.any():
        places = np.union1d(places, _best(dated * (words.bm25 + 3 * meaning)))
    if parts.links:
        places = np.unique(np.r_[places, among.neighbours[1][places], among.neighbours[-1][places]])
    memories = among.memories(rows, places)
    # With links off, each memory stands in for its own neighbours, as one outside a conversation does.
    around = {step: among.neighbours[step][places] if parts.links else places for step in STEPS}

    held = _held(among, words, np.array([places, *around.values()]))
    weights = np.array([weight for weight, _ in words.postings])
    features = {
        "words": words.bm25[places],
        "meaning": meaning[places],
        "coverage_around": weights @ held.any(axis=1),
        "words_in_conversation": (
            np.where(
                among.alone[places], words.bm25[places], words.in_conversation[among.conversation[places]]
            )
            if parts.links
            else words.bm25[places]
        ),
        "meaning_in_conversation": _most(among, meaning)[places] if parts.links else meaning[places],
        "words_before": words.bm25[around[-1]],
        "meaning_before": meaning[around[-1]],
        "meaning_two_before": meaning[around[-2]],
        "meaning_after": meaning[around[1]],
    }
    if parts.cues:
        features |= {"dated": dated[places]} | _cues(rows, among, question, places, around[-1])
        features |= {
            f"answers_{kind}": features["answers"] * features[f"{kind}_before"]
            for kind in ("words", "meaning")
        }

    overlap = _overlap(among, words, asked, places, held[:, 0])
    fit = np.zeros(among.size)
    if embed and parts.model:
        fit[places] = meaning[places] + OVERLAP_SHARE * overlap
    else:
        fit[places] = np.maximum(overlap, COSINE_SHARE * meaning[places])
    return Evidence(places, memories, features, fit[np.array([places, *around.values()])].max(axis=0))


def _overlap(
    among: Collection, words: _Words, asked: list[str], places: Places, held: NDArray[np.bool_]
) -> Floats:
    """Return the weight of the rare words that a question and a memory share, relative to the lengths of both."""
    telling = [term not in _GENERIC for term in asked]
    telling = telling if any(telling) else [True] * len(asked)
    rarities = np.array([_idf(len(holding), among.size) for _, holding in words.postings]) / _idf(
        1, among.size
    )
    shared = (rarities * telling) @ held
    lengths = np.clip(sum(telling), 1, LONG_QUESTION) * np.clip(among.lengths[places] / 4, 1, 8)
    return np.array(np.minimum(1, shared / np.sqrt(lengths)))


def _words(rows: Rows, among: Collection, asked: list[str]) -> _Words:
    lengths = among.conversation_lengths
    bm25, in_conversation, postings = np.zeros(among.size), np.zeros(len(lengths)), []
    usual = max(lengths.sum(), 1)
    for term in asked:
        places, counts = among.postings(rows, term)
        weight = GENERIC_WEIGHT if term in _GENERIC else 1
        idf = weight * _idf(len(places), among.size)
        bm25[places] += idf * _saturated(counts, among.lengths[places] * among.size / usual)
        postings.append((idf, places))
        totals = np.bincount(among.conversation[places], counts).astype(np.float64)
        at = totals.nonzero()[0]
        in_conversation[at] += (
            weight * _idf(len(at), len(lengths)) * _saturated(totals[at], lengths[at] * len(lengths) / usual)
        )
    total = sum(idf for idf, _ in postings)
    # The best of poor matches is still poor, and shouldn't outweigh a close meaning.
    reach = min(1, FULL_MATCH * bm25.max() / (total or 1))
    return _Words(
        reach * bm25 / (bm25.max() or 1),
        reach * in_conversation / (in_conversation.max() or 1),
        [(idf / total, places) for idf, places in postings],
    )


def _idf(holding: int, total: int) -> float:
    # In a store of three, a word that one holds is still rare; so count as if there were a few dozen more.
    return float(np.log(1 + (total + 30 - holding + 0.5) / (holding + 0.5)))


def _saturated(counts: Floats, relative_lengths: Floats) -> Floats:
    return counts / (counts + K1 * (1 - B + B * relative_lengths))


def _held(among: Collection, words: _Words, places: Places) -> NDArray[np.bool_]:
    """For each term, whether each of `places` holds it."""
    held = np.zeros((len(words.postings), *places.shape), bool)
    for row, (_, holding) in zip(held, words.postings, strict=True):
        mask = np.zeros(among.size, bool)
        mask[holding] = True
        row[:] = mask[places]
    return held


def _meaning(rows: Rows, among: Collection, question: str, bm25: Floats, embed: Embed) -> Floats:
    asked = embed([question])[0]
    if among.embedded is None:
        among.embedded = embed(among.scanned_texts(rows))
    cosines = among.embedded @ asked
    meaning = np.full(among.size, min(float(cosines.mean()), 0.1))
    meaning[among.scanned] = cosines
    if len(older := np.sort(_best(bm25[: among.scanned[0]], EMBEDDED_OLDER))):
        meaning[older] = embed([memory.searched for memory in among.memories(rows, older)]) @ asked
    return meaning


def _best(scores: Floats, count: int = SHORTLIST) -> Places:
    """The places of the highest scores above zero. The newer wins a tie."""
    places = (scores > 0).nonzero()[0]
    values = np.round(scores[places], 5)
    if len(places) > count:
        high = values >= np.partition(values, -count)[-count]
        places, values = places[high], values[high]
    return places[np.argsort(values, kind="stable")[-count:]]


def _most(among: Collection, values: Floats) -> Floats:
    """For each memory, the highest value in its conversation."""
    most = np.full(len(among.conversation_lengths), -1.0)
    np.maximum.at(most, among.conversation, values)
    return most[among.conversation]


def _dated(among: Collection, question: str) -> Floats:
    ends: list[date] = [among.days.min().item(), among.days.max().item()]
    dated = np.zeros(among.size)
    for start, end in cues.periods(question, range(ends[0].year, ends[1].year + 1)[-20:])[:100]:
        dated[(among.days >= np.datetime64(start)) & (among.days <= np.datetime64(end))] = 1
    return dated


def _cues(rows: Rows, among: Collection, question: str, places: Places, before: Places) -> dict[str, Floats]:
    memories = among.memories(rows, places)
    own, earlier = (
        [cues.traits(memory.searched[:CUE_CHARS]) for memory in some]
        for some in (memories, among.memories(rows, before))
    )
    asked, when = set(question_terms(question)), cues.asks_when(question)
    # A note is no better for its length or its grammar. A turn of talk that is short, or only asks, tells little.
    turn = np.array([bool(memory.conversation) for memory in memories], float)
    return {
        "label": np.array([bool(each.label) and each.label <= asked for each in own], float),
        "says_when": np.array([when and each.says_when for each in own], float),
        "length": turn * np.log(np.clip(among.lengths[places], 3, 60) / 30),
        "asks": turn * np.array([each.asks for each in own]),
        "own": turn * np.array([each.own for each in own]),
        "answers": np.array([each.asks for each in earlier], float) * (before != places),
    }
