"""An index that is brought up to date each time it is opened, and rebuilt if it is damaged."""

import hashlib
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TypeVar

from neuralmind.errors import InputError, NeuralMindError
from neuralmind.index.options import IndexOptions
from neuralmind.index.progress import track
from neuralmind.index.state import STATE_FOLDER, cache_dir, discard, locked, own_folder, state_dir
from neuralmind.index.store import Store
from neuralmind.index.trees import CommitTree, Scan, WorkTree
from neuralmind.index.view import View

T = TypeVar("T")
INDEX_FILE = "index.db"
# Old versions of files are kept, so that switching back to a branch is free, until they outnumber this
# and the current ones.
KEPT_VERSIONS = 200
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)


def borrowed_folder(root: Path, name: str = "index") -> Path:
    """Where the index of a tree goes if nothing may be written into it."""
    return cache_dir() / name / hashlib.sha256(os.fsencode(root)).hexdigest()[:16]


class Index:
    def __init__(
        self,
        root: Path | str,
        options: IndexOptions = IndexOptions(),  # noqa: B008
        *,
        index_dir: Path | str | None = None,
        commit: str | None = None,
    ) -> None:
        self.root = Path(root).resolve()
        self._check_root()
        self.options = options
        self.notes: list[str] = []  # what the last refresh has to tell the user
        self.added = 0  # units that this object has indexed
        self.folder = Path(index_dir) if index_dir else None
        self._chosen = index_dir is not None
        self.tree = CommitTree(self.root, commit, options) if commit else WorkTree(self.root, options)
        self._turn = threading.RLock()
        self._memory: Store | None = None
        self._why_in_memory = ""
        self._view: View | None = None
        self._scan: Scan | None = None

    def exists(self) -> bool:
        """Whether an index has been started, so that opening it is likely to be quick."""
        folders = [self.folder] if self.folder else [self.root / STATE_FOLDER / self._name, self._user_folder]
        return any(os.path.exists(folder / INDEX_FILE) for folder in folders)

    def read(self, use: Callable[[View], T]) -> T:
        """Call `use` on a fresh view; once more on a rebuilt one if it runs into damage."""
        with self._turn:
            try:
                with self.fresh() as view:
                    return use(view)
            except sqlite3.DatabaseError as error:
                with self.fresh() as view:
                    self.notes.append(f"The index was damaged ({error}) and has been rebuilt.")
                    return use(view)

    @contextmanager
    def fresh(self) -> Iterator[View]:
        """A view of the tree as it is now. No other thread or process changes the index meanwhile."""
        with self._turn, ExitStack() as held:
            self._check_root()
            self.notes = []
            view = self._open(held)
            try:
                yield view
            except sqlite3.DatabaseError:
                self._discard()
                raise

    def _check_root(self) -> None:
        if not self.root.is_dir():
            raise InputError(f"{self.root}: {'not a folder' if self.root.exists() else 'no such folder'}.")

    def _open(self, held: ExitStack) -> View:
        # A tree past the limits is refused here, before anything is written into it.
        self.tree.look()
        if self._memory is None:
            try:
                return self._open_on_disk(held)
            except (OSError, sqlite3.DatabaseError) as error:
                problem = f"The index can't be written to {self.folder or self._user_folder} ({error})"
                if self._chosen:
                    raise NeuralMindError(f"{problem}. Free some room, or choose another folder.") from error
                self._why_in_memory = f"{problem}, so it is kept in memory and built again each run."
                self._memory = Store(None, self.options.window_lines)
        self.notes.append(self._why_in_memory)
        return self._refresh(self._memory)

    def _open_on_disk(self, held: ExitStack) -> View:
        folder = self.folder = self._writable_folder()
        held.enter_context(locked(folder))
        try:
            with ExitStack() as opened:
                store = opened.enter_context(closing(Store(folder / INDEX_FILE, self.options.window_lines)))
                if not store.outdated:
                    view = self._refresh(store)
                    held.push(opened.pop_all())
                    return view
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NO_ROOM:
                raise
            self.notes.append(f"The index was damaged ({error}) and has been rebuilt.")
        self._discard()
        return self._refresh(
            held.enter_context(closing(Store(folder / INDEX_FILE, self.options.window_lines)))
        )

    @property
    def _name(self) -> str:
        return "index" if isinstance(self.tree, WorkTree) else "commit-index"

    @property
    def _user_folder(self) -> Path:
        return borrowed_folder(self.root, self._name)

    def _writable_folder(self) -> Path:
        if self._chosen and self.folder:
            folder = self.folder
        else:
            try:
                folder = own_folder(state_dir(self.root) / self._name)
                if os.access(folder, os.W_OK):
                    return folder
            except OSError:
                pass
            folder = self._user_folder
            self.notes.append(f"{self.root / STATE_FOLDER} can't be written, so the index is in {folder}.")
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def _discard(self) -> None:
        self._view = None
        if self.folder and self._memory is None:
            for name in (INDEX_FILE, f"{INDEX_FILE}-journal"):
                discard(self.folder / name)

    def _refresh(self, store: Store) -> View:
        scan = self.tree.scan(store)
        self.notes += scan.notes
        if (
            self._view
            and self._view.generation == store.generation
            and (scan is self._scan or scan == self._scan)
        ):
            self._view.store = store
            return self._view
        stored = store.files()
        if missing := [path for path, digest in scan.digests.items() if (path, digest) not in stored]:
            from neuralmind.index.workers import analyse_all

            new = (file for file in self.tree.contents(missing, scan) if file[:2] not in stored)
            records = analyse_all(new, len(missing), self.options.window_lines)
            for file in store.add(track(records, len(missing), "Indexing", "file")):
                stored[file.path, file.digest] = file
                self.added += file.units
        current = [stored.pop(key) for key in scan.digests.items()]
        if missing:
            crowded = isinstance(self.tree, WorkTree) and len(stored) > max(len(current), KEPT_VERSIONS)
            store.tidy([file.id for file in stored.values()] if crowded else [])
        self._view, self._scan = View(store, current, scan.skipped, scan.rules), scan
        return self._view
