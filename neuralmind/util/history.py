"""Which files changed together, and what was said of the change, read from git."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from neuralmind.util.git import GitError, git

# A wider commit is a reformatting or a move, and ties together files that have nothing in common.
MAX_PATHS = 12
MAX_COMMITS = 1000
Warn = Callable[[str], None] | None


class Origin(NamedTuple):
    """Where a plain folder was exported from: a repository at its HEAD, and the folder's path in it."""

    repository: Path
    folder: str = ""


class Changeset(NamedTuple):
    id: str
    paths: tuple[str, ...]
    time: float
    subject: str = ""


def log(repository: Path, revisions: Sequence[str], *options: str, warn: Warn = None) -> list[Changeset]:
    """Return the commits that `git log` gives for these revisions, but for merges."""
    asked = ["log", "-z", "--no-merges", "--no-renames", "--name-only", "--relative", "--no-show-signature"]
    asked += ["--encoding=UTF-8", "--format=%x00%H %ct %s", *options, "--stdin", "--"]
    given = "".join(f"{revision}\n" for revision in revisions).encode()
    try:
        printed = git(repository, *asked, stdin=given)
    except GitError:
        partial = r"^(remote\..*\.promisor|extensions\.partialclone)$"
        if not git(repository, "config", "--get-regexp", partial, ok=(0, 1)):
            raise
        printed = git(repository, *asked, stdin=given, ok=(0, 128))  # up to the first tree that it lacks
        if warn:
            warn(f"{repository}: is a partial clone. Only the commits whose trees are here were read.")
    found = []
    for entry in filter(None, printed.decode(errors="replace").strip("\0").split("\0\0")):
        header, _, names = entry.strip("\0").partition("\0\n")
        name, when, subject = header.split(" ", 2)
        found.append(Changeset(name, tuple(filter(None, names.split("\0"))), float(when), subject))
    return found


def changesets(
    repository: Path,
    revision: str = "HEAD",
    count: int = MAX_COMMITS,
    warn: Warn = None,
    *,
    with_first: bool = True,
) -> list[Changeset]:
    """Return those of the last `count` commits up to `revision` that change few files, newest first."""
    commit = git(repository, "rev-parse", "-q", "--verify", "--end-of-options", revision, ok=(0, 1))
    if not commit:
        return []  # nothing is committed yet
    options = [f"-{count}", *([] if with_first else ["--min-parents=1"])]
    found = log(repository, [commit.decode().strip()], *options, warn=warn)
    return [each for each in found if 0 < len(each.paths) <= MAX_PATHS]
