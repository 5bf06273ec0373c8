"""The SQLite file that holds a project's memories. It is user data: a damaged one is reported and kept."""

import os
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any

from neuralmind.errors import NeuralMindError
from neuralmind.index.state import STATE_FOLDER, locked, replacing, state_dir
from neuralmind.memory.record import Memory

FILE = "memory.db"
VERSION = 1
APPLICATION = 0x4E4D454D  # "NMEM"
BUSY_SECONDS = 60

_FIELDS = [field.name for field in fields(Memory)]
_KINDS = tuple(int if field.type in (int, bool) else str for field in fields(Memory))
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
PRAGMA user_version = {VERSION};
"""


class Rows:
    """The memories, inside one transaction."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def where(self, condition: str, *values: object) -> list[Memory]:
        """Those that meet an SQL condition, in the order that they were stored."""
        query = f"SELECT {', '.join(_FIELDS)} FROM memories WHERE {condition} ORDER BY number"
        return [_memory(row) for row in self.db.execute(query, values)]

    def get(self, id: str) -> Memory | None:
        return next(iter(self.where("id = ?", id)), None)

    def numbered(self, numbers: Iterable[int]) -> list[Memory]:
        return self.where(f"number IN ({', '.join(str(int(number)) for number in numbers)})")

    def revision(self) -> bytes:
        """Differs after every write."""
        return bytes(self.db.execute("SELECT token FROM revision").fetchone()[0])

    def insert(self, memory: Memory) -> None:
        from neuralmind.index.terms import terms

        counts = Counter(terms(memory.searched))
        values = [" ".join(memory.links) if name == "links" else getattr(memory, name) for name in _FIELDS]
        number = self.db.execute(
            f"INSERT INTO memories ({', '.join(_FIELDS)}, length) VALUES ({'?, ' * len(_FIELDS)}?)",
            [*values, counts.total()],
        ).lastrowid
        self.db.executemany(
            "INSERT INTO postings VALUES (?, ?, ?, ?)",
            [(memory.namespace, term, number, count) for term, count in counts.items()],
        )

    def update(self, id: str, **changes: object) -> None:
        columns = ", ".join(f"{name} = ?" for name in changes)
        self.db.execute(f"UPDATE memories SET {columns} WHERE id = ?", [*changes.values(), id])

    def delete(self, memory: Memory) -> None:
        self.db.execute(
            "DELETE FROM postings WHERE namespace = ? AND number = (SELECT number FROM memories WHERE id = ?)",
            (memory.namespace, memory.id),
        )
        self.db.execute("DELETE FROM memories WHERE id = ?", (memory.id,))


def _memory(row: tuple[Any, ...]) -> Memory:
    if tuple(map(type, row)) != _KINDS:
        raise sqlite3.DatabaseError("a row is malformed")
    values = dict(zip(_FIELDS, row, strict=True))
    values.update(pinned=bool(values["pinned"]), links=tuple(values["links"].split()))
    return Memory(**values)


class Store:
    """Any number of processes can share one. A write is on disk by the time its transaction ends."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.file = root / STATE_FOLDER / FILE
        self._checked = False

    def exists(self) -> bool:
        return os.path.lexists(self.file)

    @contextmanager
    def reading(self, *, whole: bool = False) -> Iterator[Rows]:
        """Every page is checked on first use, and again with `whole`. A store not yet made reads as empty."""
        if not self.exists():
            with closing(sqlite3.connect(":memory:")) as db:
                db.executescript(_SCHEMA)
                yield Rows(db)
            return
        with self._reporting(), self._transaction("BEGIN", check=whole or not self._checked) as db:
            yield Rows(db)

    @contextmanager
    def writing(self) -> Iterator[Rows]:
        # SQLite's own waiting is unfair, and can starve one of several busy writers.
        with self._reporting(), locked(state_dir(self.root)):
            if not self.exists():
                # Made whole and then named, so an empty file can only be a damaged one.
                with replacing(self.file) as scratch, closing(sqlite3.connect(scratch)) as db:
                    db.executescript(f"BEGIN; {_SCHEMA} COMMIT;")
            with self._transaction("BEGIN IMMEDIATE", check=not self._checked) as db:
                yield Rows(db)
                db.execute("UPDATE revision SET token = randomblob(16)")

    @contextmanager
    def _transaction(self, begin: str, *, check: bool) -> Iterator[sqlite3.Connection]:
        if self.file.is_symlink() or self.file.parent.is_symlink():
            raise PermissionError("it is behind a symbolic link")
        with closing(sqlite3.connect(self.file, timeout=BUSY_SECONDS, isolation_level=None)) as db:
            db.executescript(
                "PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON; PRAGMA trusted_schema = OFF"
            )
            db.execute(begin)
            if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION:
                raise sqlite3.DatabaseError("it is not a memory store")
            if (version := db.execute("PRAGMA user_version").fetchone()[0]) != VERSION:
                raise NeuralMindError(
                    f"{self.file}: holds version {version}, and this release reads version {VERSION}. "
                    "Upgrade neuralmind."
                )
            if check and (verdict := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(" ".join(verdict.split()))
            self._checked |= check
            yield db
            db.execute("COMMIT")

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
            raise NeuralMindError(
                f"{self.file}: can't be used ({error}), and was left as it is. If it is damaged, "
                "move it away, then import an export or what `sqlite3 FILE .recover` finds."
            ) from error
