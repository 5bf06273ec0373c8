"""What was learned, as bounded log-odds that the ranker adds to files."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property

import numpy as np

from neuralmind.index.snapshot import Snapshot
from neuralmind.memory.synapses.store import Learned, decay, terms_of
from neuralmind.search.query.parser import Question
from neuralmind.search.retrieve.bm25 import Scores
from neuralmind.util.arrays import best_first

# The most that each kind of evidence can add, and all of them together. Set on the dev histories.
SIMILAR, FAMILIAR, TOGETHER = 8.0, 2.0, 3.0
LIMIT = 4.0
# A file that was touched this often has half of FAMILIAR; a pair is trusted half after this many commits.
HALF_FAMILIAR, HALF_TRUSTED = 3.0, 2.0
LEADERS = 3  # the best files, whose companions gain


class SynapsePrior:
    """A bonus for each file, from what was learned. Pass it to the search pipeline as `prior`."""

    def __init__(self, learned: Learned, now: float | None = None) -> None:
        self._learned = learned
        self._now = time.time() if now is None else now

    def __call__(self, snapshot: Snapshot, question: Question, file_scores: Scores) -> dict[str, float]:
        gains: dict[str, float] = defaultdict(float)
        for path, value in self.similar(question.text).items():
            gains[path] += SIMILAR * value
        for path, value in self.together(_leaders(snapshot, file_scores)).items():
            gains[path] += TOGETHER * value
        # Being busy breaks ties between files that match. It doesn't make a file match.
        matches = np.isfinite(file_scores).tolist()
        for path, value in self.familiar().items():
            if path in snapshot.numbers and matches[snapshot.numbers[path]]:
                gains[path] += FAMILIAR * value
        return {path: max(-LIMIT, min(LIMIT, gain)) for path, gain in gains.items()}

    def similar(self, question: str) -> dict[str, float]:
        """From -1 to 1: how well each file served the questions that are like this one."""
        if not self._learned.uses:
            return {}
        asked = set(terms_of(question))
        earlier = list(dict.fromkeys(use.terms for use in self._learned.uses))
        holding = Counter(term for terms in earlier for term in terms)
        idf = {term: math.log(1 + (len(earlier) + 1) / (n + 1)) ** 2 for term, n in holding.items()}
        own = math.fsum(idf.get(term, math.log(len(earlier) + 2) ** 2) for term in asked)
        # The squared cosine, so that one close question outweighs many that share a word.
        likeness = {
            terms: math.fsum(idf[term] for term in shared) ** 2 / (own * sum(map(idf.__getitem__, terms)))
            for terms in earlier
            if (shared := asked.intersection(terms))
        }
        totals: dict[str, float] = defaultdict(float)
        for use in self._learned.uses:
            if use.terms in likeness:
                totals[use.path] += likeness[use.terms] * use.strength * decay(use.time, self._now)
        return {path: max(-1.0, min(1.0, total)) for path, total in totals.items()}

    def familiar(self) -> dict[str, float]:
        """From 0 to 1: how much each file has been worked on lately."""
        totals = defaultdict(float, self._changes)
        for use in self._learned.uses:
            totals[use.path] += max(0.0, use.strength) * decay(use.time, self._now)
        return {path: total / (total + HALF_FAMILIAR) for path, total in totals.items()}

    def together(self, leaders: Mapping[str, float]) -> dict[str, float]:
        """Return, from 0 to 1, how often each file changed with the leading hits' files, weighted by those hits'
        chances.
        """
        changes = self._changes
        totals: dict[str, float] = defaultdict(float)
        for commit in (each for each in self._learned.commits if not leaders.keys().isdisjoint(each.paths)):
            for leader in filter(leaders.__contains__, commit.paths):
                share = leaders[leader] * decay(commit.time, self._now) / (changes[leader] + HALF_TRUSTED)
                for path in commit.paths:
                    totals[path] += share * (path != leader)
        return totals

    @cached_property
    def _changes(self) -> dict[str, float]:
        totals: dict[str, float] = defaultdict(float)
        for commit in self._learned.commits:
            weight = decay(commit.time, self._now)
            for path in commit.paths:
                totals[path] += weight
        return totals


def _leaders(snapshot: Snapshot, file_scores: Scores) -> dict[str, float]:
    best = [i for i in best_first(file_scores.round(4), LEADERS) if np.isfinite(file_scores[i])]
    odds = [math.exp(file_scores[i] - file_scores[best[0]]) for i in best]
    return {snapshot.paths[i]: value / sum(odds) for i, value in zip(best, odds, strict=True)}
