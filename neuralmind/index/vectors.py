"""Vectors kept by the hash of what was embedded, so that every project and worktree shares them."""

import sqlite3
import zlib
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

BUSY_SECONDS = 20


class VectorCache:
    """Only ever a saving: what it can't read or keep is embedded again, and `problem` says why."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.problem = ""

    def get(self, keys: Collection[bytes]) -> dict[bytes, bytes]:
        found = {}
        with self._connection() as db:
            for key in keys if db else ():
                assert db
                row = db.execute("SELECT checksum, vector FROM vectors WHERE key = ?", (key,)).fetchone()
                if row and isinstance(row[1], bytes) and zlib.crc32(row[1]) == row[0]:
                    found[key] = row[1]
        return found

    def put(self, vectors: dict[bytes, bytes]) -> None:
        with self._connection() as db:
            if db:
                with db:
                    db.executemany(
                        "REPLACE INTO vectors VALUES (?, ?, ?)",
                        [(k, zlib.crc32(v), v) for k, v in vectors.items()],
                    )

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection | None]:
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            db = sqlite3.connect(self.file, timeout=BUSY_SECONDS)
        except (OSError, sqlite3.Error) as error:
            self._failed(error)
            yield None
            return
        with closing(db):
            try:
                # Each vector has a checksum and can be made again, so waiting for the disk buys nothing.
                db.execute("PRAGMA synchronous = OFF")
                db.execute(
                    "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, checksum INTEGER, vector BLOB)"
                )
            except sqlite3.Error as error:
                self._failed(error)
                yield None
                return
            try:
                yield db
            except sqlite3.Error as error:
                self._failed(error)

    def _failed(self, error: Exception) -> None:
        self.problem = f"Vectors can't be cached in {self.file} ({error})."
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            self.problem = f"The vector cache {self.file} was damaged ({error}) and has been started again."
            self.file.unlink(missing_ok=True)
