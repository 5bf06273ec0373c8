"""Each line's need: the chance that a reader must see it. Two logistic models give it, the second after the first."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from neuralmind.graph.link import records as r
from neuralmind.index.parse.document import KINDS
from neuralmind.index.snapshot import Numbers, Snapshot
from neuralmind.search.context.line_features import first_features, second_features, worth_of
from neuralmind.search.context.lines import SHAPES as LINE_SHAPES
from neuralmind.search.context.lines import Lines
from neuralmind.search.context.links import links_of, neighbours
from neuralmind.search.query.intent import FLOW, ONE_PLACE, SHAPES, shape_of
from neuralmind.search.query.parser import Question
from neuralmind.search.rank.features import Features
from neuralmind.search.retrieve.bm25 import Mask, Scores, score_guesses
from neuralmind.search.types import Candidate, Ranking
from neuralmind.util.arrays import best_first, is_among
from neuralmind.util.data import data_json

# For each model, each feature's weight for each of the question's SHAPES.
WEIGHTS = data_json(__file__, "line_weights.json")
MAX_CANDIDATES, MAX_HOLDERS = 64, 40
# No fit would ask for a function's callers, or for the constants that it reads, but a reader does.
CONTEXT_NEED, MAX_CALLERS, MAX_VALUES, MAX_HELPERS, HELPER_LINES = 0.05, 3, 3, 1, 8


class Pool(NamedTuple):
    candidates: list[Candidate]
    lines: Lines
    features: Features


def _holders(snapshot: Snapshot, question: Question, taken: Numbers, allowed: Mask) -> Numbers:
    """The other units that best match the caller's terms. A sibling's name stands in each place that a change edits."""
    scores = np.round(score_guesses(snapshot, question).whole, 4) * allowed
    scores[taken] = 0
    found = np.flatnonzero(scores)
    return found[best_first(scores[found], MAX_HOLDERS)]


def _around(snapshot: Snapshot, question: Question, units: Numbers, worths: Scores, allowed: Mask) -> Numbers:
    """The units that an answer may need though they rank too low. A flow is followed for a second hop."""
    worth, shape = np.zeros(snapshot.size), shape_of(question)
    worth[units] = worths
    in_product = (allowed & snapshot.with_role("code", "markup", "data"))[snapshot.file_of]
    found, nearness = neighbours(snapshot, units, worth, in_product)
    if shape == FLOW:
        worth[found] = nearness
        found = np.append(found, neighbours(snapshot, np.append(units, found), worth, in_product)[0])
    if shape != ONE_PLACE:
        in_product |= (allowed & snapshot.with_role("translation"))[snapshot.file_of]
        found = np.append(found, _holders(snapshot, question, np.append(units, found), in_product))
    return found


def pool_of(snapshot: Snapshot, ranking: Ranking, allowed: Mask | None, *, vectors: bool = True) -> Pool:
    """The candidates, likeliest first, and then the units around them in the files that are `allowed`, if any are."""
    assert ranking.question
    ranked = sorted(
        [*ranking.hits, *ranking.others[:MAX_CANDIDATES]], key=lambda each: -round(each.chance, 9)
    )
    units = np.array([snapshot.number_of(each.document, each.unit) for each in ranked], np.intp)
    if allowed is not None:
        near = _around(snapshot, ranking.question, units, worth_of(ranked), allowed)
        ranked += [Candidate(each, each.units[n], 0.0, 0) for each, n in map(snapshot.locate, near.tolist())]
        units = np.concatenate([units, near])
    lines = Lines(snapshot, units, links_of(snapshot, units))
    return Pool(
        ranked, lines, first_features(snapshot, lines, ranked, ranking.question, ranking.idf, vectors=vectors)
    )


def estimate(features: Features, weights: Mapping[str, Sequence[float]], shape: int) -> Scores:
    odds = sum(weights[name][shape] * values.astype(np.float64) for name, values in features.items())
    # Rounded, so that the last bits of a float, which differ between processors, decide nothing.
    found: Scores = 1 / (1 + np.exp(-np.round(odds, 3)))
    return found


def _most_needed(units: Numbers, needs: Scores, most: int) -> Numbers:
    """Of edges' units and needs, the place of the most needed edge of each of the first units."""
    order = np.argsort(-needs, kind="stable")
    return order[np.sort(np.unique(units[order], return_index=True)[1])][:most]


def _with_context(snapshot: Snapshot, lines: Lines, needs: Scores) -> Scores:
    """For the unit that is needed most, raise a line of each caller, and the values and small helpers that it uses."""
    best, kinds = int(np.bincount(lines.owners, needs).argmax()), snapshot.kinds[lines.units]
    users, in_code = lines.owners[lines.sources], snapshot.with_role("code")[snapshot.file_of[lines.units]]
    calls = lines.sources[(lines.targets == best) & (lines.kinds == r.CALL) & in_code[users]]
    raised = np.zeros(lines.size)
    raised[calls[_most_needed(lines.owners[calls], needs[calls], MAX_CALLERS)]] = CONTEXT_NEED

    def lines_of_used(wanted: Mask, most: int) -> Mask:
        edges = np.flatnonzero((users == best) & wanted[lines.targets])
        chosen = edges[_most_needed(lines.targets[edges], needs[lines.sources[edges]], most)]
        return is_among(lines.owners, lines.targets[chosen])

    is_helper = (kinds == KINDS.index("function")) & (snapshot.body_sizes[lines.units] <= HELPER_LINES)
    is_helper &= snapshot.file_of[lines.units] == snapshot.file_of[lines.units[best]]
    raised[lines_of_used(is_helper, MAX_HELPERS)] = CONTEXT_NEED / 4
    is_heading = lines.shapes[:, LINE_SHAPES.index("is_heading")] > 0
    raised[lines_of_used(kinds == KINDS.index("value"), MAX_VALUES) & is_heading] = CONTEXT_NEED
    return np.fmax(needs, raised)


def with_needs(
    snapshot: Snapshot, ranking: Ranking, allowed: Mask | None, *, vectors: bool = True
) -> Ranking:
    """The ranking, with each candidate's `needs` and `leads_to`, and with the neighbours as `linked`."""
    if not (ranking.hits and ranking.question):
        return ranking
    candidates, lines, features = pool_of(snapshot, ranking, allowed, vectors=vectors)
    shape = SHAPES.index(shape_of(ranking.question))
    second = second_features(lines, estimate(features, WEIGHTS["first"], shape))
    needs = estimate(features | second, WEIGHTS["second"], shape)
    needs = needs if shape else _with_context(snapshot, lines, needs)
    if ranking.question.only_name:  # whoever asks for a definition by its name wants all of it
        needs = np.maximum(needs, CONTEXT_NEED * (lines.owners == 0))
    ends = np.cumsum(np.bincount(lines.owners, minlength=len(candidates))).tolist()
    numbers, values = lines.numbers.tolist(), needs.tolist()
    order = [
        each._replace(needs=dict(zip(numbers[start:end], values[start:end], strict=True)), leads_to={})
        for each, start, end in zip(candidates, [0, *ends], ends, strict=False)
    ]
    for line, target in zip(lines.sources.tolist(), lines.targets.tolist(), strict=True):
        order[lines.owners[line]].leads_to.setdefault(candidates[target].place, numbers[line])
    weighed = {each.place: each for each in reversed(order)}
    hits, others = (
        [weighed.pop(each.place, each) for each in part] for part in (ranking.hits, ranking.others)
    )
    return replace(ranking, hits=hits, others=others, linked=[*weighed.values()][::-1])
