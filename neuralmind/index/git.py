"""Asking git."""

import os
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from neuralmind.errors import InputError, NeuralMindError

# Git sets these for its own hooks, and they would aim us at another repository.
_LOCATING = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX")
# A partial clone fetches each object that it lacks. The second variable is for a git too old for the first.
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""}


class GitError(NeuralMindError):
    """Git is missing, or refused."""

    cause = ""  # in git's own words


class BlobReader(Protocol):
    def __call__(self, blob: str) -> bytes: ...


def _start(
    folder: Path, *arguments: str, fetch: bool, variables: Mapping[str, str] = {}
) -> subprocess.Popen[bytes]:
    environment = {name: value for name, value in os.environ.items() if name not in _LOCATING}
    environment |= {**variables, **({} if fetch else _OFFLINE)}
    # A repository's own config can name a file-system monitor, which git would run.
    command = ["git", "--no-optional-locks", "-c", "core.fsmonitor=false", "-C", str(folder), *arguments]
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment)
    except OSError as error:
        raise GitError(f"git can't be run ({error.strerror})") from error


def git(
    folder: Path,
    *arguments: str,
    stdin: bytes = b"",
    ok: tuple[int, ...] = (0,),
    fetch: bool = False,
    variables: Mapping[str, str] = {},
    seconds: float | None = None,
) -> bytes:
    """What git prints. Without `fetch`, it asks no remote for an object that a partial clone lacks."""
    with _start(folder, *arguments, fetch=fetch, variables=variables) as process:
        try:
            output, complaint = process.communicate(stdin, seconds)
        except subprocess.TimeoutExpired:
            process.kill()
            output, complaint = b"", b"no answer"
    if process.returncode not in ok:
        lines = complaint.decode(errors="replace").strip().split("\n")
        cause = next((line for line in lines if line.startswith("fatal:")), lines[0])
        error = GitError(f"{folder}: git {arguments[0]} failed: {cause}")
        error.cause = cause
        raise error
    return output


def records(output: bytes) -> list[str]:
    """The entries of `-z` output."""
    return output.decode("utf-8", "surrogateescape").split("\0")[:-1]


def work_tree(folder: Path) -> Path | None:
    """The work tree that covers a folder: None if there is none, or it ignores the folder."""
    for top in (folder, *folder.parents):
        if os.path.isfile(top / ".git") or os.path.isfile(top / ".git" / "HEAD"):
            if top != folder and git(folder, "check-ignore", ".", ok=(0, 1)):
                return None
            return top
    return None


def resolve_commit(repository: Path, revision: str) -> str:
    found = git(
        repository, "rev-parse", "-q", "--verify", "--end-of-options", f"{revision}^{{commit}}", ok=(0, 1)
    )
    if not found:
        raise InputError(f"{repository}: there is no commit {revision!r}. Fetch it, or check its spelling.")
    return found.decode().strip()


@contextmanager
def blob_reader(repository: Path) -> Iterator[BlobReader]:
    """Read many blobs through one git process. A blob that isn't there raises FileNotFoundError."""
    with _start(repository, "cat-file", "--batch", fetch=True) as process:

        def read(blob: str) -> bytes:
            assert process.stdin and process.stdout
            process.stdin.write(f"{blob}\n".encode())
            process.stdin.flush()
            header = process.stdout.readline().split()
            if len(header) != 3:
                raise FileNotFoundError(2, "missing from the git directory")
            return process.stdout.read(int(header[2]) + 1)[:-1]

        yield read
