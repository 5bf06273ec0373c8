"""Where files come from: a work tree, or a commit's git objects."""

import hashlib
import os
import re
import stat as modes
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from neuralmind.errors import InputError
from neuralmind.index.decoding import one_line
from neuralmind.index.git import blob_reader, git, records, resolve_commit
from neuralmind.index.ignoring import EXCLUDED, IGNORE_FILE, Rule, Rules
from neuralmind.index.listing import SUBMODULE_MODE, Listing, check_count, on_disk
from neuralmind.index.options import IndexOptions
from neuralmind.index.store import Store
from neuralmind.index.watching import Stat, WatchedListing, settled, stat_of

LINK = "a symbolic link, which is never followed"
_BY_NAME = {
    "binary": r"\.(?:png|jpe?g|gif|ico|webp|pdf|zip|gz|xz|bz2|jar|whl|so|dll|exe|o|a|pyc|class|mo|woff2?|ttf|eot)",
    "an image": r"\.svg",
    "minified": r"[.-]min\.(?:js|css)|\.(?:js|css)\.map",
    "a lock file": r"\.lock|-lock\.(?:json|yaml)|go\.sum",
    "evaluation questions, which would answer themselves": r"\.neuralmind\.eval\.(?:ya?ml|json)",
}
_SECRET_FILE = re.compile(
    r"""(?:
        \.env(?:[._-](?!(?:example|sample|template|dist)$)[^/]*)? | \.envrc | [^/]+\.env
      | id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][^/.]*)?
      | [^/]+\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfstate|tfvars)
      | [._]netrc | \.(?:npmrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg)
      | \.?(?:credentials|secrets?)(?:\.(?:json|ya?ml|toml|ini|txt))?
    )$""",
    re.VERBOSE | re.IGNORECASE,
)
_SKIPPED_NAME = re.compile("(?:" + "|".join(f"({pattern})" for pattern in _BY_NAME.values()) + ")$")


@dataclass
class Scan:
    """What a tree holds now: a digest for each file to index, and a reason for each of the rest."""

    digests: dict[str, str] = field(default_factory=dict)
    skipped: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)


def is_secret_file(path: str) -> bool:
    return _SECRET_FILE.match(path.rpartition("/")[2]) is not None


@lru_cache(maxsize=4096)
def refusal_by_name(name: str) -> str | None:
    if is_secret_file(name):
        return "may hold secrets"
    named = _SKIPPED_NAME.search(name, max(0, len(name) - 24))
    return list(_BY_NAME)[(named.lastindex or 1) - 1] if named else None


def _refusal(path: str, size: int, options: IndexOptions) -> str | None:
    """Why a file is not even read, if it isn't."""
    if not path.isprintable() and one_line(path) != path:
        return "its name is not printable text"
    if reason := refusal_by_name(path.rpartition("/")[2]):
        return reason
    if size > options.max_file_bytes:
        return f"too large: over {options.max_file_bytes:,} bytes (NEURALMIND_MAX_FILE_BYTES)"
    return None


def _check_size(root: Path, size: int, options: IndexOptions) -> None:
    if size > options.max_tree_bytes:
        raise InputError(
            f"{root} holds more than the limit of {options.max_tree_bytes:,} bytes to index. "
            "Name a project's folder, or raise NEURALMIND_MAX_TREE_BYTES."
        )


def _digest(data: bytes) -> str:
    """Git's name for these bytes."""
    return hashlib.sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False).hexdigest()


class WorkTree:
    def __init__(self, root: Path, options: IndexOptions) -> None:
        self._root, self._options = root, options
        self._watch = WatchedListing(root, options.max_files)
        self._listing = Listing()
        self._files: list[bytes] = []
        self._stats: list[Stat | None] = []
        self._scan: Scan | None = None
        self._real = lru_cache(maxsize=1)(os.path.realpath)  # files are read a folder at a time

    def look(self) -> None:
        """List and stat the files, for the next scan."""
        listing = self._watch.current()
        self._real.cache_clear()
        if listing is not self._listing and listing != self._listing:
            root = on_disk(self._root, "")
            self._files = [root + path.encode("utf-8", "surrogateescape") for path in listing.paths]
            self._scan = None
        stats = list(map(stat_of, self._files))
        if stats != self._stats:
            self._scan = None
        self._listing, self._stats = listing, stats

    def scan(self, store: Store) -> Scan:
        """Read only the files whose stat is new to the store."""
        if self._scan:
            return self._scan
        scan = Scan({}, dict(self._listing.skipped), list(self._listing.notes), self._listing.rules)
        wanted: dict[str, Stat] = {}
        for path, stat in zip(self._listing.paths, self._stats, strict=True):
            if stat is None:
                continue  # deleted, though git still tracks it
            if reason := self._kind_refusal(stat[0]) or _refusal(path, stat[1], self._options):
                scan.skipped[one_line(path)] = reason
            else:
                wanted[path] = stat
        _check_size(self._root, sum(stat[1] for stat in wanted.values()), self._options)

        known = store.stats()
        changed: dict[str, tuple[str, str]] = {}
        lasting = True
        for path, stat in wanted.items():
            stamp = "{1} {2} {3} {4}".format(*stat)
            was, digest = known.get(path, ("", ""))
            if was != stamp:
                trusted = settled(stat)
                lasting &= trusted
                if (data := self._read(path, scan)) is None:
                    continue
                digest = _digest(data)
                changed[path] = (stamp if trusted else "", digest)
            scan.digests[path] = digest
        store.update_stats(changed, known.keys() - scan.digests.keys())
        self._scan = scan if lasting else None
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
        return LINK if modes.S_ISLNK(mode) else "not a regular file" if mode else "unreadable"

    def _read(self, path: str, scan: Scan) -> bytes | None:
        file = on_disk(self._root, path)
        try:
            # Git goes on listing the files of a tracked folder that a link has replaced.
            if self._real(folder := os.path.dirname(file)) == os.path.normpath(folder):
                with open(os.open(file, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as opened:
                    return opened.read(min(os.fstat(opened.fileno()).st_size, self._options.max_file_bytes))
            scan.skipped[path] = LINK
        except OSError as error:
            scan.skipped[path] = f"unreadable: {error.strerror}"
        scan.digests.pop(path, None)
        return None


class CommitTree:
    def __init__(self, root: Path, commit: str, options: IndexOptions) -> None:
        self._root, self._options = root, options
        self.commit = resolve_commit(root, commit)
        self._scan: Scan | None = None

    def look(self) -> None:
        """A commit never changes."""

    def scan(self, store: Store) -> Scan:
        if self._scan:
            return self._scan
        scan = Scan()
        entries = records(git(self._root, "ls-tree", "-r", "-z", "--long", self.commit, fetch=True))
        check_count(self._root, len(entries), self._options.max_files)
        sizes = {}
        for entry in entries:
            about, _, path = entry.partition("\t")
            mode, _, blob, size = about.split()
            if mode == SUBMODULE_MODE:
                scan.skipped[one_line(path) + "/"] = "a submodule"
            elif not size.isdigit():
                scan.skipped[one_line(path)] = "unreadable: missing from the git directory"
            elif reason := LINK if modes.S_ISLNK(int(mode, 8)) else _refusal(path, int(size), self._options):
                scan.skipped[one_line(path)] = reason
            else:
                scan.digests[path] = blob
                sizes[path] = int(size)
        if IGNORE_FILE in scan.digests:
            with blob_reader(self._root) as read:
                rules = Rules(read(scan.digests[IGNORE_FILE]))
            for path in [*filter(rules.excludes, scan.digests)]:
                del scan.digests[path], sizes[path]
                scan.skipped[path] = EXCLUDED
            scan.rules = rules.effects()
        _check_size(self._root, sum(sizes.values()), self._options)
        self._scan = scan
        return scan

    def contents(self, paths: list[str], scan: Scan) -> Iterator[tuple[str, str, bytes]]:
        with blob_reader(self._root) as read:
            for path in paths:
                yield path, scan.digests[path], read(scan.digests[path])
