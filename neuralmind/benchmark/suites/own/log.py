"""The history of a repository's evaluations: one versioned JSON row each, only ever appended."""

import json
from datetime import UTC, datetime
from pathlib import Path

from neuralmind.benchmark.files import Json, one_line
from neuralmind.benchmark.results import untyped
from neuralmind.errors import InputError
from neuralmind.util.fs import STATE_FOLDER, read_file, state_dir
from neuralmind.util.git import GitError, git, work_tree
from neuralmind.util.locking import locked
from neuralmind.util.seal import seal_of
from neuralmind.util.worktrees import common_dir, is_tracked

VERSION = 1
FILE = "eval-history.jsonl"
MAX_BYTES = 100_000_000


def current_commit(root: Path) -> Json:
    """The commit, and whether the work tree differs from it. Both are None outside git."""
    try:
        if work_tree(root):
            commit = git(root, "rev-parse", "-q", "--verify", "HEAD", ok=(0, 1)).decode().strip()
            return {"commit": commit or None, "dirty": bool(git(root, "status", "--porcelain"))}
    except GitError:
        pass  # The listing has met the same error, and said so.
    return {"commit": None, "dirty": None}


def _is_share(count: object) -> bool:
    return isinstance(count, dict) and all(type(count.get(key)) is int for key in ("k", "n"))


def _is_whole(row: Json) -> bool:
    """Whether it holds all that a report shows."""
    summary = row.get("summary")
    return (
        all(isinstance(row.get(key), str) for key in ("time", "config", "questions"))
        and isinstance(row.get("commit", 0), str | None)
        and isinstance(row.get("dirty", 0), bool | None)
        and isinstance(row.get("settings", {}), dict)
        and isinstance(summary, dict)
        and type(summary.get("n")) is int
        and all(isinstance(summary.get(key, ""), int | float | None) for key in ("mrr", "tokens"))
        and all(
            summary.get(key, "") is None or _is_share(summary.get(key)) for key in ("hit@1", "hit@5", "shown")
        )
    )


def _is_tracked(root: Path) -> bool:
    try:
        return bool(common_dir(root)) and is_tracked(root, f"{STATE_FOLDER}/{FILE}")
    except GitError:
        return False  # the seals still tell


def recorded_elsewhere(root: Path, rows: list[Json]) -> int:
    """How many of these rows may have come with the files. It takes their seals off."""
    seal = seal_of(root / STATE_FOLDER)
    return sum(row.pop("seal", None) != seal for row in rows)


def read_rows(root: Path) -> tuple[list[Json], list[str]]:
    """The rows, and a warning for each line that a crash or an edit has damaged."""
    path = root / STATE_FOLDER / FILE
    if path.is_symlink() or path.parent.is_symlink():
        return [], [f"{path}: is behind a symbolic link, and was not read."]
    if path.is_file() and _is_tracked(root):
        return [], [f"{path}: git tracks it, so it came with the clone, and was not read."]
    data = read_file(path, MAX_BYTES, "Move it away, or pass --no-history.") if path.is_file() else b""
    rows, warnings = [], []
    for number, line in enumerate(data.splitlines(), 1):
        try:
            row = json.loads(line)
            version = row["version"]
        except (ValueError, KeyError, TypeError, RecursionError):
            version = None
        if type(version) is int and version != VERSION:
            raise InputError(
                f"{path}:{number}: version {version}, and this release reads version {VERSION}. "
                "Upgrade neuralmind, or pass --no-history."
            )
        if version == VERSION and _is_whole(row):
            rows.append(row)
        elif line.strip():
            warnings.append(f"{path}:{number}: damaged, and left out.")
    return rows, warnings


def append_row(root: Path, row: Json) -> None:
    folder = state_dir(root)
    if (folder / FILE).is_symlink():
        raise PermissionError(f"{folder / FILE} is a symbolic link")
    stamped = {"version": VERSION, "time": datetime.now(UTC).isoformat(timespec="seconds"), **row}
    stamped["seal"] = seal_of(folder)
    with locked(folder), (folder / FILE).open("a+b") as file:
        file.seek(max(0, file.tell() - 1))
        # A row that a crash cut short mustn't swallow this one.
        start = b"" if file.read(1) in (b"", b"\n") else b"\n"
        file.write(start + one_line(untyped(stamped)).encode() + b"\n")
