"""A repository's conversations, as a case for each prompt.

A case's question is all that a hook is told in that turn, as JSON. Its kind and its gold stay with the case.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple, Self

from pydantic import model_validator

from neuralmind.benchmark.config.validation import Manifest, Name, read
from neuralmind.benchmark.datasets.cases import Case, Tree, resolve_path, write_cases
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.errors import InputError

NEW_TASKS, BREAKS = ("task", "subject", "log"), ("compact", "clear")


class Turn(NamedTuple):
    session: str
    start: str  # how the session starts just before the prompt, if it does: startup, compact or clear
    prompt: str
    reads: list[str]  # the files that the agent opens after it

    @classmethod
    def of(cls, question: str) -> "Turn":
        return cls(**json.loads(question))


class _Turn(Manifest):
    kind: Literal["task", "subject", "log", "followup", "correction", "chore", "compact", "clear"]
    prompt: str = ""
    gold: list[str] = []
    reads: list[str] = []
    language: str = "en"

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if bool(self.prompt.strip()) == (self.kind in BREAKS):
            raise ValueError(f"a turn has a prompt unless it is {' or '.join(BREAKS)}.")
        if bool(self.gold) != (self.kind in NEW_TASKS):
            raise ValueError(f"a turn has gold just when it is one of {', '.join(NEW_TASKS)}.")
        return self


class _Conversation(Manifest):
    id: Name
    turns: list[_Turn]


def read_conversations(file: Path, tree: Tree, split: str) -> Iterator[Case]:
    conversations = read(file, list[_Conversation])
    names = [each.id for each in conversations]
    for name in names:
        if names.count(name) > 1:
            raise InputError(f'{file}: the id "{name}" is there twice. Rename one.')
    for each in conversations:
        start = "startup"
        for number, turn in enumerate(each.turns, 1):
            if turn.kind in BREAKS:
                start = turn.kind
                continue
            name = f"{each.id}-{number:02}"
            gold, reads = (
                [resolve_path(f"{file}: {name}", path, tree.paths) for path in paths]
                for paths in (turn.gold, turn.reads)
            )
            told = json.dumps(Turn(each.id, start, turn.prompt, reads)._asdict())
            yield Case(name, told, turn.kind, split, gold, [], about={"language": turn.language})
            start = ""


def cases(corpus: Path, conversations: Path, split: str, out: Path) -> None:
    write_cases(out, read_conversations(conversations, Corpus(corpus.parent), split))
