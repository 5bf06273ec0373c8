"""Telling from folders' stats alone that a listing still holds."""

import os
from pathlib import Path
from typing import NamedTuple

from neuralmind.index.files.ignore import IGNORE_FILE
from neuralmind.index.files.stats import Stat, Stats, settled, stat_of
from neuralmind.index.files.walk import NEVER_ENTERED, Listing, folders_above, list_files, on_disk
from neuralmind.util.git import GitError, git, records


class _Entries(NamedTuple):
    """What a folder holds."""

    digest: int  # of its entries' names and kinds, and of its own mode and inode
    subfolders: list[str]
    has_rules: bool
    is_checkout: bool


class WatchedListing:
    """A listing that a long-lived process repeats only when a folder's entries or an ignore rule have changed."""

    def __init__(self, root: Path, limit: int, stats: Stats) -> None:
        self._root, self._limit, self._stats = root, limit, stats
        self._listing: Listing | None = None
        self._outside: dict[
            bytes, Stat | None
        ] = {}  # the files of rules that aren't in a folder's .gitignore
        self._folders: dict[bytes, tuple[Stat | None, _Entries]] = {}
        self.watched: set[bytes] = set()  # the folders, and their .gitignore files

    def current(self, changed: set[bytes]) -> Listing:
        """`changed` are the paths whose stats differ from those at the last call."""
        watched, self.watched = self.watched, set()
        holds = watched and [*map(stat_of, self._outside)] == [*self._outside.values()]
        if self._listing and holds and all(map(self._has_same_entries, changed & watched)):
            self.watched = watched
            return self._listing
        # A process that asks once never pays for the watch. Stats are taken before the listing,
        # so a change between the two is seen next time.
        try:
            watched = self._watch(self._listing) if self._listing else set()
        except GitError:  # it is no longer the repository that was listed
            watched = set()
        self._listing = list_files(self._root, self._limit)
        # What the ignore file adds lies in folders that git ignores, and those aren't watched.
        adds_files = any(rule.pattern.startswith("!") for rule in self._listing.rules)
        # A file that an editor was replacing may be missing from the listing, and back in its folder by now.
        if not adds_files and all(stat_of(path) == self._stats.known[path] for path in watched):
            self.watched = watched
        return self._listing

    def _has_same_entries(self, path: bytes) -> bool:
        """Many editors save by renaming a new file over the old, which changes the folder's stat and no listing."""
        before = self._folders.get(path)
        return bool(before and before[1] == self._entries(path))

    def _entries(self, folder: bytes) -> _Entries | None:
        """Return None if the folder's stat can't be trusted to show the next change."""
        self._stats.add([folder])
        stat = self._stats.known[folder]
        if folder not in self._folders or self._folders[folder][0] != stat:
            if not settled(stat):
                return None
            self._folders[folder] = stat, _read_entries(folder, stat)
        return self._folders[folder][1]

    def _watch(self, listing: Listing) -> set[bytes]:
        if listing.notes:
            return set()
        of_git = (
            self._git_files() if listing.by_git else [on_disk(each, ".git") for each in self._root.parents]
        )
        rules = [on_disk(self._root, IGNORE_FILE), *of_git]
        self._outside = {file: stat_of(file) for file in rules}
        watched, root = set[bytes](), on_disk(self._root, "")
        occupied = folders_above(b"", [path.encode("utf-8", "surrogateescape") for path in listing.paths])
        level = [""]
        while level:
            below: list[str] = []
            for folder in level:
                watched.add(where := root + folder.encode("utf-8", "surrogateescape"))
                entries, is_entered = self._entries(where), folder not in listing.skipped
                # A submodule has rules and an index of its own.
                if (
                    not entries
                    or (folder and is_entered and entries.is_checkout)
                    or len(watched) > self._limit
                ):
                    return set()
                if entries.has_rules:
                    watched.add(where + b".gitignore")
                if is_entered:
                    below += [f"{folder}{name}/" for name in entries.subfolders]
            empty = [each for each in below if each.encode("utf-8", "surrogateescape") not in occupied]
            ignored = self._ignored(empty) if listing.by_git else set()
            # Claude Code's rules for hiding files count though git ignores their folder.
            level = [folder for folder in below if folder not in ignored or folder.endswith(".claude/")]
        self._stats.add(watched)
        self._folders = {folder: each for folder, each in self._folders.items() if folder in watched}
        files = (self._stats.known[file] for file in watched - self._folders.keys())
        return watched if all(map(settled, [*self._outside.values(), *files])) else set()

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


def _read_entries(folder: bytes, stat: Stat | None) -> _Entries:
    try:
        kinds = {
            each.name: (each.is_dir(follow_symlinks=False), each.is_file(follow_symlinks=False))
            for each in os.scandir(folder)
        }
    except OSError:
        return _Entries(0, [], False, False)  # the listing reports it
    names = sorted(name.decode("utf-8", "surrogateescape") for name, kind in kinds.items() if kind[0])
    return _Entries(
        hash((stat and (stat[0], stat[4]), frozenset(kinds.items()))),
        [name for name in names if name not in NEVER_ENTERED],
        b".gitignore" in kinds,
        b".git" in kinds,
    )
