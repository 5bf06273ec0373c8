"""Which files a folder holds: what git would say, inside git or outside it."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from neuralmind.errors import InputError
from neuralmind.index.git import GitError, git, records, work_tree
from neuralmind.index.ignoring import EXCLUDED, Rule, Rules
from neuralmind.index.state import STATE_FOLDER

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

SUBMODULE_MODE = "160000"
MAX_RULES_CHARS = 1_000_000
NEVER_ENTERED = {".git", ".hg", ".svn", STATE_FOLDER}
OTHER_CHECKOUT = "another repository or worktree; ask it from its own folder"


@dataclass
class Listing:
    paths: list[str] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    by_git: bool = False
    rules: list[Rule] = field(default_factory=list)  # of the project's ignore file


def list_files(root: Path | str, limit: int) -> Listing:
    """Sorted POSIX paths below `root`. Links and deleted files may be among them."""
    root = Path(root).resolve()
    listing = Listing()
    try:
        if work_tree(root):
            _ask_git(root, "", listing)
            listing.by_git = True
    except GitError as error:
        listing = Listing(notes=[f"{error}; files were listed by their .gitignore rules alone"])
    if not listing.by_git:
        _walk(root, listing, limit)
    listing.paths = sorted(set(listing.paths))
    if rules := Rules.at(root):
        _apply(rules, root, listing, limit)
    check_count(root, len(listing.paths), limit)
    return listing


def _apply(rules: Rules, root: Path, listing: Listing, limit: int) -> None:
    excluded = dict.fromkeys(filter(rules.excludes, listing.paths), EXCLUDED)
    seen, kept = set(listing.paths), [path for path in listing.paths if path not in excluded]
    for start in rules.starts():
        for path in _all_under(root, start):
            if path not in seen and rules.adds(path):
                kept.append(path)
                check_count(root, len(kept), limit)
            seen.add(path)
    # A folder that was passed over whole may have been added since.
    entered = {folder for folder in listing.skipped if any(path.startswith(folder) for path in kept)}
    listing.skipped = {path: why for path, why in listing.skipped.items() if path not in entered} | excluded
    listing.paths, listing.rules = sorted(kept), rules.effects()


def _all_under(root: Path, start: str) -> Iterator[str]:
    """Whatever git would say of them."""
    if os.path.isfile(root / start):
        yield start
    for folder, folders, files in os.walk(root / start):
        folders[:] = [name for name in folders if name not in NEVER_ENTERED]
        inside = Path(folder).relative_to(root)
        if NEVER_ENTERED.isdisjoint(inside.parts):
            yield from ((inside / name).as_posix() for name in files if name not in NEVER_ENTERED)


def check_count(root: Path, files: int, limit: int) -> None:
    if files > limit:
        raise InputError(
            f"{root} holds more than the limit of {limit:,} files. "
            "Name a project's folder, or raise NEURALMIND_MAX_FILES."
        )


def on_disk(root: Path, path: str) -> bytes:
    """A listed path as the system spells it, whatever the locale."""
    return os.fsencode(root) + b"/" + path.encode("utf-8", "surrogateescape")


def _ask_git(folder: Path, prefix: str, listing: Listing) -> None:
    for record in records(git(folder, "ls-files", "-z", "-t", "--stage", "--others", "--exclude-standard")):
        untracked = record.startswith("? ")
        path = record[2:] if untracked else record.partition("\t")[2]
        if f"/{STATE_FOLDER}/" in f"/{path}":
            continue
        if untracked and path.endswith("/"):
            listing.skipped[prefix + path] = OTHER_CHECKOUT
        elif untracked or not record.startswith(SUBMODULE_MODE, 2):
            listing.paths.append(prefix + path)
        elif (folder / path / ".git").exists() and not (folder / path).is_symlink():
            _ask_git(folder / path, f"{prefix}{path}/", listing)
        else:
            listing.skipped[f"{prefix}{path}/"] = "a submodule that is not checked out"


def _walk(root: Path, listing: Listing, limit: int) -> None:
    pending: list[tuple[str, list[tuple[str, GitIgnoreSpec]]]] = [("", [])]
    while pending:
        folder, rules = pending.pop()
        try:
            entries = {
                e.name.decode("utf-8", "surrogateescape"): e for e in os.scandir(on_disk(root, folder))
            }
            if ".gitignore" in entries and entries[".gitignore"].is_file(follow_symlinks=False):
                rules = [(folder, _read_rules(entries[".gitignore"].path)), *rules]
        except OSError as error:
            listing.skipped[folder or "./"] = f"unreadable: {error.strerror}"
            continue
        if folder and (reason := _foreign(folder, entries)):
            listing.skipped[folder] = reason
            continue
        for name, entry in entries.items():
            is_folder = entry.is_dir(follow_symlinks=False)
            path = folder + name + "/" * is_folder
            if name in NEVER_ENTERED or _ignored(path, rules):
                continue
            if is_folder:
                pending.append((path, rules))
            else:
                listing.paths.append(path)
        check_count(root, len(listing.paths), limit)


def _foreign(folder: str, entries: dict[str, os.DirEntry[bytes]]) -> str | None:
    """Why a folder outside git is not the project's own, if it isn't."""
    if ".git" in entries and entries[".git"].is_file():
        return OTHER_CHECKOUT
    if "pyvenv.cfg" in entries or f"/{folder}".endswith(("/node_modules/", "/__pycache__/")):
        return "installed or compiled files"
    return None


def _read_rules(file: bytes) -> GitIgnoreSpec:
    from pathspec import GitIgnoreSpec

    with open(file, encoding="utf-8-sig", errors="surrogateescape") as text:
        lines = text.read(MAX_RULES_CHARS + 1).split("\n")
    if sum(map(len, lines)) + len(lines) > MAX_RULES_CHARS + 1:
        raise OSError(errno.EFBIG, f"its .gitignore is over {MAX_RULES_CHARS:,} characters")
    valid = []
    for line in lines:
        # `dir/**` means what is inside `dir`. Folders are judged one at a time here, so
        # one level says the same, and can't be taken to mean `dir` itself.
        line = line[:-1] if line.endswith("/**") else line
        try:
            GitIgnoreSpec.from_lines([line])
        except ValueError:
            continue  # git passes over a malformed pattern too
        valid.append(line)
    return GitIgnoreSpec.from_lines(valid)


def _ignored(path: str, rules: list[tuple[str, GitIgnoreSpec]]) -> bool:
    """The deepest .gitignore with an opinion decides."""
    for folder, spec in rules:
        verdict = spec.check_file(path[len(folder) :]).include
        if verdict is not None:
            return verdict
    return False
