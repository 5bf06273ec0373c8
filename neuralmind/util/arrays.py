"""What numpy has no one call for."""

import numpy as np
from numpy.typing import NDArray


def highest(places: NDArray[np.intp], values: NDArray[np.float64], size: int) -> NDArray[np.float64]:
    """For each of `size` places, the highest of its values, or zero."""
    found = np.zeros(size)
    np.maximum.at(found, places, values)
    return found


def best_first(scores: NDArray[np.float64], count: int) -> NDArray[np.intp]:
    """The places of the `count` highest scores. Ties go to the earlier place."""
    places = np.arange(len(scores))
    if len(scores) > count:
        places = np.flatnonzero(scores >= np.partition(scores, -count)[-count])
    return places[np.argsort(-scores[places], kind="stable")[:count]]


def is_among(values: NDArray[np.integer], others: NDArray[np.integer]) -> NDArray[np.bool_]:
    """`np.isin` for hashes and for unit numbers, in a fraction of its time. Most are told apart by their low bits."""
    found, has_bits = np.zeros(len(values), np.bool_), np.zeros(1 << 16, np.bool_)
    has_bits[others.astype(np.uint16)] = True
    maybe, ordered = np.flatnonzero(has_bits.take(values.astype(np.uint16))), np.sort(others)
    found[maybe] = ordered.take(ordered.searchsorted(values[maybe]), mode="clip") == values[maybe]
    return found
