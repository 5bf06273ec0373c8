"""Whether a project's rankings use what was learned.

The `synapses` suite doesn't import this, so that following its verdict doesn't make the verdict stale.
"""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from neuralmind.errors import InputError, NeuralMindError
from neuralmind.memory.synapses.store import Synapses

if TYPE_CHECKING:
    from neuralmind.search.rank.stages import Prior

SWITCH = "NEURALMIND_SYNAPSES"
# Follows the verdict of the `synapses` suite; a test holds the two equal.
ON_BY_DEFAULT = True
_ON, _OFF = ("1", "true", "on", "yes"), ("0", "false", "off", "no")


def enabled(root: Path) -> bool:
    """Whether synapses are on: by the environment variable, or else the project's switch, or else the default."""
    if text := os.environ.get(SWITCH, "").strip().lower():
        if text not in _ON + _OFF:
            raise InputError(f"{SWITCH} is {text!r}. Give true or false.")
        return text in _ON
    chosen = Synapses(root).switched()
    return ON_BY_DEFAULT if chosen is None else chosen


def project_prior(root: Path, warn: Callable[[str], None]) -> "Prior | None":
    """The prior of a project that has the layer on. An unreadable store costs a warning, not the answer."""
    synapses = Synapses(root)
    try:
        learned = synapses.learned() if enabled(root) else None
    except InputError:
        raise
    except NeuralMindError as error:
        warn(str(error))
        return None
    for note in synapses.place.notes:
        warn(note)
    if not (learned and any(learned)):
        return None
    from neuralmind.memory.synapses.prior import SynapsePrior

    return SynapsePrior(learned)
