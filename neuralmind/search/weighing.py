"""Every weight of the ranker by name, so that a config can override any of them."""

import math
from collections.abc import Mapping, Sequence

from neuralmind.errors import InputError
from neuralmind.search.weights import MATCHING, RANKING

Weights = Mapping[str, tuple[float, ...]]
Overrides = Mapping[str, float | Sequence[float]]

SHIPPED: Weights = {
    **RANKING,
    **{f"match_{name}": columns for name, columns in MATCHING.items()},
    "exact_name": (30.0,),  # more than all other evidence can add up to
    "exact_text": (
        18.0,
    ),  # for a unit that holds all that was asked, and defines it; two thirds if it only holds it
    "relation": (14.0,),  # for a sure caller or implementer, when those are asked for
    "printed": (12.0,),  # for the innermost frame of pasted output, or the line that holds its message
    "file_support": (0.4,),  # how far a unit gains from the other candidates in its file
    "repeat": (-1.0,),  # for each better candidate in its file, when the hits are put in order
}


def overridden(overrides: Overrides) -> Weights:
    """The shipped weights, but for these. One number stands for all of a weight's columns."""
    weights = dict(SHIPPED)
    for name, value in overrides.items():
        if name not in SHIPPED:
            from difflib import get_close_matches

            close = get_close_matches(str(name).lower(), SHIPPED, 1)
            advice = f'Did you mean "{close[0]}"?' if close else f"Choose from {', '.join(SHIPPED)}."
            raise InputError(f'"{name}" is not a weight. {advice}')
        size = len(SHIPPED[name])
        columns = tuple(value) if isinstance(value, Sequence) else (value,) * size
        if len(columns) != size or not all(
            type(each) in (int, float) and math.isfinite(each) for each in columns
        ):
            raise InputError(f"the weight {name} is {value!r}. Give a number, or a list of {size}.")
        weights[name] = columns
    return weights
