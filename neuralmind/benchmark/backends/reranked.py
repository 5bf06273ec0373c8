"""Another arm's best places, put in a new order by a model: a cross-encoder, or any encoder."""

from collections.abc import Iterator, Sequence

import numpy as np

from neuralmind.benchmark.arms.pretrained.inference import CrossEncoder
from neuralmind.benchmark.backends.common import similarity
from neuralmind.benchmark.backends.common.chunks import chunk_at, windows
from neuralmind.benchmark.backends.common.treatment import Treatment, relative
from neuralmind.benchmark.files import read_json
from neuralmind.benchmark.windows import Setup, Window

_RANK_SMOOTHING = 10  # a place's prior is this over this plus its rank


def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
    ready, top, share = setup.prepared["model"], setup.options["top"], setup.options["model_share"]
    crossed = CrossEncoder(ready) if read_json(ready)["kind"] == "reranker" else None
    for question in questions:
        if (earlier := setup.ranked[question]).error is not None:
            yield [earlier] * len(setup.budgets)
            continue
        ranking = [chunk_at(setup.corpus, hit) for hit in earlier.ranked_places]
        best, texts = ranking[:top], [chunk.passage for chunk in ranking[:top]]
        scores = (
            crossed.scores(question, texts, setup.options["max_tokens"])
            if crossed
            else similarity.scorer(setup, texts)(question)
        )
        prior = _RANK_SMOOTHING / (_RANK_SMOOTHING + np.arange(len(best)))
        fused = share * relative(scores, float(scores.min()) if best else 0.0) + (1 - share) * prior
        order = Treatment([chunk.path for chunk in best], setup).order(fused, question)
        yield windows(setup, [best[at] for at in order] + ranking[top:])
