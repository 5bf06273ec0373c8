"""An index that is brought up to date each time it is opened, and rebuilt if it is damaged.

Only a writer takes the lock. A reader takes none: it reads what is there, and starts again if a writer has
dropped files meanwhile.
"""

import hashlib
import os
import sqlite3
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from neuralmind.errors import InputError, NeuralMindError
from neuralmind.index.files import skips
from neuralmind.index.files.hidden import HiddenFiles
from neuralmind.index.files.ignore import IGNORE_FILE, Rules
from neuralmind.index.files.sources import CommitTree, Scan, WorkTree
from neuralmind.index.files.stats import WATCHED_AFTER
from neuralmind.index.history import NO_HISTORY, History, HistoryReader
from neuralmind.index.options import IndexOptions
from neuralmind.index.snapshot import Snapshot
from neuralmind.index.store import BUSY_SECONDS, Store, StoredFile
from neuralmind.util.fs import STATE_FOLDER, cache_dir, discard, own_folder, state_dir
from neuralmind.util.git import GitError
from neuralmind.util.history import Origin
from neuralmind.util.locking import Busy, current_caller, holding, locked
from neuralmind.util.progress import track
from neuralmind.util.seal import seal_of

T = TypeVar("T")
INDEX_FILE = "index.db"
# Old versions of files are kept, so that switching back to a branch is free, until they outnumber this
# and the current ones.
KEPT_VERSIONS = 200
READ_ATTEMPTS = 5
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)


class _OutOfDate(Exception):
    """The store has to be written before it can answer."""


class _FilesDropped(Busy):
    """A writer removed files from the store while a reader was using them."""


def borrowed_folder(root: Path, name: str = "index") -> Path:
    """Return where to keep a tree's index when nothing may be written into the tree."""
    return cache_dir() / name / hashlib.sha256(os.fsencode(root)).hexdigest()[:16]


def _error_code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


class Index:
    def __init__(
        self,
        root: Path | str,
        options: IndexOptions = IndexOptions(),  # noqa: B008
        *,
        index_dir: Path | str | None = None,
        commit: str | None = None,
        show_hidden: bool = False,
        asked_from: Path | None = None,
        origin: Origin | None = None,
    ) -> None:
        """`asked_from` is the folder that an agent works in, whose rules for hiding files count too."""
        self.root = Path(root).resolve()
        self._check_root()
        self.options = options
        self.added = 0  # units that this object has indexed
        self.folder = Path(index_dir) if index_dir else None
        self._chosen = index_dir is not None
        hiding = None if show_hidden else HiddenFiles(self.root, asked_from or self.root)
        self.tree = (
            CommitTree(self.root, commit, options, hiding) if commit else WorkTree(self.root, options, hiding)
        )
        pinned = self.tree.commit if isinstance(self.tree, CommitTree) else None
        self._history = HistoryReader(self.root, pinned, origin)
        self._asked_from = None if show_hidden else asked_from or self.root
        self._opening = threading.Lock()
        self._is_first_build = False
        self._thread = threading.local()
        self._memory: Store | None = None
        self._why_in_memory = ""
        self._snapshot: Snapshot | None = None
        self._scan: Scan | None = None
        self._stored: tuple[str, dict[tuple[str, str], StoredFile]] = "", {}  # with the store's generation

    @property
    def notes(self) -> list[str]:
        """What this thread's last refresh has to tell the user."""
        notes: list[str] = vars(self._thread).setdefault("notes", [])
        return notes

    def exists(self) -> bool:
        """Whether an index has been started, so that opening it is likely to be quick."""
        folders = [self.folder] if self.folder else [self.root / STATE_FOLDER / self._name, self._user_folder]
        return any(os.path.exists(folder / INDEX_FILE) for folder in folders)

    def watch(self) -> None:
        """Start watching the tree now. Otherwise the first few questions do that, a step each."""
        for _ in range(WATCHED_AFTER + 1):
            with holding(self._opening, f"The index of {self.root}"):
                self.tree.look()

    def history(self, snapshot: Snapshot) -> History:
        """Return the ancestors of the commit that is asked, or of HEAD. Call this while the snapshot is open."""
        try:
            return self._history.current(snapshot.store, self.notes)
        except GitError as error:
            self.notes.append(f"Git's history was not read, so files are ranked without it: {error}")
            return NO_HISTORY

    def would_index(self, snapshot: Snapshot, paths: Collection[str]) -> set[str]:
        """Return those of these paths that are indexed, or would be if they were there, as a deleted file isn't."""
        folders = tuple(path for path in snapshot.skipped if path.endswith("/"))
        absent = [path for path in paths if path not in snapshot.numbers and path not in snapshot.skipped]
        absent = [path for path in absent if not (skips.reason_by_path(path) or path.startswith(folders))]
        if absent and IGNORE_FILE in snapshot.numbers:
            rules = Rules(snapshot.source(IGNORE_FILE)[0])
            absent = [path for path in absent if not rules.excludes(path)]
        if absent and self._asked_from:
            hidden = HiddenFiles(self.root, self._asked_from).among(
                [*snapshot.paths, *snapshot.skipped, *absent]
            )
            absent = [path for path in absent if path not in hidden]
        return {*absent, *(path for path in paths if path in snapshot.numbers)}

    def read(self, use: Callable[[Snapshot], T]) -> T:
        """Call `use` on a fresh snapshot.

        It is called again if the store was damaged or a writer changed it meanwhile.
        """
        notes: list[str] = []
        for _ in range(READ_ATTEMPTS - 1):
            try:
                with self.fresh() as snapshot:
                    self.notes.extend(notes)
                    return use(snapshot)
            except _FilesDropped:
                continue
            except sqlite3.DatabaseError as error:
                notes = [f"The index was damaged ({error}) and has been rebuilt."]
        with self.fresh() as snapshot:
            return use(snapshot)

    @contextmanager
    def fresh(self) -> Iterator[Snapshot]:
        """Yield a snapshot of the tree as it is now. Other threads and processes can use the index meanwhile."""
        with ExitStack() as held, self._reporting_busy():
            if self._is_first_build:  # on another thread
                current_caller().on_wait()
            with holding(self._opening, f"The index of {self.root}"):
                self._check_root()
                self.notes.clear()
                snapshot = self._open(held)
            try:
                yield snapshot
            except sqlite3.DatabaseError as error:
                if _error_code(error) != sqlite3.SQLITE_BUSY:
                    self._recover(snapshot)
                raise
            self._check_not_overtaken(snapshot)

    @contextmanager
    def _reporting_busy(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            if _error_code(error) != sqlite3.SQLITE_BUSY:
                raise
            raise Busy(
                f"{self.folder} is busy: another program has kept it locked for {BUSY_SECONDS} s. Try again later."
            ) from None

    def _check_not_overtaken(self, snapshot: Snapshot) -> None:
        if snapshot.store.has_changed(snapshot.generation):
            raise _FilesDropped(f"The files under {self.root} change faster than they are read. Try again.")

    def _recover(self, snapshot: Snapshot) -> None:
        """Rebuild the store after a failed read, unless the cause was only that a writer had removed a file."""
        with suppress(sqlite3.DatabaseError):
            self._check_not_overtaken(snapshot)
        if self.folder and self._memory is None:
            with locked(self.folder):
                self._discard(self.folder)
        self._snapshot = None

    def _check_root(self) -> None:
        if not self.root.is_dir():
            raise InputError(f"{self.root}: {'not a folder' if self.root.exists() else 'no such folder'}.")

    def _open(self, held: ExitStack) -> Snapshot:
        # A tree past the limits is refused here, before anything is written into it.
        self.tree.look()
        if self._memory is None:
            try:
                return self._open_on_disk(held)
            except (OSError, sqlite3.DatabaseError) as error:
                if isinstance(error, sqlite3.Error) and _error_code(error) == sqlite3.SQLITE_BUSY:
                    raise
                problem = f"The index can't be written to {self.folder or self._user_folder} ({error})"
                if self._chosen:
                    raise NeuralMindError(f"{problem}. Free some room, or choose another folder.") from error
                self._why_in_memory = f"{problem}, so it is kept in memory and built again each run."
                self._memory = Store(None, self.options.window_lines)
        self.notes.append(self._why_in_memory)
        return self._refresh(self._memory)

    def _open_on_disk(self, held: ExitStack) -> Snapshot:
        folder = self.folder = self._writable_folder()
        with ExitStack() as lock:
            try:
                lock.enter_context(locked(folder, seconds=0))
            except Busy:
                with suppress(_OutOfDate, sqlite3.DatabaseError):
                    return self._open_store(folder, held, writable=False)
                current_caller().on_wait()
                lock.enter_context(locked(folder))
                self.tree.look()
            try:
                return self._open_store(folder, held)
            except _OutOfDate:
                pass
            except sqlite3.DatabaseError as error:
                if _error_code(error) in (*_NO_ROOM, sqlite3.SQLITE_BUSY):
                    raise
                self.notes.append(f"The index was damaged ({error}) and has been rebuilt.")
            self._discard(folder)
            return self._open_store(folder, held)

    def _open_store(self, folder: Path, held: ExitStack, *, writable: bool = True) -> Snapshot:
        """Open the store and return its snapshot. The store is closed when `held` is."""
        file = folder / INDEX_FILE
        if not writable and not file.exists():
            raise _OutOfDate
        seal = seal_of(folder.parent) if folder.parent == self.root / STATE_FOLDER else ""
        with ExitStack() as opened:
            store = opened.enter_context(
                closing(Store(file, self.options.window_lines, seal, writable=writable))
            )
            if store.outdated:
                raise _OutOfDate
            snapshot = self._refresh(store)
            held.push(opened.pop_all())
            return snapshot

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
            # An index that git tracks could be changed by a pull, or published by a commit.
            why = "is tracked by git" if self.tree.tracks_state else "can't be written"
            with suppress(OSError):
                if not self.tree.tracks_state:
                    folder = own_folder(state_dir(self.root) / self._name)
                    if os.access(folder, os.W_OK):
                        return folder
            folder = self._user_folder
            self.notes.append(f"{self.root / STATE_FOLDER} {why}, so the index is in {folder}.")
        folder.mkdir(0o700, parents=True, exist_ok=True)
        return folder

    def _discard(self, folder: Path) -> None:
        self._snapshot = None
        for name in (INDEX_FILE, *(f"{INDEX_FILE}-{part}" for part in ("journal", "wal", "shm"))):
            discard(folder / name)

    def _refresh(self, store: Store) -> Snapshot:
        scan = self.tree.scan(store)
        snapshot = self._snapshot
        if (
            snapshot
            and snapshot.generation == store.generation
            and (scan is self._scan or scan == self._scan)
        ):
            snapshot.store = store
        else:
            try:
                files = self._update(store, scan)
            finally:
                self._is_first_build = False
            snapshot = Snapshot(store, files, scan.skipped, scan.rules, self.root.name, before=snapshot)
            if self._snapshot:
                self._snapshot.release()
            self._snapshot, self._scan = snapshot, scan
        self.notes.extend(scan.notes)
        return snapshot

    def _update(self, store: Store, scan: Scan) -> list[StoredFile]:
        """Add the scan's files to the store, erase those that it must not keep, and return the current ones."""
        known = self._stored[1] if self._stored[0] == store.generation else {}
        known |= store.files(after=next(reversed(known.values())).id if known else 0)
        self._stored, stored = (store.generation, known), dict(known)
        self._is_first_build = not stored
        missing = [path for path, digest in scan.digests.items() if (path, digest) not in stored]
        if missing and not store.writable:
            raise _OutOfDate
        if missing:
            from neuralmind.index.worker_pool import analyse_all

            new = (file for file in self.tree.contents(missing, scan) if file[:2] not in stored)
            records = analyse_all(new, len(missing), self.options.window_lines)
            for file in store.add(track(records, len(missing), "Indexing", "file")):
                stored[file.path, file.digest] = file
                self.added += file.units
        current = [stored.pop(key) for key in scan.digests.items()]
        crowded = isinstance(self.tree, WorkTree) and len(stored) > max(len(current), KEPT_VERSIONS)
        unwanted = [file.id for file in stored.values() if crowded or self._is_gone(file.path, scan)]
        if unwanted and not store.writable:
            raise _OutOfDate
        if unwanted:
            store.drop(unwanted)
        if missing or unwanted:
            store.merge_segments(now=crowded)
        return current

    def _is_gone(self, path: str, scan: Scan) -> bool:
        """Whether a file's text must be erased, because it was deleted or hidden. A commit's files are still in git."""
        if isinstance(self.tree, WorkTree):
            return path not in scan.digests
        return skips.kind_of(scan.skipped.get(path, "")) == skips.HIDDEN
