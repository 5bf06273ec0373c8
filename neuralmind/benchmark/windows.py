"""What a backend is given and what it returns. A backend is a module with one function:

    def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]

It yields, for each question in turn, one window for each of `setup.budgets`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from neuralmind.benchmark.files import Json

if TYPE_CHECKING:
    from neuralmind.benchmark.data.corpus import Corpus

MAX_HITS = 8


class NotRun(Exception):
    """Raised by a backend that can't run on this machine. Its pages say "not run", with the message."""


@dataclass(frozen=True)
class Setup:
    corpus: "Corpus"
    budgets: Sequence[int]
    options: Json  # of the backend's manifest entry
    settings: Json  # of the config
    vectors: Path  # the cache that all backends share, so that no text is embedded twice
    trace: Path  # a folder of the backend's own, for commands and raw output
    encoder: Path | None = None  # the model's folder, for a backend that `needs` it
    index: Path | None = None  # likewise, a folder with our index
    gold: Mapping[str, Json] = field(default_factory=dict)  # likewise, each question's case
    threads: int = 1


@dataclass(frozen=True)
class Window:
    """All that the agent would get for one question."""

    text: str = ""
    # The file of each ranked hit, best first. None for a backend that doesn't rank.
    hits: Sequence[str] | None = ()
    # The (path, start, end) of lines quoted verbatim. None if the text alone has to tell.
    quoted: Sequence[tuple[str, int, int]] | None = None
    whole: Sequence[str] = ()  # files that are sent in full after the text
    matched: bool = True  # False when the window says that nothing matches well
    error: str | None = None  # a crash or time-out: it scores zero, and is counted
    symbols: Sequence[str] = ()  # the symbol of each hit, where the backend knows it
