"""The SQLite file that holds a project's memories. It is user data: a damaged one is reported and kept."""

import os
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import astuple, fields, replace
from pathlib import Path
from typing import Any

from neuralmind.errors import NeuralMindError
from neuralmind.memory.exchange.clocks import with_clocks
from neuralmind.memory.places import BUSY_SECONDS
from neuralmind.memory.record import Contents, Memory, Trace, name_digest, trace_of
from neuralmind.util.fs import create_private, replacing
from neuralmind.util.seal import seal_database, seal_of

VERSION = 3
APPLICATION = 0x4E4D454D  # "NMEM"

_FIELDS = [field.name for field in fields(Memory)]
_KINDS = {
    kind.__name__: tuple(int if field.type in (int, bool) else str for field in fields(kind))
    for kind in (Memory, Trace)
}
# Every store starts as version 1, and is then upgraded.
_SCHEMA = f"""
CREATE TABLE memories (
    number INTEGER PRIMARY KEY, id TEXT UNIQUE, text TEXT, namespace TEXT, time TEXT, source TEXT,
    pinned INTEGER, skill TEXT, description TEXT, conversation TEXT, links TEXT, helped INTEGER,
    quarantined TEXT, lineage TEXT, generation INTEGER, superseded_by TEXT, length INTEGER
);
CREATE INDEX by_lineage ON memories (lineage);
CREATE INDEX by_skill ON memories (namespace, skill, pinned);
CREATE TABLE postings (
    namespace TEXT, term TEXT, number INTEGER, count INTEGER, PRIMARY KEY (namespace, term, number)
) WITHOUT ROWID;
CREATE TABLE revision (token BLOB);
INSERT INTO revision VALUES (randomblob(16));
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = 1;
"""
_TO_VERSION_2 = (
    "ALTER TABLE memories ADD COLUMN clock INTEGER DEFAULT 0",
    "CREATE INDEX by_clock ON memories (namespace, conversation, clock)",
    "CREATE TABLE forgotten (id TEXT PRIMARY KEY, namespace TEXT, lineage TEXT, generation INTEGER, "
    "clock INTEGER, skill TEXT, retires INTEGER) WITHOUT ROWID",
    "CREATE INDEX forgotten_by_lineage ON forgotten (lineage)",
    "PRAGMA user_version = 2",
)
_TO_VERSION_3 = ("ALTER TABLE forgotten ADD COLUMN digest TEXT DEFAULT ''", "PRAGMA user_version = 3")


class Rows:
    """The memories, inside one transaction."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self.erased = False
        db.create_function("name_digest", 1, name_digest, deterministic=True)

    def where(self, condition: str, *values: object) -> list[Memory]:
        """Return the memories that meet an SQL condition, in the order that they were stored."""
        query = f"SELECT {', '.join(_FIELDS)} FROM memories WHERE {condition} ORDER BY number"
        return [_memory(row) for row in self.db.execute(query, values)]

    def get(self, id: str) -> Memory | None:
        return next(iter(self.where("id = ?", id)), None)

    def traces(self, condition: str, *values: object) -> list[Trace]:
        """Return the traces of forgotten memories that meet an SQL condition."""
        rows = self.db.execute(f"SELECT * FROM forgotten WHERE {condition} ORDER BY id", values)
        return [replace(Trace(*_sound(row, Trace)), retires=bool(row[-2])) for row in rows]

    def knows(self, id: str) -> bool:
        return bool(self.get(id) or self.traces("id = ?", id))

    def named(self, namespace: str, digest: str) -> list[Trace]:
        """Every version, forgotten or not, of the skills whose name has this digest."""
        if not digest:
            return []
        live = self.where("namespace = ? AND skill > '' AND name_digest(skill) = ?", namespace, digest)
        return [*map(trace_of, live), *self.traces("namespace = ? AND skill = ?", namespace, digest)]

    def contents(self, namespace: str | None = None) -> Contents:
        condition = "?1 IS NULL OR namespace = ?1"
        return Contents(self.where(condition, namespace), self.traces(condition, namespace))

    def numbered(self, numbers: Iterable[int]) -> list[Memory]:
        return self.where(f"number IN ({', '.join(str(int(number)) for number in numbers)})")

    def revision(self) -> bytes:
        """Return a value that changes with every write."""
        return bytes(self.db.execute("SELECT token FROM revision").fetchone()[0])

    def revise(self) -> None:
        self.db.execute("UPDATE revision SET token = randomblob(16)")

    def insert(self, memory: Memory, number: int | None = None) -> None:
        from neuralmind.index.tokenizer import terms

        counts = Counter(terms(memory.searched))
        values = [" ".join(memory.links) if name == "links" else getattr(memory, name) for name in _FIELDS]
        number = self.db.execute(
            f"INSERT INTO memories ({', '.join(_FIELDS)}, length, number) VALUES ({'?, ' * len(_FIELDS)}?, ?)",
            [*values, counts.total(), number],
        ).lastrowid
        self.db.executemany(
            "INSERT INTO postings VALUES (?, ?, ?, ?)",
            [(memory.namespace, term, number, count) for term, count in counts.items()],
        )

    def update(self, id: str, /, **changes: object) -> None:
        columns = ", ".join(f"{name} = ?" for name in changes)
        self.db.execute(f"UPDATE memories SET {columns} WHERE id = ?", [*changes.values(), id])

    def overwrite(self, memory: Memory) -> None:
        """Replace the stored memory that has the same id."""
        known = self.get(memory.id)
        if known and known.searched == memory.searched:
            self.update(memory.id, **{**vars(memory), "links": " ".join(memory.links)})
        else:
            self.insert(memory, self.delete(memory.id))

    def delete(self, id: str) -> int | None:
        """Delete a memory, and return its row number, or None if it wasn't there."""
        found = self.db.execute("SELECT namespace, number FROM memories WHERE id = ?", (id,)).fetchone()
        if not found:
            return None
        self.db.execute("DELETE FROM postings WHERE namespace = ? AND number = ?", found)
        self.db.execute("DELETE FROM memories WHERE id = ?", (id,))
        return int(found[1])

    def leave(self, trace: Trace) -> None:
        self.db.execute("REPLACE INTO forgotten VALUES (?, ?, ?, ?, ?, ?, ?, ?)", astuple(trace))

    @property
    def version(self) -> int:
        return int(self.db.execute("PRAGMA user_version").fetchone()[0])

    def upgrade(self) -> None:
        if self.version == 1:
            self._add_clocks()
        for statement in _TO_VERSION_3 if self.version == 2 else ():
            self.db.execute(statement)

    def _add_clocks(self) -> None:
        for statement in _TO_VERSION_2:
            self.db.execute(statement)
        try:
            memories = with_clocks(self.where("1"))
        except (ValueError, TypeError) as error:
            raise sqlite3.DatabaseError("a row is malformed") from error
        for memory in memories:
            self.update(memory.id, clock=memory.clock, lineage=memory.lineage, generation=memory.generation)


def _sound(row: tuple[Any, ...], kind: type) -> tuple[Any, ...]:
    if tuple(map(type, row)) != _KINDS[kind.__name__]:
        raise sqlite3.DatabaseError("a row is malformed")
    return row


def _memory(row: tuple[Any, ...]) -> Memory:
    values = dict(zip(_FIELDS, _sound(row, Memory), strict=True))
    values.update(pinned=bool(values["pinned"]), links=tuple(values["links"].split()))
    return Memory(**values)


class Store:
    """One file, which any number of processes can share. A write is on disk by the time its transaction ends."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._checked = False

    def exists(self) -> bool:
        return os.path.lexists(self.file)

    @contextmanager
    def reading(self, *, whole: bool = False) -> Iterator[Rows]:
        """Open a read transaction, which changes no file.

        The file's integrity is checked on first use, and with `whole`.
        """
        if self.exists():
            with self._transaction("BEGIN", check=whole or not self._checked) as rows:
                if rows.version == VERSION:
                    yield rows
                    return
        with self.copy() as rows:
            yield rows

    @contextmanager
    def copy(self) -> Iterator[Rows]:
        """Yield a copy of the store in memory, in the current format. A store that doesn't exist yet is empty."""
        with reporting(self.file), empty_store() as rows:
            if self.exists():
                rows.db.execute("COMMIT")
                with self._transaction("BEGIN", check=True) as original:
                    original.db.backup(rows.db)
                rows.db.execute("BEGIN")
                rows.upgrade()
            yield rows

    @contextmanager
    def writing(self) -> Iterator[Rows]:
        """Open a write transaction. The caller must hold the folder's lock."""
        if not self.exists():
            # Made whole and then named, so an empty file can only be a damaged one.
            with replacing(self.file) as scratch:
                create_private(scratch)
                with closing(sqlite3.connect(scratch)) as db, db:
                    db.executescript(f"BEGIN; {_SCHEMA}")
                    seal_database(db, seal_of(self.file.parent))
        with self.editing() as rows:
            rows.upgrade()
            yield rows
            rows.revise()

    def editing(self) -> AbstractContextManager[Rows]:
        """Open a write transaction that doesn't upgrade the file's format."""
        return self._transaction("BEGIN IMMEDIATE", check=not self._checked)

    @contextmanager
    def _transaction(self, begin: str, *, check: bool) -> Iterator[Rows]:
        with reporting(self.file):
            if self.file.is_symlink() or self.file.parent.is_symlink():
                raise PermissionError("it is behind a symbolic link")
            address = f"{self.file.as_uri()}?mode=rw"  # never made here, should it be gone
            with closing(
                sqlite3.connect(address, timeout=BUSY_SECONDS, isolation_level=None, uri=True)
            ) as db:
                db.executescript(
                    "PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON; PRAGMA trusted_schema = OFF"
                )
                db.execute(begin)
                rows = Rows(db)
                has_code = db.execute(
                    "SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger')"
                ).fetchone()
                if has_code or db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION:
                    raise sqlite3.DatabaseError("it is not a memory store")
                if not 1 <= rows.version <= VERSION:
                    raise NeuralMindError(
                        f"{self.file}: holds version {rows.version}, and this release reads up to version "
                        f"{VERSION}. Upgrade neuralmind."
                    )
                if check and (verdict := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                    raise sqlite3.DatabaseError(" ".join(verdict.split()))
                self._checked |= check
                yield rows
                db.execute("COMMIT")


@contextmanager
def empty_store() -> Iterator[Rows]:
    """Yield an empty store in memory, in the current format."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.executescript(f"PRAGMA trusted_schema = OFF; {_SCHEMA} BEGIN")
        rows = Rows(db)
        rows.upgrade()
        yield rows


@contextmanager
def reporting(file: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
        raise NeuralMindError(
            f"{file}: can't be used ({error}), and was left as it is. If it is damaged, "
            "move it away, then import an export or what `sqlite3 FILE .recover` finds."
        ) from error
