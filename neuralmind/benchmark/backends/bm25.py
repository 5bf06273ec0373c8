"""Okapi BM25 over symbols: path, name and source, with identifiers split and stemmed."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from neuralmind.benchmark.backends.excerpts import chunks, pack
from neuralmind.benchmark.windows import Setup, Window
from neuralmind.index.terms import question_terms, terms


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    k1, b = setup.options["k1"], setup.options["b"]
    pieces = chunks(setup.corpus, setup.options["lines"])
    # The name counts again beside the source that holds it, as a boosted field would.
    counts = [Counter(terms(f"{c.path} {c.symbol} {c.symbol} {c.source}")) for c in pieces]
    average = sum(count.total() for count in counts) / max(1, len(counts))
    postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
    for number, count in enumerate(counts):
        length = 1 - b + b * count.total() / average
        for term, times in count.items():
            postings[term].append((number, times * (k1 + 1) / (times + k1 * length)))
    for question in questions:
        scores: dict[int, float] = defaultdict(float)
        for term in dict.fromkeys(question_terms(question)):
            holders = postings.get(term, [])
            rarity = math.log(1 + (len(pieces) - len(holders) + 0.5) / (len(holders) + 0.5))
            for number, weight in holders:
                scores[number] += rarity * weight
        ranking = [pieces[number] for number in sorted(scores, key=lambda n: (-round(scores[n], 6), n))]
        yield [pack(ranking, budget) for budget in setup.budgets]
