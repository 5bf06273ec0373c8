"""Telling from file stats alone that nothing has changed."""

import os
import time
from collections.abc import Callable
from operator import attrgetter
from pathlib import Path

from neuralmind.index.files.ignore import IGNORE_FILE
from neuralmind.index.files.walk import NEVER_ENTERED, Listing, list_files, on_disk
from neuralmind.util.git import GitError, git, records

Stat = tuple[int, int, int, int, int]  # mode, size, mtime, ctime, inode

# A second write within one tick of the file system's clock leaves the stat as it was.
FINE_TICK_NS = 20_000_000
COARSE_TICK_NS = 2_000_000_000
_fields: Callable[[os.stat_result], Stat] = attrgetter(
    "st_mode", "st_size", "st_mtime_ns", "st_ctime_ns", "st_ino"
)


def stat_of(file: bytes) -> Stat | None:
    """Return a file's size and times. The ctime is included because tools can reset an mtime, but not a ctime."""
    try:
        return _fields(os.lstat(file))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError:
        return (0, 0, 0, 0, 0)


def settled(stat: Stat | None) -> bool:
    """Whether any later write must change this stat. On a precise clock, it waits for the next tick first."""
    if stat is None:
        return True
    changed = stat[3]
    age = time.time_ns() - changed
    if changed % 1_000_000_000 == 0:
        return age > COARSE_TICK_NS
    if 0 <= age < FINE_TICK_NS:
        time.sleep((FINE_TICK_NS - age) / 1e9)
    return age >= 0


class WatchedListing:
    """A listing that a long-lived process repeats only when a folder or an ignore rule has changed."""

    def __init__(self, root: Path, limit: int) -> None:
        self._root, self._limit = root, limit
        self._listing: Listing | None = None
        self._watched: dict[bytes, Stat | None] = {}

    def current(self) -> Listing:
        if self._listing and self._watched and [*map(stat_of, self._watched)] == [*self._watched.values()]:
            return self._listing
        # A process that asks once never pays for the watch. Stats are taken before the listing,
        # so a change between the two is seen next time.
        self._watched = {}
        try:
            watched = self._watch(self._listing) if self._listing else {}
        except GitError:  # it is no longer the repository that was listed
            watched = {}
        self._listing = list_files(self._root, self._limit)
        # What the ignore file adds lies in folders that git ignores, and those aren't watched.
        self._watched = {} if any(rule.pattern.startswith("!") for rule in self._listing.rules) else watched
        return self._listing

    def _watch(self, listing: Listing) -> dict[bytes, Stat | None]:
        if listing.notes:
            return {}
        rules = [on_disk(self._root, IGNORE_FILE), *(self._git_files() if listing.by_git else [])]
        watched = {file: stat_of(file) for file in rules}
        trusted = all(map(settled, watched.values()))
        occupied = {path[: i + 1] for path in listing.paths for i in range(len(path)) if path[i] == "/"}
        level = [""]
        while level and trusted:
            below: list[str] = []
            for folder in level:
                where = on_disk(self._root, folder)
                for file in (where, where + b".gitignore"):
                    if stat := stat_of(file):
                        watched[file] = stat
                        trusted &= settled(stat)
                if folder not in listing.skipped:
                    below += [folder + name + "/" for name in _subfolders(where)]
                if folder and folder not in listing.skipped and os.path.exists(where + b".git"):
                    return {}  # a submodule has rules and an index of its own
            ignored = self._ignored([f for f in below if f not in occupied]) if listing.by_git else set()
            level = [folder for folder in below if folder not in ignored]
            trusted &= len(watched) < self._limit
        return watched if trusted else {}

    def _ignored(self, folders: list[str]) -> set[str]:
        if not folders:
            return set()
        # Without its slash, or `dir/*` would be taken to ignore `dir` and hide its exceptions.
        asked = "".join(f"./{folder[:-1]}\0" for folder in folders).encode("utf-8", "surrogateescape")
        answer = git(self._root, "check-ignore", "--no-index", "-z", "--stdin", stdin=asked, ok=(0, 1))
        return {f"{folder[2:]}/" for folder in records(answer)}

    def _git_files(self) -> list[bytes]:
        """Git's index, and every file outside the tree that says what it ignores."""
        asked = [part for name in ("index", "info/exclude", "config") for part in ("--git-path", name)]
        own = git(self._root, "rev-parse", *asked).splitlines()
        excludes = git(self._root, "config", "--path", "core.excludesFile", ok=(0, 1)).splitlines()
        config = Path(os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config")) / "git"
        shared = [config / "ignore", config / "config", os.path.expanduser("~/.gitconfig")]
        above = [parent / ".gitignore" for parent in self._root.parents]
        files = [*own, *excludes, *(os.fsencode(str(file)) for file in [*shared, *above])]
        return [os.path.realpath(os.path.join(os.fsencode(self._root), file)) for file in files]


def _subfolders(folder: bytes) -> list[str]:
    try:
        names = [entry.name for entry in os.scandir(folder) if entry.is_dir(follow_symlinks=False)]
    except OSError:
        return []  # the listing reports it
    return [text for name in names if (text := name.decode("utf-8", "surrogateescape")) not in NEVER_ENTERED]
