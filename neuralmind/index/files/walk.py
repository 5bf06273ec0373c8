"""Which files a folder holds: what git would say, inside git or outside it."""

import errno
import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from neuralmind.errors import InputError
from neuralmind.index.files import skips
from neuralmind.index.files.hidden import CLAUDE_SETTINGS, RULE_FILES
from neuralmind.index.files.ignore import IGNORE_FILE, MAX_RULES_BYTES, Rule, Rules, folder_by_folder
from neuralmind.util.fs import STATE_FOLDER, read_file
from neuralmind.util.git import GitError, git, records, work_tree

Verdicts = Callable[[str], bool | None]  # of one .gitignore

SUBMODULE_MODE = "160000"
MAX_RULES_CHARS = 1_000_000
NEVER_ENTERED = {".git", ".hg", ".svn", STATE_FOLDER}
OTHER_CHECKOUT = f"{skips.OTHER_CHECKOUT}: ask it from its own folder"
# Git's own index can come with an archive, and then it can list any path.
_NOT_THE_PROJECTS = re.compile(rf"/(?:\.\.?|(?i:{'|'.join(map(re.escape, NEVER_ENTERED))})|)/")


@dataclass
class Listing:
    paths: list[str] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    by_git: bool = False
    rules: list[Rule] = field(default_factory=list)  # of the project's ignore file
    tracks_state: bool = False  # git tracks something in the state folder
    ignored_rule_files: list[str] = field(default_factory=list)  # these hide files, though git ignores them


def list_files(root: Path | str, limit: int) -> Listing:
    """Sorted POSIX paths below `root`. Links and deleted files may be among them."""
    root = Path(root).resolve()
    listing = Listing()
    try:
        if top := work_tree(root):
            _ask_git(top, root, "", listing)
            listing.by_git = True
    except GitError as error:
        listing = Listing(notes=[f"{error}; files were listed by their .gitignore rules alone"])
    if not listing.by_git:
        _walk(root, listing, limit)
    listing.paths = sorted(set(listing.paths))
    if rules := _own_rules(root, listing):
        _apply(rules, root, listing, limit)
    check_count(root, len(listing.paths), limit)
    return listing


def _own_rules(root: Path, listing: Listing) -> Rules | None:
    """Read the project's `.neuralmindignore`. `status` prints it, so a link may lead only to another ignore file."""
    file = root / IGNORE_FILE
    if file.is_symlink():
        target = os.path.relpath(os.path.realpath(file), root)
        if not (target.endswith("ignore") and target in listing.paths):
            listing.notes.append(f"{file}: is a symbolic link, so it is not read. Put a copy in its place.")
            return None
    return Rules(read_file(file, MAX_RULES_BYTES)) if os.path.isfile(file) else None


def _apply(rules: Rules, root: Path, listing: Listing, limit: int) -> None:
    excluded = dict.fromkeys(filter(rules.excludes, listing.paths), skips.EXCLUDED)
    seen, kept = set(listing.paths), [path for path in listing.paths if path not in excluded]
    for start in rules.starts():
        for path in _all_under(root, start):
            if path not in seen and rules.adds(path):
                kept.append(path)
                check_count(root, len(kept), limit)
            seen.add(path)
    # A folder that was passed over whole may have been added since.
    entered = {
        folder
        for folder in listing.skipped
        if folder.endswith("/") and any(path.startswith(folder) for path in kept)
    }
    listing.skipped = {path: why for path, why in listing.skipped.items() if path not in entered} | excluded
    listing.paths, listing.rules = sorted(kept), rules.effects()


def _all_under(root: Path, start: str) -> Iterator[str]:
    """The work tree's files at or below `start`, whatever git would say of them. No link is followed."""
    start = os.path.normpath(start)
    if start != "." and (
        _NOT_THE_PROJECTS.search(f"/{start}/") or os.path.realpath(root / start) != str(root / start)
    ):
        return
    if os.path.isfile(root / start):
        yield start
    for folder, folders, files in os.walk(root / start):
        inside = Path(folder).relative_to(root)
        folders[:] = [
            name for name in folders if name not in NEVER_ENTERED and len(inside.parts) <= skips.MAX_DEPTH
        ]
        yield from ((inside / name).as_posix() for name in files if name not in NEVER_ENTERED)


def check_count(root: Path, files: int, limit: int) -> None:
    if files > limit:
        raise InputError(
            f"{root} holds more than the limit of {limit:,} files. "
            "Name a project's folder, or raise NEURALMIND_MAX_FILES."
        )


def on_disk(root: Path, path: str) -> bytes:
    """Return a listed path as the bytes that the file system uses, whatever the locale."""
    return os.fsencode(root) + b"/" + path.encode("utf-8", "surrogateescape")


def parent_of(path: bytes) -> bytes:
    """Return the folder that holds a file or a folder. A folder's path ends in a slash."""
    return path[: path.rfind(b"/", 0, -1) + 1]


def folders_above(top: bytes, paths: Iterable[bytes]) -> set[bytes]:
    """Return each folder that is among these paths or above one, as far as `top`."""
    found = {top}
    for folder in {path[: path.rfind(b"/") + 1] for path in paths}:
        while folder not in found:
            found.add(folder)
            folder = parent_of(folder)
    return found


def _ask_git(top: Path, folder: Path, prefix: str, listing: Listing) -> None:
    options = ["-z", "-t", "--stage", "--others", "--exclude-standard"]
    # A subfolder's rules for hiding files are often git-ignored. Listing them too costs less than looking for them.
    options += [f"--exclude=!*/**/{name}" for name in (*RULE_FILES, ".claude/")]
    variables = {"GIT_WORK_TREE": str(top)}  # the repository's config could put its work tree anywhere
    listed = records(git(folder, "ls-files", *options, variables=variables))
    ignored = _ignored_by_git(folder, listed, variables)
    listing.ignored_rule_files += [prefix + path for path in ignored if path.endswith(RULE_FILES)]
    for record in listed:
        if record[2:] in ignored:
            continue
        untracked = record.startswith("? ")
        path = record[2:] if untracked else record.partition("\t")[2]
        if _NOT_THE_PROJECTS.search(f"/{path.removesuffix('/')}/"):
            listing.tracks_state |= not untracked and (prefix + path).lower().startswith(STATE_FOLDER)
        elif untracked and path.endswith("/"):
            listing.skipped[prefix + path] = OTHER_CHECKOUT
        elif record.startswith("S ") and not os.path.lexists(on_disk(folder, path)):
            listing.skipped[prefix + path] = f"{skips.SPARSE}: outside the sparse checkout"
        elif untracked or not record.startswith(SUBMODULE_MODE, 2):
            listing.paths.append(prefix + path)
        elif (folder / path / ".git").exists() and os.path.realpath(folder / path) == str(folder / path):
            _ask_git(folder / path, folder / path, f"{prefix}{path}/", listing)
        else:
            listing.skipped[f"{prefix}{path}/"] = f"{skips.SPARSE}: a submodule"


def _ignored_by_git(folder: Path, listed: list[str], variables: dict[str, str]) -> set[str]:
    """The untracked paths that were listed only because they may be rule files."""
    untracked = (record[2:] for record in listed if record.startswith("? "))
    if not (unsure := [path for path in untracked if path.endswith(RULE_FILES) or ".claude/" in path]):
        return set()
    asked = "".join(f"./{path}\0" for path in unsure).encode("utf-8", "surrogateescape")
    answer = git(folder, "check-ignore", "-z", "--stdin", stdin=asked, ok=(0, 1), variables=variables)
    return {path[2:] for path in records(answer)}


def _walk(root: Path, listing: Listing, limit: int) -> None:
    pending: list[tuple[str, list[tuple[str, Verdicts]]]] = [("", [])]
    while pending:
        folder, rules = pending.pop()
        try:
            entries = {
                e.name.decode("utf-8", "surrogateescape"): e for e in os.scandir(on_disk(root, folder))
            }
            if ".gitignore" in entries and entries[".gitignore"].is_file(follow_symlinks=False):
                rules = [(folder, _read_rules(entries[".gitignore"].path)), *rules]
        except OSError as error:
            listing.skipped[folder or "./"] = f"{skips.UNREADABLE}: {error.strerror}"
            continue
        if folder and (reason := _foreign(folder, entries)):
            listing.skipped[folder] = reason
            continue
        for name, entry in entries.items():
            is_folder = entry.is_dir(follow_symlinks=False)
            path = folder + name + "/" * is_folder
            if name in NEVER_ENTERED or _ignored(path, rules):
                files = [folder + file for file in CLAUDE_SETTINGS] if name == ".claude" else [path]
                listing.ignored_rule_files += [file for file in files if file.endswith(RULE_FILES)]
                continue
            if is_folder:
                pending.append((path, rules))
            else:
                listing.paths.append(path)
        check_count(root, len(listing.paths), limit)


def _foreign(folder: str, entries: dict[str, os.DirEntry[bytes]]) -> str | None:
    """Return why a folder outside git, such as a virtual environment, is not part of the project; or else None."""
    if ".git" in entries and entries[".git"].is_file():
        return OTHER_CHECKOUT
    if "pyvenv.cfg" in entries or f"/{folder}".endswith(("/node_modules/", "/__pycache__/")):
        return skips.INSTALLED
    return None


def _read_rules(file: bytes) -> Verdicts:
    with open(file, encoding="utf-8-sig", errors="surrogateescape") as text:
        lines = text.read(MAX_RULES_CHARS + 1).split("\n")
    if sum(map(len, lines)) + len(lines) > MAX_RULES_CHARS + 1:
        raise OSError(errno.EFBIG, f"its .gitignore is over {MAX_RULES_CHARS:,} characters")
    return folder_by_folder(tuple(lines))


def _ignored(path: str, rules: list[tuple[str, Verdicts]]) -> bool:
    """Whether a path is ignored. The deepest .gitignore that matches it decides."""
    for folder, judge in rules:
        verdict = judge(path[len(folder) :])
        if verdict is not None:
            return verdict
    return False
