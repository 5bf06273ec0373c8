"""Which project an agent is working in, and which of its files a path means."""

import os
from collections.abc import Iterator
from pathlib import Path

from neuralmind.errors import InputError
from neuralmind.util.git import work_tree
from neuralmind.util.worktrees import is_installed, superproject, worktrees


def project_root(cwd: Path) -> Path:
    """The project that the client names, or the worktree of it that the agent has moved to.

    A client that names none means the checkout around `cwd`, and not one of its submodules.
    """
    named = os.environ.get("CLAUDE_PROJECT_DIR")
    if not (named and os.path.isdir(named)):
        return list(_outwards(cwd.resolve()))[-1]
    project = _around(Path(named).resolve())
    ours = worktrees(project)
    return next((top for top in _outwards(cwd.resolve()) if top in ours), project)


def started_in(cwd: Path) -> Path:
    """The folder in which the client was started, and from which it reads its rules for hiding files."""
    named = os.environ.get("CLAUDE_PROJECT_DIR")
    return (Path(named) if named and os.path.isdir(named) else cwd).resolve()


def worktree_of(root: Path, path: str) -> Path:
    """The worktree that holds `path`, which is absolute or from `root`; `root`, if no other does."""
    place = Path(os.path.realpath(root / path))
    return max((top for top in worktrees(root) if place.is_relative_to(top)), default=root)


def other_tree(root: Path, path: str) -> Path | None:
    """The dependency or second repository that `path` is in, if it isn't among the files of `root`'s worktrees."""
    place = Path(os.path.realpath(root / path))
    if not os.path.exists(place):
        return None
    folder, own = place if place.is_dir() else place.parent, worktree_of(root, path)
    if folder.is_relative_to(own):
        ignored = is_installed(Path("/") / folder.relative_to(own)) and _around(folder) != _around(own)
        return folder if ignored else None
    around = _around(folder)
    return around if is_installed(around) or (around / ".git").exists() else None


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
    return work_tree(folder) or folder


def _outwards(folder: Path) -> Iterator[Path]:
    """The checkout around a folder, then each that has the one before as a submodule."""
    top: Path | None = _around(folder)
    while top:
        yield top
        top = superproject(top)
