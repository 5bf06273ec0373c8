"""Every question that a change won or lost, on any measure."""

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.retrieval import MEASURES, answerable
from neuralmind.benchmark.measures.table import Measure, Pairs, passes

# More is better on each. A change in hit@k is one in MRR, and a change in "found" is one in recall.
WATCHED: dict[str, Measure] = {
    **{name: MEASURES[name] for name in ("mrr", "symbol_mrr", "key_shown", "shown", "recall")},
    "no_match": passes(lambda record: record["abstained"] != answerable(record)),
}


def change(old: Json, new: Json) -> Json:
    """The measures on which one question was won, and those on which it was lost."""
    values = {name: (measure.of(old), measure.of(new)) for name, measure in WATCHED.items()}
    # Results files round a recall of one third.
    gains = {name: round(b - a, 5) for name, (a, b) in values.items() if a is not None and b is not None}
    return {
        "won": [name for name, gain in gains.items() if gain > 0],
        "lost": [name for name, gain in gains.items() if gain < 0],
    }


def changes(pairs: Pairs) -> list[Json]:
    found = [{"corpus": new["corpus"], "id": new["id"]} | change(old, new) for old, new in pairs]
    return [each for each in found if each["won"] or each["lost"]]
