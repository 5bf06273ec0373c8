"""Windows kept by their hash, so that a comparison can show the text behind two records.

Results hold only the hash: a window is other people's source, and far larger than its record.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from neuralmind.benchmark.files import Json, digest, one_line, read_json, write_if_changed

PIPELINE, PROJECT = Path("work/windows"), Path(".neuralmind/windows")
_DIGITS = 12


def shelve(folder: Path, question: str, text: str) -> str:
    entry = {"q": question, "text": text}
    name = digest(entry)[:_DIGITS]
    write_if_changed(folder / f"{name}.json", one_line(entry))
    return name


def find(name: object, near: Iterable[Path]) -> Json | None:
    """The question and window of that name, from a shelf in or above one of these folders."""
    if not isinstance(name, str) or not re.fullmatch(f"[0-9a-f]{{{_DIGITS}}}", name):
        return None
    roots = (root for folder in near for root in [folder.resolve(), *folder.resolve().parents])
    files = (root / shelf / f"{name}.json" for root in roots for shelf in (PIPELINE, PROJECT))
    for file in files:
        # What is missing or damaged is just not at hand.
        with suppress(OSError, ValueError):
            if digest(entry := read_json(file))[:_DIGITS] == name:
                return dict(entry)
    return None
