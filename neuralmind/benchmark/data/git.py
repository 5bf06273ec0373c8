"""Reading commits from a git directory, without a work tree."""

import hashlib
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import git

from neuralmind.errors import InputError, NeuralMindError

PLAIN, EXECUTABLE = "100644", "100755"


@dataclass(frozen=True)
class Blob:
    mode: str
    data: bytes


def open_repo(path: Path) -> git.Repo:
    try:
        repo = git.Repo(path)
    except (git.InvalidGitRepositoryError, git.NoSuchPathError):
        raise InputError(f"{path}: not a git repository. Give the folder that holds .git.") from None
    # Without this, a git directory that has no config is taken for the .git of its parent.
    repo.git.update_environment(GIT_DIR=os.fspath(repo.git_dir))
    return repo


def complaint(error: git.GitCommandError) -> str:
    """The line in which git says what went wrong."""
    lines = str(error.stderr).strip().removeprefix("stderr: ").strip("'").splitlines()
    return next((line for line in lines if line.startswith("fatal:")), lines[0] if lines else "no answer")


def list_blobs(repo: git.Repo, tree: str) -> dict[str, tuple[str, str]]:
    """The mode and id of each regular file under a commit or `COMMIT:folder`; no links or submodules."""
    try:
        listing = repo.git.ls_tree("-r", "-z", tree, stdout_as_string=False)
    except git.GitCommandError as error:
        raise InputError(
            f"{repo.git_dir}: cannot list {tree} ({complaint(error)}). Fetch it first."
        ) from None
    blobs = {}
    for entry in filter(None, listing.split(b"\0")):
        details, _, path = entry.partition(b"\t")
        mode, _, sha = details.decode().split()
        if mode.startswith("100"):
            blobs[os.fsdecode(path)] = (mode, sha)
    return blobs


def read_blob(repo: git.Repo, sha: str) -> bytes:
    try:
        return repo.git.get_object_data(sha)[3]
    except ValueError:
        raise NeuralMindError(f"{repo.git_dir}: object {sha} is missing. Use a complete clone.") from None


def read_tree(repo: git.Repo, tree: str) -> Iterable[tuple[str, Blob]]:
    """Unlike `git archive`, this applies no attributes, so the bytes are those that were hashed."""
    for path, (mode, sha) in list_blobs(repo, tree).items():
        yield path, Blob(mode, read_blob(repo, sha))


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
