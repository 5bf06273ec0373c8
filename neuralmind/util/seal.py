"""Telling state that was written here from state that a clone, an archive or a copy brought.

Each folder of state holds an empty file. Its inode number and birth time are the folder's *seal*, which no
clone or archive can choose or foresee. Whatever we write in the folder carries the seal, and is believed only
while the two agree. The seal outlasts a rename, a chmod and a chown, but not a copy.
"""

import ctypes
import os
import sqlite3
import struct
from contextlib import suppress
from pathlib import Path

SEAL_FILE = ".seal"
# From statx(2).
_AT_FDCWD, _AT_SYMLINK_NOFOLLOW, _STATX_BTIME, _STATX_BYTES, _BTIME_OFFSET = -100, 0x100, 0x800, 256, 80


def seal_of(folder: Path) -> str:
    """The folder's seal. It is empty if there is none, or if the folder is a link to another."""
    file = folder / SEAL_FILE
    try:
        found = os.lstat(file)
    except OSError:
        return ""
    return "" if folder.is_symlink() else f"{found.st_ino}-{_birth_time(file, found)}"


def create_seal(folder: Path) -> str:
    """The folder's seal, which is made if there is none."""
    with suppress(FileExistsError):
        os.close(os.open(folder / SEAL_FILE, os.O_CREAT | os.O_EXCL, 0o600))
    return seal_of(folder)


def _birth_time(file: Path, found: os.stat_result) -> str:
    """Python reports none on Linux. Where the file system keeps none, the ctime is as hard to forge."""
    statx, answer = getattr(ctypes.pythonapi, "statx", None), ctypes.create_string_buffer(_STATX_BYTES)
    failed = not statx or statx(_AT_FDCWD, os.fsencode(file), _AT_SYMLINK_NOFOLLOW, _STATX_BTIME, answer)
    if not failed and struct.unpack_from("I", answer)[0] & _STATX_BTIME:
        return "{}.{:09}".format(*struct.unpack_from("qI", answer, _BTIME_OFFSET))
    return str(getattr(found, "st_birthtime", found.st_ctime_ns))


def seal_database(db: sqlite3.Connection, seal: str) -> None:
    """Write the seal into a database, as the name of a table. Checking it then runs none of a stranger's SQL."""
    for old in _seals(db):
        db.execute('DROP TABLE "{}"'.format(old.replace('"', '""')))
    db.execute(f'CREATE TABLE "seal {seal}" (unused)')


def has_seal(db: sqlite3.Connection, seal: str) -> bool:
    return bool(seal) and _seals(db) == [f"seal {seal}"]


def _seals(db: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB 'seal *'"
    return [name for (name,) in db.execute(query)]
