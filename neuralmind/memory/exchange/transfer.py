"""The export format: one JSON document, with a version."""

import json
from dataclasses import asdict
from difflib import get_close_matches
from typing import Any, TypeVar

from neuralmind.errors import InputError
from neuralmind.memory.exchange.clocks import with_clocks
from neuralmind.memory.record import Contents, Memory, Trace, check, check_trace, timestamp

T = TypeVar("T", Memory, Trace)
FORMAT, VERSION = "neuralmind-memory", 3

_KINDS = {
    type(blank): {name: list if name == "links" else type(value) for name, value in asdict(blank).items()}
    for blank in (Memory("", ""), Trace(""))
}
_WORDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list of ids"}


class NoExport(InputError):
    """The text is not an export at all, as opposed to an export that this release can't read."""


def dump(contents: Contents) -> str:
    """Write an export, in an order that is the same for every store with these contents."""
    memories = sorted(contents.memories, key=lambda memory: (memory.clock, memory.id))
    document = {"format": FORMAT, "version": VERSION, "memories": memories, "forgotten": contents.forgotten}
    return json.dumps(document, indent=2, ensure_ascii=False, default=vars) + "\n"


def load(data: bytes | str) -> Contents:
    try:
        document = json.loads(data, object_pairs_hook=_unrepeated)
    except (ValueError, RecursionError) as error:
        raise NoExport(f"is not JSON ({error}).") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise NoExport("is not what `neuralmind memory export` writes.")
    if type(version := document.get("version")) is not int or not 1 <= version <= VERSION:
        raise InputError(f"holds version {version!r}, and this release reads up to version {VERSION}.")
    ids: set[str] = set()
    memories = _entries(document, "memories", Memory, ids)
    forgotten = _entries(document, "forgotten", Trace, ids) if version > 1 else []
    made_up = {memory.id: memory for memory in with_clocks([m for m in memories if not m.clock])}
    return Contents([made_up.get(memory.id, memory) for memory in memories], forgotten)


def _unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        keys = [key for key, _ in pairs]
        raise ValueError(f"the key {max(keys, key=keys.count)!r} is repeated")
    return found


def _entries(document: dict[str, Any], key: str, kind: type[T], ids: set[str]) -> list[T]:
    if not isinstance(document.get(key), list):
        raise InputError(f'has no list of "{key}".')
    found: list[T] = []
    for number, entry in enumerate(document[key], 1):
        try:
            found.append(_entry(entry, kind))
            if found[-1].id in ids:
                raise InputError(f"The id {found[-1].id} is used twice.")
            ids.add(found[-1].id)
        except InputError as error:
            raise InputError(f"{'forgotten ' * (kind is Trace)}memory {number}: {error}") from None
    return found


def _entry(entry: object, kind: type[T]) -> T:
    if not isinstance(entry, dict) or not entry.get("id") or (kind is Memory and "text" not in entry):
        raise InputError('It needs an "id" and a "text".' if kind is Memory else 'It needs an "id".')
    kinds = _KINDS[kind]
    for key, value in entry.items():
        if key not in kinds:
            hint = "".join(f" Did you mean {close!r}?" for close in get_close_matches(key, kinds, 1))
            raise InputError(f"The key {key!r} is unknown.{hint}")
        if type(value) is not kinds[key] or (key == "links" and not all(type(v) is str for v in value)):
            raise InputError(f"Its {key} must be {_WORDS[kinds[key]]}.")
    values = {**entry, "lineage": entry.get("lineage") or entry["id"]}
    if kind is Memory:
        check(Memory(**values))
        values.update(links=tuple(entry.get("links", ())), time=timestamp(entry.get("time") or None))
    else:
        check_trace(Trace(**values))
    return kind(**values)
