"""What has been learned from use: the files that served a question, and the files that changed together.

It is kept apart from the index, so a rebuild loses none of it.
"""

import json
import math
import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from neuralmind.errors import InputError, NeuralMindError
from neuralmind.memory.places import SYNAPSES, Place, Stray
from neuralmind.util.fs import create_private
from neuralmind.util.history import MAX_COMMITS, Changeset
from neuralmind.util.locking import locked
from neuralmind.util.seal import seal_database, seal_of

VERSION = 1

# An edit shows that a file mattered; a read, only that it looked as if it might.
READ, EDITED, HELPED, MISLED = 0.3, 1.0, 1.0, -1.0
HALF_LIFE_DAYS = 180
MAX_USES, MAX_SESSIONS = 2000, 100
MAX_TERMS = 40
QUESTION_SECONDS = 2 * 3600  # after this, what a session opens is no longer put down to its question
BUSY_SECONDS = 20

_TABLES = ("uses", "commits", "asked")
_SCHEMA = (
    "CREATE TABLE uses (terms TEXT, path TEXT, strength REAL, time REAL, PRIMARY KEY (terms, path))",
    "CREATE TABLE commits (id TEXT PRIMARY KEY, paths TEXT, time REAL)",
    "CREATE TABLE asked (session TEXT PRIMARY KEY, terms TEXT, time REAL)",
    "CREATE TABLE switch (enabled INTEGER)",
    f"PRAGMA user_version = {VERSION}",
)


class Use(NamedTuple):
    terms: tuple[str, ...]  # of the question, whose text is not kept
    path: str
    strength: float  # from -1 to 1, before decay
    time: float


class Learned(NamedTuple):
    uses: list[Use]
    commits: list[Changeset]


def decay(then: float, now: float) -> float:
    return math.pow(0.5, max(0.0, now - then) / (HALF_LIFE_DAYS * 86_400))


def terms_of(question: str) -> tuple[str, ...]:
    """Return a question's first few search terms, leaving out any credential that was pasted into it."""
    from neuralmind.index.redact.redact import redact
    from neuralmind.index.tokenizer import question_terms

    found = dict.fromkeys(question_terms(redact(question[:20_000], code=False)))
    return tuple(sorted(list(found)[:MAX_TERMS]))


class Synapses:
    """One repository's store. Each method is one transaction, so any number of processes can share it."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.place = Place(root, SYNAPSES)

    @property
    def file(self) -> Path:
        return self.place.file

    def exists(self) -> bool:
        return self.place.exists()

    def switched(self) -> bool | None:
        """Whether the user turned the layer on or off here. None if they did neither."""
        if not self.exists():
            return None
        with self._transaction(write=False) as db:
            if (chosen := _switch(db)) is not None:
                return chosen
        # An unconfirmed store may switch synapses off, since that can mislead nobody.
        return False if any(_switch(db) is False for db in self._unconfirmed()) else None

    def switch(self, enabled: bool) -> None:
        with self._transaction() as db:
            _set_switch(db, enabled)

    def learned(self, *, unconfirmed: bool = False) -> Learned:
        """Return what the user's own store holds. With `unconfirmed`, add what those stores hold."""
        if not self.exists():
            return Learned([], [])
        with self._transaction(write=False) as db:
            found = _learned(db)
        for uses, commits in map(_learned, self._unconfirmed() if unconfirmed else ()):
            found = Learned(found.uses + uses, [*dict.fromkeys(found.commits + commits)])
        return found

    def trust(self) -> None:
        """Merge the unconfirmed stores, once the user has said that they are theirs."""
        for file in self.place.unconfirmed():
            with _opened(file, write=False):  # one that is damaged, or from a newer release, is reported
                pass
            self.place.confirm(file)

    def _unconfirmed(self) -> Iterator[sqlite3.Connection]:
        for file in self.place.unconfirmed():
            with self._noting(), _opened(file, write=False) as db:
                yield db

    def asked(self, session: str, question: str) -> None:
        """Note what a session is working on. Until a file is used, that changes no ranking."""
        row = (session, " ".join(terms_of(question)), time.time())
        with self._transaction() as db:
            db.execute("REPLACE INTO asked VALUES (?, ?, ?)", row)
            _keep_newest(db, "asked")

    def used(self, session: str, path: str, strength: float) -> None:
        """Link a file to the session's last question. Opening it again adds nothing, and explicit feedback is kept."""
        if not self.exists():
            return
        now = time.time()
        with self._transaction() as db:
            recent = "SELECT terms FROM asked WHERE session = ? AND time > ? AND terms != ''"
            if not (asked := db.execute(recent, (session, now - QUESTION_SECONDS)).fetchone()):
                return
            key = (asked[0], path)
            old = db.execute("SELECT strength, time FROM uses WHERE terms = ? AND path = ?", key).fetchone()
            if not old or 0 <= old[0] * decay(old[1], now) < strength:
                db.execute("REPLACE INTO uses VALUES (?, ?, ?, ?)", (*key, strength, now))
                _keep_newest(db, "uses")

    def told(self, question: str, strengths: Mapping[str, float], when: float | None = None) -> None:
        """Record feedback, in place of what was known of these files for this question."""
        if not (terms := " ".join(terms_of(question))):
            raise InputError("The question has no words. Give the one that you asked.")
        when = time.time() if when is None else when
        rows = [(terms, path, max(-1.0, min(1.0, strength)), when) for path, strength in strengths.items()]
        with self._transaction() as db:
            db.executemany("REPLACE INTO uses VALUES (?, ?, ?, ?)", rows)
            _keep_newest(db, "uses")

    def changed(self, commits: Iterable[Changeset]) -> None:
        """Replace the known commits with these, so that one that was rebased or amended doesn't count twice."""
        rows = [(commit.id, json.dumps(commit.paths), commit.time) for commit in commits]
        with self._transaction() as db:
            db.execute("DELETE FROM commits")
            db.executemany("REPLACE INTO commits VALUES (?, ?, ?)", rows)
            _keep_newest(db, "commits")

    def reset(self) -> None:
        """Forget all that was learned, but not the switch."""
        if self.exists():
            with self._transaction() as db:
                _clear(db)
            for file in self.place.other_stores():
                with self._noting(), _opened(file) as db:
                    _clear(db)

    @contextmanager
    def _transaction(self, *, write: bool = True) -> Iterator[sqlite3.Connection]:
        with _reporting(self.file):
            folder = self.place.create_folder()
            if self.place.is_unconfirmed() or self.place.strays():
                with locked(folder, BUSY_SECONDS):
                    if self.place.is_unconfirmed():
                        with _opened(self.file, write=False):  # one from a newer release stays where it is
                            pass
                    self.place.make_way()
                    for stray in self.place.strays():
                        self._merge(stray)
        with _opened(self.file, write=write) as db:
            yield db

    def _merge(self, stray: Stray) -> None:
        """Merge another store. If both have a row with the same key, the newer one is kept."""
        tables = None
        with self._noting(), _opened(stray.file, write=False) as theirs:
            switch = _switch(theirs)
            tables = {name: theirs.execute(f"SELECT * FROM {name}").fetchall() for name in _TABLES}
        if tables is None:
            return
        with _opened(self.file) as db:
            for name in _TABLES:
                ours = db.execute(f"SELECT * FROM {name}").fetchall()
                for row in sorted([*tables[name], *ours], key=lambda row: row[-1]):
                    db.execute(f"REPLACE INTO {name} VALUES ({', '.join('?' * len(row))})", row)
                _keep_newest(db, name)
            # Take the other store's on/off switch if it changed since the last merge, or if ours was never set.
            moved = stray.memo is not None and stray.memo != [switch]
            if switch is not None and (moved or _switch(db) is None):
                _set_switch(db, switch)
        self.place.merged(stray, [switch])

    @contextmanager
    def _noting(self) -> Iterator[None]:
        """Turn an error in a worktree's store into a note, so that the shared store is still used."""
        try:
            yield
        except NeuralMindError as error:
            self.place.notes.append(str(error))


@contextmanager
def _opened(file: Path, *, write: bool = True) -> Iterator[sqlite3.Connection]:
    with _reporting(file):
        if file.is_symlink():
            raise PermissionError("it is a symbolic link")
        create_private(file)
        with closing(sqlite3.connect(file, timeout=BUSY_SECONDS, isolation_level=None)) as db:
            db.execute("PRAGMA secure_delete = ON")
            new = not db.execute("PRAGMA user_version").fetchone()[0]
            db.execute("BEGIN IMMEDIATE" if write or new else "BEGIN")
            if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
                for statement in _SCHEMA:
                    db.execute(statement)
                seal_database(db, seal_of(file.parent))
            if db.execute("SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger')").fetchone():
                raise sqlite3.DatabaseError("it is not a store of synapses")
            if (version := db.execute("PRAGMA user_version").fetchone()[0]) != VERSION:
                raise NeuralMindError(
                    f"{file}: holds version {version}, and this release reads version {VERSION}. "
                    "Upgrade neuralmind, or move the file away."
                )
            yield db
            db.execute("COMMIT")


@contextmanager
def _reporting(file: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise NeuralMindError(
            f"{file}: can't be used ({error}), and was left as it is. "
            "If it is damaged, move it away to start again."
        ) from error


def _learned(db: sqlite3.Connection) -> Learned:
    uses = db.execute("SELECT * FROM uses ORDER BY time, terms, path").fetchall()
    commits = db.execute("SELECT * FROM commits ORDER BY time, id").fetchall()
    paths = json.loads(f"[{','.join(row[1] for row in commits)}]")  # one call is far quicker than many
    return Learned(
        [Use(tuple(terms.split()), *rest) for terms, *rest in uses],
        [Changeset(name, tuple(each), when) for (name, _, when), each in zip(commits, paths, strict=True)],
    )


def _switch(db: sqlite3.Connection) -> bool | None:
    row = db.execute("SELECT enabled FROM switch").fetchone()
    return bool(row[0]) if row else None


def _set_switch(db: sqlite3.Connection, enabled: bool) -> None:
    db.execute("DELETE FROM switch")
    db.execute("INSERT INTO switch VALUES (?)", (enabled,))


def _clear(db: sqlite3.Connection) -> None:
    for table in _TABLES:
        db.execute(f"DELETE FROM {table}")


def _keep_newest(db: sqlite3.Connection, table: str) -> None:
    most = {"uses": MAX_USES, "commits": MAX_COMMITS, "asked": MAX_SESSIONS}[table]
    older = f"SELECT rowid FROM {table} ORDER BY time DESC, rowid DESC LIMIT -1 OFFSET ?"
    db.execute(f"DELETE FROM {table} WHERE rowid IN ({older})", (most,))
