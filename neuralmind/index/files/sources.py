"""Where files come from: a work tree, or a commit's git objects."""

import hashlib
import os
import stat as modes
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path

from neuralmind.errors import InputError
from neuralmind.index.files import skips
from neuralmind.index.files.hidden import HiddenFiles
from neuralmind.index.files.ignore import IGNORE_FILE, Rule, Rules
from neuralmind.index.files.stats import Stat, Stats, settled
from neuralmind.index.files.walk import SUBMODULE_MODE, Listing, check_count, on_disk
from neuralmind.index.files.watcher import WatchedListing
from neuralmind.index.options import IndexOptions
from neuralmind.index.store import Store
from neuralmind.util.encoding import one_line
from neuralmind.util.fs import STATE_FOLDER
from neuralmind.util.git import blob_reader, git, records, resolve_commit
from neuralmind.util.locking import check_cancelled
from neuralmind.util.worktrees import is_tracked


@dataclass
class Scan:
    """What a tree holds now: a digest for each file to index, and a reason for each of the rest."""

    digests: dict[str, str] = field(default_factory=dict)
    skipped: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    sizes: dict[str, int] = field(default_factory=dict)  # of the files to index

    def without(self, paths: list[str]) -> "Scan":
        scan = Scan(dict(self.digests), dict(self.skipped), self.notes, self.rules, dict(self.sizes))
        for path in paths:
            scan.digests.pop(path, None)
            scan.sizes.pop(path, None)
            scan.skipped.pop(one_line(path), None)
        return scan


def _check_size(root: Path, size: int, options: IndexOptions) -> None:
    if size > options.max_tree_bytes:
        raise InputError(
            f"{root} holds more than the limit of {options.max_tree_bytes:,} bytes to index. "
            "Name a project's folder, or raise NEURALMIND_MAX_TREE_BYTES."
        )


def _digest(data: bytes) -> str:
    """Return the hash that git gives a blob with these bytes."""
    return hashlib.sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False).hexdigest()


def read_inside(root: Path, path: str, limit: int) -> bytes | None:
    """Read up to `limit` bytes of a project's file. Return None if the file, or a folder above it, is a link."""
    file = on_disk(root, path)
    if _real_folder(folder := os.path.dirname(file)) != os.path.normpath(folder):
        return None
    with open(os.open(file, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as opened:
        return opened.read(min(os.fstat(opened.fileno()).st_size, limit))


_real_folder = lru_cache(maxsize=1)(os.path.realpath)  # files are read a folder at a time


class WorkTree:
    def __init__(self, root: Path, options: IndexOptions, hiding: HiddenFiles | None) -> None:
        self._root, self._options, self._hiding = root, options, hiding
        self.stats = Stats(on_disk(root, ""))
        self._watch = WatchedListing(root, options.max_files, self.stats)
        self._listing = Listing()
        self._listed: list[str] = []  # with the paths that the listing skips
        self._hidden: dict[str, str] = {}
        self._paths: dict[bytes, str] = {}  # of the listed files, by their paths on disk
        self._scan: Scan | None = None
        self._unscanned: set[bytes] = set()  # these may differ from what the scan says of them

    @property
    def tracks_state(self) -> bool:
        return self._listing.tracks_state

    def look(self) -> None:
        """List the files and find those that have changed, for the next scan."""
        self._unscanned |= (changed := self.stats.update())
        listing = self._watch.current(changed)
        _real_folder.cache_clear()
        if listing is not self._listing and listing != self._listing:
            root, before = on_disk(self._root, ""), self._listing
            paths = {root + path.encode("utf-8", "surrogateescape"): path for path in listing.paths}
            # If files have left, the store must forget their stats too, which a whole scan sees to.
            if replace(listing, paths=before.paths) == before and paths.keys() >= self._paths.keys():
                self._unscanned |= paths.keys() - self._paths.keys()
            else:
                self._scan = None
            self.stats.keep_only(paths.keys() | self._watch.watched)
            self.stats.add(paths)
            self._paths, self._listed = paths, [*listing.paths, *listing.skipped]
        self._listing = listing
        hidden = self._hiding.among(self._listed, listing.ignored_rule_files) if self._hiding else {}
        if hidden != self._hidden:
            self._scan, self._hidden = None, hidden

    def scan(self, store: Store) -> Scan:
        """Patch the last scan, or make the first. It reads only the files whose stat is new to the store."""
        if self._scan:
            files = sorted(file for file in self._unscanned if file in self._paths)
            if not files:
                return self._scan
            scan = self._scan.without([self._paths[file] for file in files])
        else:
            listing, files = self._listing, [*self._paths]
            skipped = {one_line(path): self._hidden.get(path, why) for path, why in listing.skipped.items()}
            scan = Scan({}, skipped, list(listing.notes), listing.rules)
        wanted: dict[bytes, Stat] = {}
        for file in files:
            path, stat = self._paths[file], self.stats.known[file]
            if stat is None:
                continue  # deleted, though git still tracks it
            reason = self._hidden.get(path) or self._kind_refusal(stat[0])
            if reason := reason or skips.reason_to_skip(path, stat[1], self._options):
                scan.skipped[one_line(path)] = reason
            else:
                wanted[file], scan.sizes[path] = stat, stat[1]
        _check_size(self._root, sum(scan.sizes.values()), self._options)

        known = store.stats([self._paths[file] for file in files] if self._scan else None)
        changed: dict[str, tuple[str, str]] = {}
        unsettled = set()
        for file, stat in wanted.items():
            path, stamp = self._paths[file], f"{stat[1]} {stat[2]} {stat[3]} {stat[4]}"
            was, digest = known.get(path, ("", ""))
            if was != stamp:
                if not settled(stat):
                    unsettled.add(file)
                if (data := self._read(path, scan)) is None:
                    continue
                digest = _digest(data)
                changed[path] = ("" if file in unsettled else stamp, digest)
            scan.digests[path] = digest
        store.update_stats(changed, known.keys() - scan.digests.keys())
        self._scan, self._unscanned = scan, unsettled
        return scan

    def contents(self, paths: list[str], scan: Scan) -> Iterator[tuple[str, str, bytes]]:
        for path in paths:
            if (data := self._read(path, scan)) is not None:
                # It may have been saved again since the scan.
                scan.digests[path] = _digest(data)
                yield path, scan.digests[path], data

    @staticmethod
    def _kind_refusal(mode: int) -> str | None:
        if modes.S_ISREG(mode):
            return None
        return skips.LINK if modes.S_ISLNK(mode) else skips.NOT_A_FILE if mode else skips.UNREADABLE

    def _read(self, path: str, scan: Scan) -> bytes | None:
        check_cancelled()
        try:
            # Git goes on listing the files of a tracked folder that a link has replaced.
            if (data := read_inside(self._root, path, self._options.max_file_bytes)) is not None:
                return data
            scan.skipped[path] = skips.LINK
        except OSError as error:
            scan.skipped[path] = f"{skips.UNREADABLE}: {error.strerror}"
        scan.digests.pop(path, None)
        return None


class CommitTree:
    def __init__(self, root: Path, commit: str, options: IndexOptions, hiding: HiddenFiles | None) -> None:
        self._root, self._options, self._hiding = root, options, hiding
        self.commit = resolve_commit(root, commit)
        self._entries: dict[str, list[str]] = {}  # by path: its mode, type, blob and size
        self._listed: list[str] = []
        self._hidden: dict[str, str] = {}
        self._scan: Scan | None = None

    @cached_property
    def tracks_state(self) -> bool:
        return os.path.lexists(self._root / ".git") and is_tracked(self._root, STATE_FOLDER)

    def look(self) -> None:
        """Look up which files are hidden. A commit never changes, but the user's rules can."""
        if not self._entries:
            entries = records(git(self._root, "ls-tree", "-r", "-z", "--long", self.commit, fetch=True))
            check_count(self._root, len(entries), self._options.max_files)
            self._entries = {path: about.split() for about, _, path in (e.partition("\t") for e in entries)}
            self._listed = list(self._entries)
        if self._hiding and (hidden := self._hiding.among(self._listed)) != self._hidden:
            self._hidden, self._scan = hidden, None

    def _reason_to_skip(self, path: str, mode: str, size: str) -> str | None:
        if not size.isdigit():
            return f"{skips.UNREADABLE}: missing from the git directory"
        return (
            skips.LINK
            if modes.S_ISLNK(int(mode, 8))
            else skips.reason_to_skip(path, int(size), self._options)
        )

    def scan(self, store: Store) -> Scan:
        if self._scan:
            return self._scan
        scan = Scan()
        for path, (mode, _, blob, size) in self._entries.items():
            if mode == SUBMODULE_MODE:
                scan.skipped[one_line(path) + "/"] = f"{skips.SPARSE}: a submodule"
            elif reason := self._hidden.get(path) or self._reason_to_skip(path, mode, size):
                scan.skipped[one_line(path)] = reason
            else:
                scan.digests[path] = blob
                scan.sizes[path] = int(size)
        if IGNORE_FILE in scan.digests:
            with blob_reader(self._root) as read:
                rules = Rules(read(scan.digests[IGNORE_FILE]))
            for path in [*filter(rules.excludes, scan.digests)]:
                del scan.digests[path], scan.sizes[path]
                scan.skipped[path] = skips.EXCLUDED
            scan.rules = rules.effects()
        _check_size(self._root, sum(scan.sizes.values()), self._options)
        self._scan = scan
        return scan

    def contents(self, paths: list[str], scan: Scan) -> Iterator[tuple[str, str, bytes]]:
        with blob_reader(self._root) as read:
            for path in paths:
                yield path, scan.digests[path], read(scan.digests[path])
