"""Which project an agent is working in, and which of its files a path means."""

import os
from pathlib import Path

from neuralmind.errors import InputError
from neuralmind.index.git import GitError, work_tree


def project_root(cwd: Path) -> Path:
    """The project that the client names, else the one around `cwd`; or a worktree that the agent moved to."""
    here = _around(cwd.resolve())
    named = os.environ.get("CLAUDE_PROJECT_DIR")
    if named and os.path.isdir(named) and not os.path.isfile(here / ".git"):
        return _around(Path(named).resolve())
    return here


def check_indexable(root: Path) -> None:
    """A client can be started anywhere, and nobody asked for all that they own to be indexed."""
    if root in (Path(root.anchor), Path(os.path.expanduser("~")).resolve()) and not (root / ".git").exists():
        raise InputError(f"{root} is not a project, so it is not indexed. Start in a project's folder.")


def file_in(root: Path, path: str | Path) -> str | None:
    """`path`, absolute or from the root, as the index names it. None unless it is a file of the project."""
    if "\0" in str(path):
        return None
    file = Path(os.path.realpath(root / path))
    return file.relative_to(root).as_posix() if file.is_relative_to(root) and os.path.isfile(file) else None


def _around(folder: Path) -> Path:
    try:
        return work_tree(folder) or folder
    except GitError:
        return folder  # the listing runs into the same error, and reports it
