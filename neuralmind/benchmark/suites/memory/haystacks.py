"""Conversations with questions about them, in the one shape that every memory benchmark reads."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from neuralmind.benchmark.files import read_given_json
from neuralmind.errors import InputError
from neuralmind.memory.memories import Memories
from neuralmind.memory.record import DEFAULT_NAMESPACE


@dataclass(frozen=True)
class Turn:
    id: str  # for the scorer alone
    session: str  # a name that says nothing of the evidence
    time: str  # ISO 8601
    speaker: str
    said: str

    @property
    def text(self) -> str:
        return f"{self.speaker}: {self.said}"


@dataclass(frozen=True)
class Question:
    id: str
    text: str
    category: str
    answer: str  # where it is unanswerable: LongMemEval's explanation, or LoCoMo's tempting wrong answer
    evidence: tuple[str, ...]  # ids of turns
    unanswerable: bool = False
    date: str = ""  # when it is asked, as the data set writes it


@dataclass(frozen=True)
class Haystack:
    name: str
    turns: Sequence[Turn]
    questions: Sequence[Question]
    split: str = "test"


def ingest(memories: Memories, turns: Iterable[Turn], namespace: str = DEFAULT_NAMESPACE) -> dict[str, Turn]:
    """Remember each turn, and give the turns by their memories' ids."""
    with memories.batch():
        return {
            memories.add(turn.text, namespace=namespace, conversation=turn.session, time=turn.time).id: turn
            for turn in turns
        }


def read_list(path: Path, name: str) -> list[Any]:
    value = read_given_json(path)
    if not isinstance(value, list) or not value:
        raise InputError(f"{path}: is not a {name} file, which is a list with at least one entry.")
    return value


@contextmanager
def reading(path: Path, name: str, number: int) -> Iterator[None]:
    """Name the entry whose shape is wrong."""
    try:
        yield
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise InputError(f"{path}: entry {number} is not in {name}'s shape: {cause}.") from None


def text_of(value: object) -> str:
    """Some answers are numbers."""
    if type(value) not in (str, int, float):
        raise ValueError(f"a {type(value).__name__} stands where text should")
    return str(value).replace("\0", " ").encode(errors="replace").decode()


def check_names(path: Path, haystacks: list[Haystack]) -> list[Haystack]:
    seen = set()
    for haystack in haystacks:
        if haystack.name in seen:
            raise InputError(f"{path}: the id {haystack.name!r} is used twice.")
        seen.add(haystack.name)
    return haystacks
