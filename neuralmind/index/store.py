"""The index on disk: one SQLite file of parsed files, each kept once by its path and content.

Postings are only ever appended, a segment at a time. A snapshot decides which files are current, so every branch or
commit of a repository can share one store.
"""

import json
import os
import sqlite3
import zlib
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from neuralmind.index import static_embeddings
from neuralmind.index.analyzer import FIELDS, SHAPE, Record
from neuralmind.util.fs import create_private
from neuralmind.util.seal import has_seal, seal_database

POSTING = np.dtype([("term", "<u8"), ("file", "<u4"), ("unit", "<u4"), ("counts", "u1", len(FIELDS))])
SHARD_BITS = 10
SEGMENT_POSTINGS = 300_000  # bounds a build's memory, and what a killed one loses
MAX_SEGMENTS = 48
BUSY_SECONDS = 10  # for another program that has locked the file
KEEPING_WAIT_MS = 100
PAGE_BYTES = 16_384  # most rows are larger than a page of the usual size, and each page is a system call
SPILL_PAGES = 4000  # readers are locked out once a write outgrows this, and not just while it commits

_SCHEMA = """
CREATE TABLE meta (signature TEXT, generation TEXT, segments INTEGER);
CREATE TABLE files (id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT, digest TEXT, claim TEXT,
                    skipped TEXT, note TEXT, encoding TEXT, shapes BLOB, checksum INTEGER, UNIQUE (path, digest));
CREATE TABLE texts (id INTEGER PRIMARY KEY, packed BLOB);
CREATE TABLE vectors (id INTEGER PRIMARY KEY, checksum INTEGER, data BLOB);
CREATE TABLE bags (id INTEGER PRIMARY KEY, checksum INTEGER, data BLOB);
CREATE TABLE interfaces (id INTEGER PRIMARY KEY, checksum INTEGER, data BLOB);
CREATE TABLE facts (id INTEGER PRIMARY KEY, checksum INTEGER, data BLOB);
CREATE TABLE spans (id INTEGER PRIMARY KEY, checksum INTEGER, data BLOB);
CREATE TABLE links (id INTEGER PRIMARY KEY, checksum INTEGER, data BLOB);
CREATE TABLE ngrams (id INTEGER PRIMARY KEY, checksum INTEGER, data BLOB);
CREATE TABLE history (id INTEGER PRIMARY KEY, state TEXT, checksum INTEGER, data BLOB);
CREATE TABLE stats (path TEXT PRIMARY KEY, stat TEXT, digest TEXT) WITHOUT ROWID;
CREATE TABLE postings (shard INTEGER, checksum INTEGER, data BLOB);
CREATE INDEX postings_by_shard ON postings (shard);
"""
# The tables with a row for each file.
Blob = Literal["vectors", "bags", "interfaces", "facts", "spans", "links", "ngrams"]
# An index that other code wrote is rebuilt. These files and folders, from this one's, decide what it holds.
WRITERS = (
    "analyzer.py", "history.py", "static_embeddings.py", "store.py", "tokenizer.py", "ngrams.py",
    "parse", "redact", "files/classify.py", "files/secret_files.py", "files/skips.py", "../util/encoding.py",
    "../graph/dialects.py", "../graph/facts.py", "../graph/extract", "../graph/link",
)  # fmt: skip


class DamagedIndex(sqlite3.DatabaseError):
    """The file opens, but what it holds is not what was written."""


class StoredFile(NamedTuple):
    id: int
    path: str
    digest: str
    claim: str
    skipped: str
    note: str
    encoding: str
    shapes: bytes

    @property
    def units(self) -> int:
        return len(self.shapes) // (4 * len(SHAPE))


def _checksum(
    path: str, digest: str, claim: str, skipped: str, note: str, encoding: str, shapes: bytes
) -> int:
    return zlib.crc32(shapes, zlib.crc32(f"{path} {digest} {claim} {skipped} {note} {encoding}".encode()))


@cache
def _code_signature() -> int:
    places = (Path(__file__).parent / name for name in WRITERS)
    files = (file for place in places for file in (sorted(place.iterdir()) if place.is_dir() else [place]))
    return zlib.crc32(b"".join(file.read_bytes() for file in files if file.suffix in (".py", ".tsv")))


class Store:
    def __init__(
        self, file: Path | None, window_lines: int, seal: str = "", *, writable: bool = True
    ) -> None:
        """Open a store, or create it; in memory if there is no file. A writer holds the folder's lock.

        With a `seal`, a store that doesn't carry it counts as outdated, and none of it is read.
        """
        if file and (file.is_symlink() or (file.exists() and not file.is_file())):
            raise DamagedIndex("it is not a regular file")
        if file:
            create_private(file)
        self.file, self.writable = file, writable
        self._db = sqlite3.connect(file or ":memory:", BUSY_SECONDS, check_same_thread=False)
        signature = f"{_code_signature()} {window_lines}"
        try:
            self._db.executescript(
                f"PRAGMA page_size = {PAGE_BYTES}; PRAGMA cache_spill = {SPILL_PAGES}; PRAGMA secure_delete = ON"
            )
            exists = bool(self._db.execute("SELECT 1 FROM sqlite_master").fetchone())
            if writable and not exists:
                self._create(signature, seal)
            is_ours = (exists or writable) and (not seal or has_seal(self._db, seal))
            meta = (
                is_ours and self._db.execute("SELECT signature, generation FROM meta").fetchone() or ("", "")
            )
        except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's message can quote the damage
            self.close()
            raise (
                error if isinstance(error, sqlite3.Error) else DamagedIndex("its schema is unreadable")
            ) from None
        self.outdated: bool = meta[0] != signature
        self.generation: str = meta[1]  # changes whenever a file's id stops being valid

    def _create(self, signature: str, seal: str) -> None:
        self._db.executescript(f"BEGIN; {_SCHEMA}")
        with self._db:
            self._db.execute("INSERT INTO meta VALUES (?, ?, 0)", (signature, os.urandom(8).hex()))
            if seal:
                seal_database(self._db, seal)

    def has_changed(self, generation: str) -> bool:
        """Whether another process has removed files since this `generation`."""
        return bool(self._db.execute("SELECT generation FROM meta").fetchone() != (generation,))

    def close(self) -> None:
        self._db.close()

    def stats(self, paths: Sequence[str] | None = None) -> dict[str, tuple[str, str]]:
        """For these paths, or for all, a file's stat when it was last read and its digest then."""
        query = "SELECT * FROM stats WHERE path IN (SELECT value FROM json_each(?))"
        rows = (
            self._db.execute(query, [json.dumps(paths)]) if paths else self._db.execute("SELECT * FROM stats")
        )
        return {path: (stat, digest) for path, stat, digest in rows}

    def update_stats(self, changed: dict[str, tuple[str, str]], gone: Collection[str]) -> None:
        """Record files' stats. They only save reading a file again, so a store that isn't writable skips this."""
        if not self.writable:
            return
        with self._db:
            self._db.executemany(
                "REPLACE INTO stats VALUES (?, ?, ?)", [(p, *row) for p, row in changed.items()]
            )
            self._db.executemany("DELETE FROM stats WHERE path = ?", [(path,) for path in gone])

    def files(self, after: int = 0) -> dict[tuple[str, str], StoredFile]:
        """Return the files by their path and digest, oldest first. With `after`, only those added since that id."""
        rows = self._db.execute("SELECT * FROM files WHERE id > ? ORDER BY id", (after,)).fetchall()
        if any(not isinstance(row[-2], bytes) or _checksum(*row[1:-1]) != row[-1] for row in rows):
            raise DamagedIndex("its list of files fails its checksum")
        return {(row[1], row[2]): StoredFile(*row[:-1]) for row in rows}

    def packed(self, file: int) -> bytes:
        row = self._db.execute("SELECT packed FROM texts WHERE id = ?", (file,)).fetchone()
        if not row or not isinstance(row[0], bytes):
            raise DamagedIndex("a file's text is missing")
        return row[0]

    def blobs(self, kind: Blob, files: Sequence[int]) -> list[bytes]:
        """Return each file's row of a table. A file that has no facts, or no row yet, gives no bytes."""
        query = f"SELECT id, checksum, data FROM {kind} WHERE id IN (SELECT value FROM json_each(?))"
        found = {row[0]: row[1:] for row in self._db.execute(query, (json.dumps(files),))}
        absent = (0, None if kind in ("vectors", "bags") else b"")
        return _checked(kind, [found.get(file, absent) for file in files])

    def keep(self, kind: Blob, by_file: dict[int, bytes]) -> None:
        """Store what was worked out for some files when it was first needed."""
        rows = [(zlib.crc32(data), data, file) for file, data in by_file.items()]
        self._keep(f"REPLACE INTO {kind} SELECT id, ?, ? FROM files WHERE id = ?", rows)

    def history(self) -> tuple[str, bytes]:
        """Return the history that was read last, after the state of git at that time."""
        state, *row = self._db.execute("SELECT state, checksum, data FROM history").fetchone() or ("", 0, b"")
        return state, _checked("commits", [row])[0]

    def keep_history(self, state: str, data: bytes) -> None:
        self._keep("REPLACE INTO history VALUES (0, ?, ?, ?)", [(state, zlib.crc32(data), data)])

    def _keep(self, statement: str, rows: Sequence[tuple[object, ...]]) -> None:
        """Store what only saves work later. So this gives up if the store is busy or full."""
        self._db.execute(f"PRAGMA busy_timeout = {KEEPING_WAIT_MS}")
        try:
            with suppress(sqlite3.OperationalError), self._db:
                self._db.executemany(statement, rows)
        finally:
            self._db.execute(f"PRAGMA busy_timeout = {1000 * BUSY_SECONDS}")

    def postings(self, term: int) -> NDArray[np.void]:
        shard = self._shard(term >> (64 - SHARD_BITS))
        found: NDArray[np.void] = shard[shard["term"] == np.uint64(term)]
        return found

    def add(self, records: Iterable[tuple[str, str, Record]]) -> list[StoredFile]:
        """Add files. Each is committed together with its postings, so a killed build leaves a consistent store."""
        added = []
        segment: list[NDArray[np.void]] = []
        size = 0
        with self._db:
            for path, digest, record in records:
                row = (
                    path,
                    digest,
                    record.claim,
                    record.skipped,
                    record.note,
                    record.encoding,
                    record.shapes,
                )
                insert = "INSERT INTO files VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
                file = self._db.execute(insert, (*row, _checksum(*row))).lastrowid or 0
                self._db.execute("INSERT INTO texts VALUES (?, ?)", (file, record.packed))
                added.append(StoredFile(file, *row))
                segment.append(_postings(file, record))
                self._add_blobs(file, record, segment[-1], added[-1].units)
                size += len(segment[-1])
                if size > SEGMENT_POSTINGS:
                    self._write_segment(segment)
                    self._db.commit()
                    segment, size = [], 0
            if size:
                self._write_segment(segment)
        return added

    def drop(self, files: Collection[int]) -> None:
        """Erase these files. Their postings, which are hashes of words, go with the next merge."""
        generation = os.urandom(8).hex()
        with self._db:
            for table in ("files", "texts", *get_args(Blob)):
                self._db.executemany(f"DELETE FROM {table} WHERE id = ?", [(file,) for file in files])
            self._db.execute("UPDATE meta SET generation = ?", (generation,))
        self.generation = generation

    def merge_segments(self, *, now: bool) -> None:
        """Merge the segments of postings if there are many, or at once with `now`."""
        if not now and self._db.execute("SELECT segments FROM meta").fetchone()[0] <= MAX_SEGMENTS:
            return
        live = np.array(self._db.execute("SELECT id FROM files").fetchall(), np.uint32).ravel()
        with self._db:
            for (shard,) in self._db.execute("SELECT DISTINCT shard FROM postings").fetchall():
                postings = self._shard(shard)
                self._db.execute("DELETE FROM postings WHERE shard = ?", (shard,))
                self._write_shard(shard, postings[np.isin(postings["file"], live)])
            self._db.execute("UPDATE meta SET segments = 1")

    def _add_blobs(self, file: int, record: Record, postings: NDArray[np.void], units: int) -> None:
        table = static_embeddings.load()
        bags = table.bags(postings["term"], postings["unit"], postings["counts"], units)
        facts = [row for row in zip(("interfaces", "facts", "spans"), record.facts, strict=True) if row[1]]
        for kind, data in ("bags", bags.to_bytes()), ("vectors", table.of_units(bags).tobytes()), *facts:
            self._db.execute(f"INSERT INTO {kind} VALUES (?, ?, ?)", (file, zlib.crc32(data), data))

    def _shard(self, shard: int) -> NDArray[np.void]:
        rows = self._db.execute("SELECT checksum, data FROM postings WHERE shard = ?", (shard,)).fetchall()
        return np.frombuffer(b"".join(_checked("postings", rows)), POSTING)

    def _write_shard(self, shard: int, postings: NDArray[np.void]) -> None:
        data = postings.tobytes()
        self._db.execute("INSERT INTO postings VALUES (?, ?, ?)", (shard, zlib.crc32(data), data))

    def _write_segment(self, parts: list[NDArray[np.void]]) -> None:
        postings = np.frombuffer(b"".join(part.tobytes() for part in parts), POSTING)
        shards = (postings["term"] >> np.uint64(64 - SHARD_BITS)).astype(np.uint16)
        order = np.argsort(shards, kind="stable")
        numbers, starts = np.unique(shards[order], return_index=True)
        for shard, rows in zip(numbers.tolist(), np.split(postings.take(order), starts[1:]), strict=True):
            self._write_shard(shard, rows)
        self._db.execute("UPDATE meta SET segments = segments + 1")


def _checked(what: str, rows: list[Any]) -> list[bytes]:
    if any(not isinstance(data, bytes) or zlib.crc32(data) != checksum for checksum, data in rows):
        raise DamagedIndex(f"its {what} fail their checksum")
    return [data for _, data in rows]


def _postings(file: int, record: Record) -> NDArray[np.void]:
    hashes = np.frombuffer(record.hashes, np.uint64)
    postings = np.empty(len(hashes), POSTING)
    postings["term"] = hashes
    postings["file"] = file
    postings["unit"] = np.frombuffer(record.units, np.uint32)
    postings["counts"] = np.frombuffer(record.counts, np.uint8).reshape(-1, len(FIELDS))
    return postings
