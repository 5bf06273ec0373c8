"""Vectors kept by the hash of what was embedded, so that every project and worktree shares them."""

import sqlite3
import zlib
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from pathlib import Path

from neuralmind.util.fs import create_private, discard

BUSY_SECONDS = 20
# What keeps a sound file from being used. Any other error means that it is damaged.
_ACCESS_ERRORS = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)


class EmbeddingCache:
    """A cache of embeddings. What it can't read or keep is embedded again, and `problem` says why."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.problem = ""

    def get(self, keys: Collection[bytes]) -> dict[bytes, bytes]:
        found = {}

        def read(db: sqlite3.Connection) -> None:
            for key in keys:
                row = db.execute("SELECT checksum, vector FROM vectors WHERE key = ?", (key,)).fetchone()
                if row and isinstance(row[1], bytes) and zlib.crc32(row[1]) == row[0]:
                    found[key] = row[1]

        self._use(read)
        return found

    def put(self, vectors: dict[bytes, bytes]) -> None:
        rows = [(key, zlib.crc32(vector), vector) for key, vector in vectors.items()]
        self._use(lambda db: db.executemany("REPLACE INTO vectors VALUES (?, ?, ?)", rows))

    def erase(self, keys: Collection[bytes]) -> None:
        def delete(db: sqlite3.Connection) -> None:
            db.execute("PRAGMA secure_delete = ON")
            db.executemany("DELETE FROM vectors WHERE key = ?", [(key,) for key in keys])

        if self.file.exists():
            self._use(delete)

    def _use(self, action: Callable[[sqlite3.Connection], object]) -> None:
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            create_private(self.file)
            with closing(sqlite3.connect(self.file, timeout=BUSY_SECONDS)) as db, db:
                # Each vector has a checksum and can be made again, so waiting for the disk buys nothing.
                db.execute("PRAGMA synchronous = OFF")
                db.execute(
                    "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, checksum INTEGER, vector BLOB)"
                )
                action(db)
        except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
            self.problem = f"Vectors can't be cached in {self.file} ({error})."
            hindered = (
                isinstance(error, OSError) or getattr(error, "sqlite_errorcode", 0) & 0xFF in _ACCESS_ERRORS
            )
            if not hindered:
                with suppress(OSError):
                    discard(self.file)
                    self.problem = (
                        f"The vector cache {self.file} was damaged ({error}) and has been started again."
                    )
