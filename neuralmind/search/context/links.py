"""The code graph around a question's candidates: what links them, and the neighbours that may be missing hops."""

from typing import NamedTuple

import numpy as np

from neuralmind.graph.graph import Edges, Graph, graph_of
from neuralmind.graph.link import records as r
from neuralmind.index.snapshot import Numbers, Snapshot, per_snapshot
from neuralmind.search.retrieve.bm25 import Mask, Scores
from neuralmind.util.arrays import best_first, highest, is_among

MAX_NAMESAKES = 3  # a call that isn't sure counts if at most this many symbols have its name
POSSIBLE, BY_STRING = 0.6, 0.8  # strengths, beside 1 for a sure edge
HUB_EFFECT = 0.3  # an edge to a unit that many use says less
MAX_NEIGHBOURS, LEAST_NEARNESS = 20, 0.1


class Links(NamedTuple):
    edges: Edges
    strength: Scores

    def where(self, wanted: Mask) -> "Links":
        rows = np.flatnonzero(wanted)
        return Links(self.edges.where(rows), self.strength[rows])


@per_snapshot
def _known(snapshot: Snapshot) -> tuple[Links, Scores]:
    """The edges whose target is known, and each unit's number of them."""
    graph = graph_of(snapshot)
    edges = graph.edges
    sure = edges.where((edges.status <= r.INDIRECT) & (edges.kind != r.IMPORT) & (edges.target >= 0))
    joined = Edges.joined(sure, graph.strings)
    users = np.bincount(joined.target, minlength=snapshot.size).astype(np.float64)
    return Links(joined, np.where(joined.kind == r.STRING, BY_STRING, 1.0)), users


@per_snapshot
def _unsure(snapshot: Snapshot) -> Edges:
    """The calls and uses whose target is in doubt, and whose name some symbol has."""
    graph = graph_of(snapshot)
    edges = graph.edges.where((graph.edges.status > r.INDIRECT) & (graph.edges.kind <= r.USE))
    return edges.where(is_among(edges.name, graph.symbol_names))


def _possible(graph: Graph, units: Numbers, among: Mask) -> Links:
    names, unsure = graph.symbol_names[graph.symbols_of(units)], _unsure(graph.snapshot)
    guessed, namesakes = graph.guesses(
        unsure.where(among.take(unsure.source) | is_among(unsure.name, names)), MAX_NAMESAKES
    )
    return Links(guessed, POSSIBLE / np.maximum(namesakes, 1))


def links_of(snapshot: Snapshot, units: Numbers) -> Links:
    """The edges that start or end at one of these units."""
    graph, (known, users) = graph_of(snapshot), _known(snapshot)
    among = graph.among(units)
    near = known.where(among.take(known.edges.source) | among.take(known.edges.target))
    possible = _possible(graph, units, among)
    edges = Edges.joined(near.edges, possible.edges)
    users = users[edges.target] + np.bincount(possible.edges.target, minlength=snapshot.size)[edges.target]
    strength = np.concatenate([near.strength, possible.strength]) / users**HUB_EFFECT
    return Links(edges, strength).where(edges.source != edges.target)


def neighbours(snapshot: Snapshot, units: Numbers, worth: Scores, allowed: Mask) -> tuple[Numbers, Scores]:
    """The other units that call, or are called by, the best of these, and how near each is.

    One that lies between two is nearest.
    """
    edges, strength = links_of(snapshot, units)
    ends, places = np.unique(np.append(edges.source, edges.target), return_inverse=True)
    sources, targets = np.split(places, 2)
    above = highest(sources, worth[edges.target] * strength, len(ends))
    below = highest(targets, worth[edges.source] * strength, len(ends))
    nearness = np.round((above + below / 2 + 2 * np.sqrt(above * below)) * allowed[ends], 4)
    nearness[is_among(ends, units)] = 0
    near = best_first(nearness, MAX_NEIGHBOURS)
    near = near[nearness[near] > LEAST_NEARNESS]
    return ends[near], np.minimum(nearness[near], 1) / 2
