"""Ranking texts by the encoder alone, for the two vector baselines."""

from collections.abc import Iterator, Sequence

import numpy as np

from neuralmind.benchmark.windows import Setup
from neuralmind.index.encoder import Encoder

# Vectors differ by 1e-7 between processors. Scores this close count as a tie, which position breaks.
_DECIMALS = 4


def rankings(setup: Setup, texts: Sequence[str], questions: Sequence[str]) -> Iterator[list[int]]:
    """For each question, the positions of the texts from the most similar to the least."""
    encoder = Encoder(setup.encoder, setup.vectors, setup.threads)
    length = setup.options["max_tokens"]
    vectors = encoder.embed(list(texts), max_tokens=length).astype(np.float64)
    for question in questions:
        scores = vectors @ encoder.embed([question], max_tokens=length)[0] if texts else np.empty(0)
        yield np.argsort(-scores.round(_DECIMALS), kind="stable").tolist()
