"""The export format: one JSON document, with a version."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from difflib import get_close_matches
from typing import Any

from neuralmind.errors import InputError
from neuralmind.memory.record import Memory, check, timestamp

FORMAT, VERSION = "neuralmind-memory", 1

_KINDS = {name: list if name == "links" else type(value) for name, value in asdict(Memory("", "")).items()}
_WORDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list of ids"}


def dump(memories: Sequence[Memory]) -> str:
    document = {"format": FORMAT, "version": VERSION, "memories": [asdict(memory) for memory in memories]}
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def load(data: bytes | str) -> list[Memory]:
    try:
        document = json.loads(data, object_pairs_hook=_unrepeated)
    except (ValueError, RecursionError) as error:
        raise InputError(f"is not JSON ({error}).") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError("is not what `neuralmind memory export` writes.")
    if (version := document.get("version")) != VERSION or type(version) is not int:
        raise InputError(f"holds version {version!r}, and this release reads version {VERSION}.")
    if not isinstance(document.get("memories"), list):
        raise InputError('has no list of "memories".')
    memories: dict[str, Memory] = {}
    for number, entry in enumerate(document["memories"], 1):
        try:
            memory = _memory(entry)
            if memories.setdefault(memory.id, memory) is not memory:
                raise InputError(f"The id {memory.id} is used twice.")
        except InputError as error:
            raise InputError(f"memory {number}: {error}") from None
    return list(memories.values())


def _unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        keys = [key for key, _ in pairs]
        raise ValueError(f"the key {max(keys, key=keys.count)!r} is repeated")
    return found


def _memory(entry: object) -> Memory:
    if not isinstance(entry, dict) or not entry.get("id") or "text" not in entry:
        raise InputError('It needs an "id" and a "text".')
    for key, value in entry.items():
        if key not in _KINDS:
            hint = "".join(f" Did you mean {close!r}?" for close in get_close_matches(key, _KINDS, 1))
            raise InputError(f"The key {key!r} is unknown.{hint}")
        if type(value) is not _KINDS[key] or (key == "links" and not all(type(v) is str for v in value)):
            raise InputError(f"Its {key} must be {_WORDS[_KINDS[key]]}.")
    memory = replace(Memory(**entry), links=tuple(entry.get("links", ())))
    check(memory)
    return replace(memory, time=timestamp(memory.time or None), lineage=memory.lineage or memory.id)
