"""Which files changed together, read from git."""

from pathlib import Path

from neuralmind.index.git import git
from neuralmind.memory.synapses import MAX_COMMITS, Changeset

# A wider commit is a reformatting or a move, and ties together files that have nothing in common.
MAX_PATHS = 12


def changesets(repository: Path, revision: str = "HEAD", count: int = MAX_COMMITS) -> list[Changeset]:
    """The narrow ones among the last `count` commits up to `revision`, newest first."""
    if not git(repository, "rev-parse", "-q", "--verify", "--end-of-options", revision, ok=(0, 1)):
        return []  # nothing is committed yet
    options = ["-z", "--no-merges", "--no-renames", "--name-only", "--no-show-signature", f"-{count}"]
    log = git(repository, "log", *options, "--format=%x00%H %ct", "--end-of-options", revision, "--")
    found = []
    for entry in filter(None, log.decode(errors="replace").strip("\0").split("\0\0")):
        header, _, names = entry.strip("\0").partition("\0\n")
        name, when = header.split()
        if 0 < len(paths := tuple(filter(None, names.split("\0")))) <= MAX_PATHS:
            found.append(Changeset(name, paths, float(when)))
    return found
