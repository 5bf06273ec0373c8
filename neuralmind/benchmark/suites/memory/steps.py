"""Memories as a manifest writes them, for the fixtures and the scenarios."""

from collections.abc import Collection, Mapping
from datetime import datetime

from pydantic import Field

from neuralmind.benchmark.config.validation import Manifest, check, suggest
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError
from neuralmind.memory.memories import Memories
from neuralmind.memory.record import Memory

_PASSED_ON = ("namespace", "pin", "skill", "description", "conversation", "source")


class _Add(Manifest):
    add: str
    name: str = Field("", alias="as")
    supersedes: str = ""
    links: list[str] = []
    namespace: str = ""
    pin: bool = False
    skill: str = ""
    description: str = ""
    conversation: str = ""
    source: str = ""


def check_add(where: str, step: object, known: Collection[str]) -> Json:
    """`add` is the text, and `as` names it for later steps."""
    entry = check(where, step, _Add)
    check_known(where, [*entry.get("links", []), *filter(None, [entry.get("supersedes")])], known)
    if entry.get("as") in known:
        raise InputError(f'{where}: "{entry["as"]}" already names an earlier memory.')
    return entry


def check_known(where: str, names: Collection[object], known: Collection[str]) -> None:
    for name in names:
        if not isinstance(name, str) or name not in known:
            raise InputError(f'{where}: no earlier memory is called "{name}". {suggest(str(name), known)}')


def add(memories: Memories, step: Json, named: Mapping[str, Memory], time: datetime) -> Memory:
    return memories.add(
        step["add"],
        supersedes=named[step["supersedes"]].id if "supersedes" in step else "",
        links=[named[name].id for name in step.get("links", [])],
        time=time,
        **{key: step[key] for key in _PASSED_ON if key in step},
    )
