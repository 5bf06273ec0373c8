"""Question → memories, best first: a weighted sum of evidence, over those that fit at all."""

from dataclasses import dataclass
from datetime import date

import numpy as np
from numpy.typing import NDArray

from neuralmind.index.terms import question_terms
from neuralmind.memory import cues
from neuralmind.memory.collection import Collection, Embed, Floats, Places
from neuralmind.memory.parts import Parts
from neuralmind.memory.record import Memory
from neuralmind.memory.store import Rows

K1, B = 1.2, 0.6
MAX_TERMS = 200
SHORTLIST = 60  # from each kind of evidence
EMBEDDED_OLDER = 20  # of the memories too old to be scanned, the best by keywords
STEPS = {-2: "two_before", -1: "before", 1: "after", 2: "two_after"}

WEIGHTS = {"words": 2.0, "meaning": 6.0, "words_before": 1.0, "meaning_before": 1.0, "label": 2.0}
USEFULNESS = 0.5  # for each doubling of the times that a memory helped
LINK_COST = 0.5  # how far a linked memory ranks below the one that led to it

# A memory fits if its cosine, plus a share of its overlap in words, reaches FIT.
FIT, OVERLAP_SHARE = 0.36, 0.4
FIT_WITHOUT_VECTORS = 0.25
SPREAD = 8.0  # a memory that scores this far below the best is left out


@dataclass
class Evidence:
    """What is known of each shortlisted memory."""

    places: Places
    memories: list[Memory]
    features: dict[str, Floats]
    fits: NDArray[np.bool_]


@dataclass
class _Words:
    bm25: Floats  # as a share of the best
    in_conversation: Floats  # likewise, for each conversation as one text
    postings: list[tuple[float, Places]]  # each term's share of the question's weight, and where it stands


def rank(rows: Rows, among: Collection, question: str, parts: Parts, embed: Embed | None) -> list[Memory]:
    found = gather(rows, among, question, parts, embed)
    scores = np.zeros(len(found.places))
    for name, values in found.features.items():
        scores += WEIGHTS.get(name, 0) * values
    if parts.usefulness:
        scores += USEFULNESS * np.log2(1 + np.minimum(among.helped[found.places], 15))
    kept = found.fits & (scores >= scores[found.fits].max(initial=-np.inf) - SPREAD)
    kept |= not parts.abstention
    best = dict(zip(found.places[kept].tolist(), scores[kept].tolist(), strict=True))
    memories = dict(zip(found.places.tolist(), found.memories, strict=True))
    for place, score in list(best.items()) if parts.links else ():
        for other in among.links.get(place, ()):
            best[other] = max(best.get(other, -np.inf), score - LINK_COST)
    linked = sorted(best.keys() - memories.keys())
    memories.update(zip(linked, rows.numbered(among.numbers[linked]), strict=True))
    # Rounded, so that the last digits of a processor's arithmetic decide nothing. The newer wins a tie.
    return [memories[place] for place in sorted(best, key=lambda place: (-round(best[place], 4), -place))]


def gather(rows: Rows, among: Collection, question: str, parts: Parts, embed: Embed | None) -> Evidence:
    asked = list(dict.fromkeys(question_terms(question)))[:MAX_TERMS]
    words = _words(rows, among, asked if parts.keywords else [])
    meaning = _meaning(rows, among, question, words.bm25, embed) if embed else np.zeros(among.size)
    dated = _dated(among, question) if parts.cues else np.zeros(among.size)

    places = np.union1d(_best(words.bm25), _best(meaning))
    if dated.any():
        places = np.union1d(places, _best(dated * (words.bm25 + 3 * meaning)))
    if parts.links:
        places = np.unique([places, among.neighbours[1][places], among.neighbours[-1][places]])
    memories = rows.numbered(among.numbers[places])
    # With links off, each memory stands in for its own neighbours, as one outside a conversation does.
    around = {step: among.neighbours[step][places] if parts.links else places for step in STEPS}

    held = _held(among, words, np.array([places, *around.values()]))
    weights = np.array([weight for weight, _ in words.postings])
    coverage = weights @ held[:, 0]
    features = {
        "words": words.bm25[places],
        "coverage": coverage,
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
    }
    for step, name in STEPS.items():
        features |= {f"words_{name}": words.bm25[around[step]], f"meaning_{name}": meaning[around[step]]}
    if parts.cues:
        features |= {"dated": dated[places]} | _cues(
            rows, among, question, places, memories, around, features
        )

    # A long task holds many words that no one memory does, so overlap counts from either side.
    matched = held[:, 0].sum(axis=0)
    overlap = np.maximum(
        coverage, (matched > 1) * np.minimum(1, 2 * matched / np.maximum(among.lengths[places], 1))
    )
    own = np.zeros(among.size, bool)
    own[places] = (
        np.round(meaning[places] + OVERLAP_SHARE * overlap, 5) >= FIT
        if embed
        else overlap >= FIT_WITHOUT_VECTORS
    )
    return Evidence(
        places, memories, features, np.logical_or.reduce(own[np.array([places, *around.values()])])
    )


def _words(rows: Rows, among: Collection, asked: list[str]) -> _Words:
    lengths = among.conversation_lengths
    bm25, in_conversation, postings = np.zeros(among.size), np.zeros(len(lengths)), []
    usual = max(lengths.sum(), 1)
    for term in asked:
        places, counts = among.postings(rows, term)
        rarity = _idf(len(places), among.size)
        bm25[places] += rarity * _saturated(counts, among.lengths[places] * among.size / usual)
        postings.append((rarity, places))
        totals = np.bincount(among.conversation[places], counts).astype(np.float64)
        at = totals.nonzero()[0]
        in_conversation[at] += _idf(len(at), len(lengths)) * _saturated(
            totals[at], lengths[at] * len(lengths) / usual
        )
    total = sum(rarity for rarity, _ in postings)
    return _Words(
        bm25 / (bm25.max() or 1),
        in_conversation / (in_conversation.max() or 1),
        [(rarity / total, places) for rarity, places in postings],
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
    cosines = among.vectors(rows, embed) @ asked
    meaning = np.full(among.size, min(float(cosines.mean()), 0.1))
    meaning[among.scanned] = cosines
    if len(older := np.sort(_best(bm25[: among.scanned[0]], EMBEDDED_OLDER))):
        meaning[older] = embed(among.searched(rows, older)) @ asked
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


def _cues(
    rows: Rows,
    among: Collection,
    question: str,
    places: Places,
    memories: list[Memory],
    around: dict[int, Places],
    features: dict[str, Floats],
) -> dict[str, Floats]:
    texts = [memory.searched[:2000] for memory in memories]
    asked = set(question_terms(question))
    labels = [cues.label(text) for text in texts]
    earlier = np.unique(around[-1])
    asking = dict(zip(earlier.tolist(), map(cues.asks, among.searched(rows, earlier)), strict=True))
    answers = np.array([asking[place] for place in around[-1].tolist()], float) * (around[-1] != places)
    # A note is no better for its length or its grammar. A turn of talk that is short, or only asks, tells little.
    turn = np.array([bool(memory.conversation) for memory in memories], float)
    when = cues.asks_when(question)
    return {
        "label": np.array([bool(label) and label <= asked for label in labels], float),
        "says_when": np.array([when and cues.says_when(text) for text in texts], float),
        "length": turn * np.log(np.clip(among.lengths[places], 3, 60) / 30),
        "asks": turn * np.array([cues.asks(text) for text in texts], float),
        "own": turn * np.array([cues.own_share(text) for text in texts]),
        "opens": turn * (among.neighbours[-1][places] == places) * ~among.alone[places],
        "answers": answers,
        "answers_words": answers * features["words_before"],
        "answers_meaning": answers * features["meaning_before"],
    }
