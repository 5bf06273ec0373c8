"""Reading commits from a git directory, without a work tree."""

import hashlib
import os
import weakref
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from neuralmind.errors import InputError, NeuralMindError
from neuralmind.util.git import BlobReader, GitError, blob_reader, git

PLAIN, EXECUTABLE = "100644", "100755"


@dataclass(frozen=True)
class Blob:
    mode: str
    data: bytes


class Repository:
    """A checkout's root, or a git directory."""

    def __init__(self, path: Path) -> None:
        # Left to itself, git would take the repository of a parent folder.
        if not (path / ".git").exists() and not (path / "HEAD").is_file():
            raise InputError(f"{path}: not a git repository. Give the folder that holds .git.")
        self.path = path

    @classmethod
    def new(cls, path: Path, *, bare: bool = True) -> "Repository":
        path.mkdir(parents=True, exist_ok=True)
        git(path, "init", "--quiet", *["--bare"] * bare)
        return cls(path)

    def git(self, *arguments: str, stdin: bytes = b"") -> bytes:
        return git(self.path, *arguments, stdin=stdin, fetch=True)

    def text(self, *arguments: str) -> str:
        return self.git(*arguments).decode(errors="replace").strip()

    def blobs(self, tree: str) -> dict[str, tuple[str, str]]:
        """The mode and id of each regular file under a commit or `COMMIT:folder`; no links or submodules."""
        try:
            listing = self.git("ls-tree", "-r", "-z", tree)
        except GitError as error:
            raise InputError(f"{self.path}: cannot list {tree} ({error.cause}). Fetch it first.") from None
        blobs = {}
        for entry in filter(None, listing.split(b"\0")):
            details, _, path = entry.partition(b"\t")
            mode, _, sha = details.decode().split()
            if mode.startswith("100"):
                blobs[os.fsdecode(path)] = (mode, sha)
        return blobs

    @cached_property
    def _reader(self) -> BlobReader:
        held = ExitStack()
        weakref.finalize(self, held.close)
        return held.enter_context(blob_reader(self.path))

    def read(self, blob: str) -> bytes:
        try:
            return self._reader(blob)
        except FileNotFoundError:
            raise NeuralMindError(f"{self.path}: object {blob} is missing. Use a complete clone.") from None

    def files(self, tree: str) -> Iterable[tuple[str, Blob]]:
        """Unlike `git archive`, this applies no attributes, so the bytes are those that were hashed."""
        for path, (mode, sha) in self.blobs(tree).items():
            yield path, Blob(mode, self.read(sha))


def write_tree(files: Iterable[tuple[str, Blob]], folder: Path) -> None:
    for name, blob in files:
        parts = PurePosixPath(name).parts
        if parts[0] == "/" or {"..", ".git"} & {part.lower() for part in parts}:
            raise NeuralMindError(f'The tree holds the path "{name}", which git would not check out either.')
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(blob.data)


def _object_id(kind: bytes, data: bytes) -> bytes:
    return hashlib.sha1(b"%s %d\0" % (kind, len(data)) + data).digest()


def tree_id(files: Mapping[str, Blob]) -> str:
    """The hash that git would give a folder with these files."""
    entries: dict[str, tuple[str, bytes]] = {}
    folders: dict[str, dict[str, Blob]] = {}
    for path, blob in files.items():
        first, _, rest = path.partition("/")
        if rest:
            folders.setdefault(first, {})[rest] = blob
        else:
            entries[first] = (blob.mode, _object_id(b"blob", blob.data))
    # Git sorts a folder as if its name ended in a slash.
    entries |= {f"{name}/": ("40000", bytes.fromhex(tree_id(inner))) for name, inner in folders.items()}
    rows = sorted((name.encode(), mode.encode(), sha) for name, (mode, sha) in entries.items())
    return _object_id(b"tree", b"".join(b"%s %s\0%s" % (m, n.rstrip(b"/"), sha) for n, m, sha in rows)).hex()
