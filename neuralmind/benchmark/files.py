"""Writing files so that a killed run leaves each one either whole or as it was."""

import hashlib
import json
import os
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from neuralmind.errors import InputError
from neuralmind.util.fs import read_file

Record = dict[str, Any]  # one line of a JSON Lines file, such as an arm's measures on one case
Json = dict[str, Any]  # a mapping whose keys are somebody else's: a backend's options, or a provider's reply
MAX_DATA_BYTES = 500_000_000  # the largest data set that a suite reads is about half of this


def _beside(path: Path) -> Path:
    # A job orphaned by `kill -9` may still be writing, so no two writers share a name.
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.with_name(f".{path.name}.{uuid.uuid4().hex}.part")


def write_file(path: Path, content: str | bytes) -> None:
    """Replace `path` in one step."""
    draft = _beside(path)
    try:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def write_if_changed(path: Path, content: str | bytes) -> bool:
    """Leave the file, and so its modification time, alone unless it differs."""
    data = content.encode() if isinstance(content, str) else content
    if path.is_file() and path.read_bytes() == data:
        return False
    write_file(path, data)
    return True


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """An empty folder that takes the place of `path` once the block has finished."""
    draft = _beside(path)
    draft.mkdir()
    try:
        yield draft
        shutil.rmtree(path, ignore_errors=True)
        os.replace(draft, path)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def one_line(value: object) -> str:
    return json.dumps(value, allow_nan=False)


def digest(value: object) -> str:
    """A short hash of bytes, or of anything that JSON can hold."""
    return hashlib.sha256(value if isinstance(value, bytes) else one_line(value).encode()).hexdigest()[:16]


def without(record: Record, *keys: str) -> Record:
    return {key: value for key, value in record.items() if key not in keys}


def write_json(path: Path, value: object) -> None:
    write_file(path, one_line(value) + "\n")


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def read_given_json(path: Path, advice: str = "") -> Any:
    """JSON that no rule wrote, in any of JSON's encodings: PowerShell's `>` writes UTF-16."""
    data = read_file(path, MAX_DATA_BYTES)
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not JSON ({error}). {advice}".strip()) from None


def write_lines(path: Path, records: Iterable[object]) -> None:
    """Write JSON Lines."""
    write_file(path, "".join(one_line(record) + "\n" for record in records))


def read_lines(path: Path) -> list[Record]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]
