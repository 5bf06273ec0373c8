"""Generated project notes, to bury the ones that matter under."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from typing import TypeVar

from neuralmind.benchmark.config.validation import Manifest, Texts, check
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError

T = TypeVar("T")

START = datetime(2025, 1, 1)
_SLOT = re.compile(r"\{(\w+)\}")


def choose(draw: Random, items: Sequence[T]) -> T:
    # Of a seeded generator's methods, only `random` is promised to stay the same between Pythons.
    return items[int(draw.random() * len(items))]


def shuffled(draw: Random, items: Sequence[T]) -> list[T]:
    return sorted(items, key=lambda _: draw.random())


def fill(template: str, slots: Mapping[str, Sequence[str]], draw: Random) -> str:
    return _SLOT.sub(lambda slot: choose(draw, slots[slot[1]]), template)


class _Grammar(Manifest):
    slots: dict[str, Texts]
    templates: Texts


def read_notes(path: Path) -> Json:
    grammar = check(str(path), read_yaml(path), _Grammar)
    for template in grammar["templates"]:
        if slot := next(iter(set(_SLOT.findall(template)) - grammar["slots"].keys()), None):
            raise InputError(f'{path}: "{template}" has the unknown slot {slot}.')
    return grammar


def generate(grammar: Json, count: int, seed: str = "") -> list[str]:
    """`count` different notes. A shorter list is the start of a longer one."""
    draw, notes = Random(f"notes {seed}"), dict[str, None]()
    for _ in range(20 * count):
        if len(notes) < count:
            notes[fill(choose(draw, grammar["templates"]), grammar["slots"], draw)] = None
    if len(notes) < count:
        raise InputError(
            f"The templates give too few different notes for {count:,}. Ask for fewer, or add some."
        )
    return list(notes)


def moment(position: int) -> datetime:
    """When the note at this position was written. Ids derive from it, so it can't be the clock's time."""
    return START + timedelta(hours=6 * position)
