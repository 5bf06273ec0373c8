"""Every weight of the ranker by name, so that a config can override any of them.

`snakemake tuning` fits those in weights.json. Under "ranking", a feature has four: for a question and for a
bug report without vectors, then the same with vectors. Under "matching", a feature has two, without and with
vectors. If the sum of those is above zero, the best hit is taken to answer the question.
"""

import math
from collections.abc import Mapping, Sequence

from neuralmind.errors import InputError
from neuralmind.util.data import data_json

Weights = Mapping[str, tuple[float, ...]]
Overrides = Mapping[str, float | Sequence[float]]

FITTED = data_json(__file__, "weights.json")
DEFAULT_WEIGHTS: Weights = {
    **{name: tuple(columns) for name, columns in FITTED["ranking"].items()},
    **{f"match_{name}": tuple(columns) for name, columns in FITTED["matching"].items()},
    # The rest are rules, and are not fitted.
    "exact_name": (30.0,),  # more than all other evidence can add up to
    "exact_text": (18.0,),  # a unit defines the whole question. It gets two thirds if it only contains it
    "relation": (14.0,),  # a sure caller or implementer, when those are asked for
    "printed": (12.0,),  # the innermost frame of pasted output, or the line that holds its message
    "file_support": (0.4,),  # how much a unit gains from the other candidates in its file
    "repeat": (-1.0,),  # what it loses for each better candidate in its file, when the hits are ordered
}


def with_overrides(overrides: Overrides) -> Weights:
    """Return the shipped weights with these overrides. One number sets all of a weight's columns."""
    weights = dict(DEFAULT_WEIGHTS)
    for name, value in overrides.items():
        if name not in DEFAULT_WEIGHTS:
            from difflib import get_close_matches

            close = get_close_matches(str(name).lower(), DEFAULT_WEIGHTS, 1)
            advice = f'Did you mean "{close[0]}"?' if close else f"Choose from {', '.join(DEFAULT_WEIGHTS)}."
            raise InputError(f'"{name}" is not a weight. {advice}')
        size = len(DEFAULT_WEIGHTS[name])
        columns = tuple(value) if isinstance(value, Sequence) else (value,) * size
        if len(columns) != size or not all(
            type(each) in (int, float) and math.isfinite(each) for each in columns
        ):
            raise InputError(f"the weight {name} is {value!r}. Give a number, or a list of {size}.")
        weights[name] = columns
    return weights
