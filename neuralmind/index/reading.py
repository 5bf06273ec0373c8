"""Reading a file or a stream of unknown size."""

import os
import stat
from pathlib import Path
from typing import BinaryIO

from neuralmind.errors import InputError

_BLOCK_BYTES = 1 << 20


def read_stream(stream: BinaryIO, name: object, limit: int, advice: str = "") -> bytes:
    """All of `stream`. One that holds more than `limit` bytes is refused as soon as that shows."""
    blocks, size = [], 0
    while size <= limit and (block := stream.read(min(_BLOCK_BYTES, limit + 1 - size))):
        blocks.append(block)
        size += len(block)
    _check(name, size, limit, advice)
    return b"".join(blocks)


def read_file(path: Path, limit: int, advice: str = "") -> bytes:
    try:
        with path.open("rb") as file:
            found = os.fstat(file.fileno())
            _check(path, found.st_size if stat.S_ISREG(found.st_mode) else 0, limit, advice)
            return read_stream(file, path, limit, advice)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}, so it cannot be read.") from None


def _check(name: object, size: int, limit: int, advice: str) -> None:
    if size > limit:
        raise InputError(f"{name}: larger than the limit of {limit:,} bytes. {advice}".strip())
