"""How a repository's checkouts belong together. It is read from git's own files, as every hook asks."""

import os
from pathlib import Path

from neuralmind.util.git import GitError, git, records

_POINTER_BYTES = 8192

_INSTALLED = (
    "site-packages",
    "dist-packages",
    "node_modules",
    ".cargo/registry",
    "pkg/mod",
    "gems",
    "vendor",
    "deps",
)


def _pointed(file: Path) -> Path | None:
    """The path that one of git's one-line files names."""
    if not os.path.isfile(file):
        return None
    with file.open("rb") as opened:
        line = opened.read(_POINTER_BYTES).removeprefix(b"gitdir: ").rstrip(b"\r\n")
    return Path(os.path.realpath(file.parent / os.fsdecode(line))) if line and b"\0" not in line else None


def common_dir(root: Path) -> Path | None:
    """The git directory that all worktrees share. None unless `root` is the top of one."""
    own = _pointed(root / ".git") or root / ".git"
    if not os.path.isfile(own / "HEAD"):
        return None
    return _pointed(own / "commondir") or own.resolve()


def worktrees(root: Path) -> list[Path]:
    """The top of every checkout of the repository at `root`, that one first."""
    if not (common := common_dir(root)):
        return [root]
    linked = [_pointed(file) for file in sorted(common.glob("worktrees/*/gitdir"))]
    tops = dict.fromkeys([root, common.parent, *(file.parent for file in linked if file)])
    return [top for top in tops if common_dir(top) == common]


def superproject(root: Path) -> Path | None:
    """The checkout that has the one at `root` as a submodule."""
    if not any(os.path.lexists(above / ".git") for above in root.parents) or not common_dir(root):
        return None
    try:
        found = git(root, "rev-parse", "--show-superproject-working-tree").removesuffix(b"\n")
    except GitError:
        return None  # the listing runs into the same error, and reports it
    return Path(os.fsdecode(found)).resolve() if found else None


def is_tracked(root: Path, path: str) -> bool:
    """Whether a path, or anything above or below it, is in git's index or last commit, in any letter case."""
    committed = git(root, "rev-parse", "-q", "--verify", "HEAD", ok=(0, 1))
    options = ["--with-tree=HEAD"] if committed else []
    listed = records(git(root, "ls-files", "-z", *options, "--", f":(icase){path.partition('/')[0]}"))
    wanted, entries = f"{path}/".lower(), (f"{entry}/".lower() for entry in listed)
    return any(wanted.startswith(entry) or entry.startswith(wanted) for entry in entries)


def is_installed(root: Path) -> bool:
    """Whether a folder was installed by a package manager."""
    return any(f"/{place}/" in f"{root}/" for place in _INSTALLED)
