"""Which files a search may answer from, and which part of its results is wanted."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import TypedDict, TypeVar

import numpy as np
from numpy.typing import NDArray

from neuralmind.errors import InputError
from neuralmind.index.files.classify import GROUPS, role_of
from neuralmind.index.files.skips import kind_of
from neuralmind.index.snapshot import Snapshot

MAX_GLOBS = 1000
T = TypeVar("T")
Texts = str | os.PathLike[str] | Sequence[str] | None


class Filters(TypedDict, total=False):
    glob: Texts
    exclude: Texts
    only: str | None


@dataclass(frozen=True)
class Scope:
    """A file must lie in one of the folders, match one of the globs and none of the exclusions, and be of the kind."""

    folders: tuple[str, ...] = ()
    globs: tuple[str, ...] = ()
    exclusions: tuple[str, ...] = ()
    only: str = ""

    @classmethod
    def of(
        cls,
        root: Path,
        within: Texts = None,
        glob: Texts = None,
        exclude: Texts = None,
        only: str | None = None,
    ) -> "Scope":
        if only and only not in GROUPS:
            raise InputError(f"{only!r} is not a kind of file. Choose from {', '.join(GROUPS)}.")
        if negated := [pattern for pattern in _several(exclude) if pattern.startswith("!")]:
            raise InputError(f"{negated[0]}: an exclusion needs no `!`. Leave it out.")
        folders = tuple(inside(root, folder) for folder in _several(within))
        return cls(() if "" in folders else folders, _several(glob), _several(exclude), only or "")

    def files(self, snapshot: Snapshot) -> NDArray[np.bool_]:
        """For each file, whether it is in scope."""
        kept = snapshot.with_role(*GROUPS[self.only]) if self.only else np.ones(len(snapshot.paths), np.bool_)
        if self.folders:
            kept &= np.logical_or.reduce([_under(snapshot, folder) for folder in self.folders])
        if self.globs:
            kept &= _matching(snapshot.paths, self.globs)
        if self.exclusions:
            kept &= ~_matching(snapshot.paths, self.exclusions)
        if snapshot.paths and not kept.any():
            advice = (
                _why_skipped(snapshot, self.among([*snapshot.skipped]))
                or "Leave one out, or correct its pattern."
            )
            raise InputError(f"No indexed file passes these filters. {advice}")
        return kept

    def among(self, paths: list[str]) -> list[str]:
        """Return the paths that are in scope, judged by name alone.

        A folder, which ends in a slash, may hold any file.
        """
        if self.folders:
            prefixes = tuple(f"{folder}/" for folder in self.folders)
            paths = [path for path in paths if f"{path}/".startswith(prefixes)]
        if self.only:
            paths = [path for path in paths if path.endswith("/") or role_of(path) in GROUPS[self.only]]
        if self.globs and paths:
            matched = zip(paths, _matching(paths, self.globs), strict=True)
            paths = [path for path, matches in matched if matches or path.endswith("/")]
        if self.exclusions and paths:
            paths = [*compress(paths, ~_matching(paths, self.exclusions))]
        return paths


@dataclass(frozen=True)
class Page:
    limit: int | None = None
    offset: int = 0

    def __post_init__(self) -> None:
        if self.limit is not None:
            check_count("limit", self.limit, "results")
        check_count("offset", self.offset, "results", least=0)

    def of(self, results: Sequence[T]) -> list[T]:
        return [*results[self.offset :][: self.limit]]


def check_count(name: str, value: object, unit: str, least: int = 1) -> None:
    if type(value) is not int or value < least:
        raise InputError(f"The {name} is {value!r}. Give a whole number of {unit} from {least} up.")


def inside(root: Path, path: str) -> str:
    """`path`, relative to the root; empty for the root itself."""
    if "\0" in path:
        raise InputError("A path holds a NUL character. Give it as a search prints it.")
    found = os.path.relpath(os.path.realpath(root / path), root)
    if found.split("/")[0] == "..":
        raise InputError(f"{path}: is outside {root}. Give a folder under it.")
    return "" if found == "." else found


def not_indexed(snapshot: Snapshot, path: str) -> InputError:
    skipped = (why for each, why in snapshot.skipped.items() if f"{path}/".startswith(f"{each.rstrip('/')}/"))
    if reason := next(skipped, None):
        return InputError(f"{path}: skipped: {reason}.")
    advice = (
        _why_skipped(snapshot, Scope((path,)).among([*snapshot.skipped]))
        or "Give a path from the project's root."
    )
    return InputError(f"{path}: no indexed file is there. {advice}")


def _why_skipped(snapshot: Snapshot, paths: list[str]) -> str:
    kinds = ", ".join(dict.fromkeys(kind_of(snapshot.skipped[path]) for path in paths))
    return kinds and f"Skipped: {len(paths):,} ({kinds}). `neuralmind status` lists them."


def _several(texts: Texts) -> tuple[str, ...]:
    return tuple(
        os.fspath(text) for text in ([texts] if isinstance(texts, str | os.PathLike) else texts or ()) if text
    )


def _under(snapshot: Snapshot, folder: str) -> NDArray[np.bool_]:
    found = np.array([f"{path}/".startswith(f"{folder}/") for path in snapshot.paths], np.bool_)
    if not found.any():
        raise not_indexed(snapshot, folder)
    return found


def _matching(paths: Sequence[str], patterns: Sequence[str]) -> NDArray[np.bool_]:
    """Match paths against patterns as .gitignore does, with `{a,b}` for alternatives."""
    from pathspec import GitIgnoreSpec

    lines = [line for pattern in patterns for line in _expanded(pattern.removeprefix("./"))]
    try:
        spec = GitIgnoreSpec.from_lines(["*"] * all(line.startswith("!") for line in lines) + lines)
    except ValueError:
        raise InputError(
            f"{', '.join(patterns)}: not a glob. Write one such as '*.py' or 'src/**/api'."
        ) from None
    return np.array([*map(spec.match_file, paths)], np.bool_)


def _expanded(pattern: str) -> list[str]:
    found = re.fullmatch(r"(.*?)\{([^{}]*,[^{}]*)\}(.*)", pattern)
    if not found:
        return [pattern]
    return [found[1] + choice + rest for rest in _expanded(found[3]) for choice in found[2].split(",")][
        :MAX_GLOBS
    ]
