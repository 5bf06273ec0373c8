"""Scoring texts by an encoder alone: ours, or the model that the backend's entry names."""

from collections.abc import Callable, Sequence

import numpy as np

from neuralmind.benchmark.arms.pretrained.inference import ModelEncoder
from neuralmind.benchmark.backends.common.treatment import Scores, relative
from neuralmind.benchmark.windows import Setup
from neuralmind.models.minilm import Encoder


def scorer(setup: Setup, texts: Sequence[str]) -> Callable[[str], Scores]:
    """Each text's cosine to a question, on a scale from the middle one's to the best's."""
    model = ModelEncoder(setup.prepared["model"], setup.threads) if "model" in setup.prepared else None
    encoder, length = (
        model or Encoder(setup.encoder, setup.vectors, setup.threads),
        setup.options["max_tokens"],
    )
    before_question, before_text = model.prefixes if model else ("", "")
    vectors = encoder.embed([before_text + text for text in texts], length).astype(np.float64)

    def scores(question: str) -> Scores:
        if not texts:
            return np.empty(0)
        cosines = vectors @ encoder.embed([before_question + question], length)[0]
        return relative(cosines, float(np.median(cosines)))

    return scores
