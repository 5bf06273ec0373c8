"""Run git without running any program that a repository names, since an archive brings its `.git/config` too."""

import os
import re
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from neuralmind.errors import InputError, NeuralMindError

# Git sets these for its own hooks, and they would aim us at another repository.
_LOCATING = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX")
# A partial clone fetches each object that it lacks. The second variable is for a git too old for the first.
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""}
_NO_PROGRAMS = {
    "core.fsmonitor": "false",
    "core.hooksPath": os.devnull,
    "gc.auto": "0",
    "maintenance.auto": "false",
}
_READING_THE_WORK_TREE = ("status", "diff", "diff-index", "diff-files")  # and so running its filters
_RUN_BY_A_FETCH = re.compile(
    r"remote\..*\.(?:uploadpack|vcs)|core\.(?:sshcommand|gitproxy|askpass|alternaterefscommand)"
    r"|credential\.(?:.*\.)?helper|protocol\.(?:.*\.)?allow|hook\..*"
)


class GitError(NeuralMindError):
    """Git is missing, or refused."""

    cause = ""  # in git's own words


class BlobReader(Protocol):
    def __call__(self, blob: str) -> bytes: ...


def safe_variables(folder: Path) -> dict[str, str]:
    """The variables under which git runs none of a repository's hooks or helpers. They add to the user's own."""
    first = int(os.environ.get("GIT_CONFIG_COUNT") or 0)
    variables = {"GIT_OPTIONAL_LOCKS": "0", "GIT_CONFIG_COUNT": str(first + len(_NO_PROGRAMS))}
    for number, (key, value) in enumerate(_NO_PROGRAMS.items(), first):
        variables |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
    return variables if _may_fetch(folder) else variables | _OFFLINE


def _start(
    folder: Path, *arguments: str, fetch: bool, variables: Mapping[str, str] = {}
) -> subprocess.Popen[bytes]:
    environment = {name: value for name, value in os.environ.items() if name not in _LOCATING}
    environment |= {**variables, **({} if fetch and _may_fetch(folder) else _OFFLINE)}
    # A git before 2.31 reads no settings from variables.
    options = [word for key, value in _NO_PROGRAMS.items() for word in ("-c", f"{key}={value}")]
    if arguments[0] in _READING_THE_WORK_TREE:
        environment["NEURALMIND_EMPTY"] = ""  # `-c` would split a filter's name at an equals sign
        options += [
            f"--config-env={key}=NEURALMIND_EMPTY" for _, key in _settings(folder) if key[:7] == "filter."
        ]
        # A submodule has filters of its own.
        arguments = (arguments[0], "--ignore-submodules=dirty", *arguments[1:])
    command = ["git", "--no-optional-locks", *options, "-C", str(folder), *arguments]
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment)
    except OSError as error:
        raise GitError(f"git can't be run ({error.strerror})") from error


def _settings(folder: Path) -> list[tuple[str, str]]:
    """The scope and the key of each of git's settings there."""
    fields = records(git(folder, "config", "--list", "--name-only", "--show-scope", "-z", ok=(0, 128)))
    return list(zip(fields[::2], fields[1::2], strict=True))


@lru_cache(maxsize=64)
def _may_fetch(folder: Path) -> bool:
    """Whether a fetch would run only programs that the user has named, outside the repository."""
    return not any(
        scope in ("local", "worktree") and _RUN_BY_A_FETCH.fullmatch(key) for scope, key in _settings(folder)
    )


def git(
    folder: Path,
    *arguments: str,
    stdin: bytes = b"",
    ok: tuple[int, ...] = (0,),
    fetch: bool = False,
    variables: Mapping[str, str] = {},
) -> bytes:
    """What git prints. Without `fetch`, it asks no remote for an object that a partial clone lacks."""
    with _start(folder, *arguments, fetch=fetch, variables=variables) as process:
        output, complaint = process.communicate(stdin)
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


def checkout_around(folder: Path) -> Path | None:
    """The top of the checkout that a folder lies in, even if git ignores the folder."""
    tops = (folder, *folder.parents)
    return next(
        (top for top in tops if os.path.isfile(top / ".git") or os.path.isfile(top / ".git/HEAD")), None
    )


def work_tree(folder: Path) -> Path | None:
    """The work tree that covers a folder: None if there is none, or it ignores the folder."""
    top = checkout_around(folder)
    try:
        return None if top and top != folder and git(folder, "check-ignore", ".", ok=(0, 1)) else top
    except GitError:  # as when another user owns it. The listing runs into the same error, and reports it
        return top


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
