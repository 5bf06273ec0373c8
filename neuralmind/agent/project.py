"""Which project an agent is working in, and which of its files a path means."""

import os
from collections.abc import Iterator
from pathlib import Path

from neuralmind.errors import InputError
from neuralmind.util.git import work_tree
from neuralmind.util.worktrees import is_installed, superproject, worktrees


def project_root(cwd: Path) -> Path:
    """Return the project that the client names, or the worktree of it that the agent has moved to.

    If the client names none, return the checkout around `cwd`, going up out of any submodule.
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
    """Return the worktree that holds `path`, or `root` if no other does. A relative `path` starts at `root`."""
    place = Path(os.path.realpath(root / path))
    return max((top for top in worktrees(root) if place.is_relative_to(top)), default=root)


def other_tree(root: Path, path: str) -> Path | None:
    """Return the dependency or second repository that holds `path`, or None if it belongs to `root`'s worktrees."""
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
    """Refuse a folder such as the user's home. A client can be started anywhere, and nobody wants that indexed."""
    if root in (Path(root.anchor), Path(os.path.expanduser("~")).resolve()) and not (root / ".git").exists():
        raise InputError(f"{root} is not a project, so it is not indexed. Start in a project's folder.")


def file_in(root: Path, path: str | Path) -> str | None:
    """Return `path` as the index names it, or None if it is not a file of the project."""
    if "\0" in str(path):
        return None
    file = Path(os.path.realpath(root / path))
    return file.relative_to(root).as_posix() if file.is_relative_to(root) and os.path.isfile(file) else None


def _around(folder: Path) -> Path:
    return work_tree(folder) or folder


def _outwards(folder: Path) -> Iterator[Path]:
    """Yield the checkout around a folder, and then each superproject above it."""
    top: Path | None = _around(folder)
    while top:
        yield top
        top = superproject(top)
