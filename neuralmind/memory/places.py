"""Where memories and synapses are stored, and which stores are the user's own.

A store is the user's *own* if it carries its folder's seal (see `util/seal.py`). Any other is *unconfirmed*: the
user may have copied it here, or it may have come with a stranger's archive. It is kept, but not used until the user
confirms it.
"""

import json
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from neuralmind.errors import NeuralMindError
from neuralmind.index.files.stats import settled, stat_of
from neuralmind.util.fs import STATE_FOLDER, own_folder, read_file, rewrite, set_aside, signature, state_dir
from neuralmind.util.git import checkout_around
from neuralmind.util.locking import locked
from neuralmind.util.seal import create_seal, has_seal, seal_database, seal_of
from neuralmind.util.worktrees import common_dir, is_tracked, worktrees

MEMORIES, SYNAPSES = "memory.db", "synapses.db"
SHARED_FOLDER = "neuralmind"
BUSY_SECONDS = 60
_LEDGER_BYTES = 1_000_000


class Stray(NamedTuple):
    """A stray is another of the user's stores, such as a worktree's, with changes that the shared store lacks."""

    file: Path
    signature: str  # from before it is read, so that a write meanwhile is seen next time
    memo: object  # what was noted when it was last merged


def repository_of(root: Path) -> Path:
    """The checkout whose memories serve a project. A folder that git ignores, such as `build/`, is part of it."""
    top = checkout_around(root)
    # A home folder under git usually ignores all but its settings, and the projects in it are unrelated.
    return top if top and top != Path(os.path.expanduser("~")).resolve() else root


class Place:
    """Where one store lies. This is looked up on each use, since a folder can enter or leave git at any time."""

    def __init__(self, root: Path, name: str, repository: Path | None = None) -> None:
        self.root, self._name, self._top = root, name, repository or root
        self.notes: list[str] = []  # on the stores that were last left out

    @property
    def file(self) -> Path:
        common = common_dir(self._top)
        return (common / SHARED_FOLDER if common else self.root / STATE_FOLDER) / self._name

    def exists(self) -> bool:
        return os.path.lexists(self.file) or bool(self._others())

    def create_folder(self) -> Path:
        if not common_dir(self._top):
            return state_dir(self.root)
        folder = own_folder(self.file.parent)
        if not seal_of(folder):
            with locked(folder):
                unsealed = [
                    file for name in (MEMORIES, SYNAPSES) if _written_before_seals(file := folder / name)
                ]
                create_seal(folder)
                for file in unsealed:
                    with suppress(sqlite3.Error):  # whoever opens it next reports the damage
                        _seal(file)
        return folder

    def is_unconfirmed(self) -> bool:
        """Whether the store that lies in this place is not known to be the user's."""
        file = self.file
        if not os.path.isfile(file):
            return False
        if file.parent.name == SHARED_FOLDER and not seal_of(file.parent):
            with suppress(OSError):
                self.create_folder()
            if _written_before_seals(file):  # in a folder that can't be written
                return False
        return not _is_sealed(file)

    def make_way(self) -> None:
        """Set an unconfirmed store aside, so that the user's new store doesn't mix with it.

        Hold the folder's lock first.
        """
        if self.is_unconfirmed():
            set_aside(self.file)
        if not os.path.lexists(self.file):
            self._ledger_file.unlink(missing_ok=True)  # so that every stray is merged into the new store

    def other_stores(self) -> list[Path]:
        """Return the project's other stores, whether they are confirmed or not."""
        return [file for file in self._others() if not self._refusal(file)]

    def unconfirmed(self) -> list[Path]:
        others = [file for file in self._others() if not _is_sealed(file) and not self._refusal(file)]
        return [self.file, *others] if self.is_unconfirmed() else others

    def confirm(self, file: Path) -> None:
        """Seal a store, once the user has said that it is theirs."""
        try:
            create_seal(file.parent)
            _seal(file)
        except (OSError, sqlite3.Error) as error:
            raise NeuralMindError(f"{file}: can't be marked as yours ({error}).") from error

    def strays(self) -> list[Stray]:
        self.notes, found = [], []
        files = self._others()
        ledger = self._ledger() if files else {}
        for file in files:
            was, memo = ledger.get(str(file), ("", None))
            now = signature(file) if file.is_file() and settled(stat_of(os.fsencode(file))) else "unsure"
            if now == was != "unsure":
                continue
            if refusal := self._refusal(file):
                self.notes.append(f"{file}: is not used, because {refusal}.")
            elif _is_sealed(file):
                found.append(Stray(file, now, memo))
        return found

    def merged(self, stray: Stray, memo: object = None) -> None:
        """Record that a stray has been merged.

        Call this once its contents are safe on disk, so that a kill loses nothing.
        """
        ledger = self._ledger() | {str(stray.file): (stray.signature, memo)}
        rewrite(self._ledger_file, json.dumps(ledger).encode())

    def _others(self) -> list[Path]:
        """The stores in the worktrees, and those that were set aside."""
        tops = dict.fromkeys([self.root, *worktrees(self._top)])
        files = dict.fromkeys([self.file, *(top / STATE_FOLDER / self._name for top in tops)])
        aside = [each for file in files for each in sorted(file.parent.glob(f"{file.stem}.unconfirmed-*.db"))]
        return [file for file in [*files, *aside][1:] if os.path.lexists(file)]

    def _refusal(self, file: Path) -> str:
        if file.is_symlink() or file.parent.is_symlink() or not file.is_file():
            return "it is a symbolic link, or not a regular file"
        if file.parent.name == STATE_FOLDER and common_dir(file.parents[1]):
            with suppress(NeuralMindError):  # if git can't say, the seal still does
                if is_tracked(file.parents[1], f"{STATE_FOLDER}/{file.name}"):
                    return "git tracks it, so it came with the clone"
        return ""

    @property
    def _ledger_file(self) -> Path:
        return self.file.with_suffix(".merged")

    def _ledger(self) -> dict[str, tuple[str, object]]:
        """Return the record of merged strays. It only saves time, since merging a stray twice does no harm."""
        with suppress(ValueError, TypeError, AttributeError):
            if os.path.lexists(self.file) and os.path.isfile(self._ledger_file):
                entries = json.loads(read_file(self._ledger_file, _LEDGER_BYTES))
                return {file: (was, memo) for file, (was, memo) in entries.items()}
        return {}


def _written_before_seals(file: Path) -> bool:
    """Whether this is the user's store from version 0.2.0, which had no seals.

    A clone can't bring a store under `.git`, and one from an archive has an mtime older than its ctime.
    """
    found = stat_of(os.fsencode(file))
    return bool(found and file.is_file() and not seal_of(file.parent) and found[2] == found[3])


def _connect(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.as_uri()}?mode=rw", BUSY_SECONDS, uri=True))


def _is_sealed(file: Path) -> bool:
    """Whether a store carries its folder's seal. An empty or unreadable file needs none, as opening it reports that."""
    if file.is_symlink() or not file.is_file():
        return True
    try:
        with _connect(file) as db:
            is_empty = not db.execute("SELECT 1 FROM sqlite_master").fetchone()
            return is_empty or has_seal(db, seal_of(file.parent))
    except sqlite3.OperationalError as error:
        raise NeuralMindError(f"{file}: can't be used ({error}), and was left as it is.") from error
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return True


def _seal(file: Path) -> None:
    with _connect(file) as db, db:
        db.execute("BEGIN IMMEDIATE")
        seal_database(db, seal_of(file.parent))
