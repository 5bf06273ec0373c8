"""Writing an export to a file without losing what the file held."""

import os
from difflib import get_close_matches
from pathlib import Path

from neuralmind.errors import InputError
from neuralmind.memory.exchange import transfer
from neuralmind.memory.memories import Memories
from neuralmind.memory.record import Contents
from neuralmind.util.fs import STATE_FOLDER, read_file, rewrite

MAX_EXPORT_BYTES = 128_000_000
_WAY_OUT = "Name another file, or pass --force."


def contents_to_export(memories: Memories, namespace: str | None) -> Contents:
    """Return what to export. An empty namespace is refused, since its name is probably mistyped."""
    contents = memories.contents(namespace)
    if namespace is not None and not contents.ids:
        known = sorted({memory.namespace for memory in memories.list(None, retired=True)})
        hint = "".join(f" Did you mean {close!r}?" for close in get_close_matches(namespace, known, 1))
        raise InputError(f"There is nothing in the namespace {namespace!r}, so nothing was exported.{hint}")
    return contents


def save(memories: Memories, contents: Contents, given: Path, *, force: bool, limit: int) -> None:
    file, data = given.resolve(), transfer.dump(contents).encode()
    if file.parent in (memories.file.parent, memories.root / STATE_FOLDER):
        raise InputError(f"{given}: is among the store's own files. Name a file somewhere else.")
    try:
        if given.exists() and not given.is_file():  # a pipe or a device
            given.write_bytes(data)
            return
        if file.exists() and file.stat().st_size and not force:
            _check_replaceable(given, contents, limit)
        rewrite(file, data)
    except OSError as error:
        raise InputError(f"{given}: can't be written: {error.strerror}.") from None


def _check_replaceable(file: Path, contents: Contents, limit: int) -> None:
    if not os.access(file, os.W_OK):
        raise InputError(f"{file}: is read-only. {_WAY_OUT}")
    data = read_file(file, limit, f"What it holds is not known, so it is not replaced. {_WAY_OUT}")
    try:
        held = transfer.load(data).ids
    except transfer.NoExport:
        if transfer.FORMAT.encode() in data:
            raise InputError(f"{file}: is a damaged export, which may still be mended. {_WAY_OUT}") from None
        if contents.memories:
            return
        raise InputError(f"{file}: is not replaced by an export with no memories. {_WAY_OUT}") from None
    except InputError as error:
        raise InputError(f"{file}: {error} It is not replaced. {_WAY_OUT}") from None
    if lost := sorted(held - contents.ids):
        raise InputError(
            f"{file}: is not replaced, because this export lacks {len(lost):,} of its memories, such as "
            f"{lost[0]}. Import it first, name another file, or pass --force."
        )
