"""`.neuralmindignore`: paths that a project leaves out of the index, and paths that it adds though git ignores them."""

import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from neuralmind.errors import InputError
from neuralmind.util.encoding import decode

IGNORE_FILE = ".neuralmindignore"
MAX_RULES_BYTES = 1_000_000
_FILE_MARK, _FOLDER_MARK = "\x01", "\x02"


@lru_cache(maxsize=256)
def folder_by_folder(lines: tuple[str, ...]) -> Callable[[str], bool | None]:
    """Return a function that says whether a .gitignore ignores a path (True), lets it in (False) or neither (None).

    A folder's path ends in a slash. As git does, the caller checks each folder before its contents. pathspec would
    also match a pattern against a path's parent folders, so a marker is added to the end of each pattern and path.
    """
    from pathspec import GitIgnoreSpec

    patterns = []
    for line in filter(None, (re.sub(r"(?<!\\)\s+$", "", line) for line in lines)):
        mark = _FOLDER_MARK if line.endswith("/") else f"[{_FILE_MARK}{_FOLDER_MARK}]"
        with suppress(ValueError):  # git passes over a malformed pattern too
            GitIgnoreSpec.from_lines([line])
            patterns.append(re.sub(r"(?<![^/!])\*\*$", "**/*", line.removesuffix("/")) + mark)
    with warnings.catch_warnings(action="ignore", category=FutureWarning):  # `re` on an unclosed bracket
        spec = GitIgnoreSpec.from_lines(patterns)
    return lambda path: (
        spec.check_file(path[:-1] + _FOLDER_MARK if path[-1] == "/" else path + _FILE_MARK).include
    )


@dataclass(frozen=True)
class Rule:
    line: int
    pattern: str  # as typed; one that starts with `!` adds
    files: int  # that it excluded, or added


class Rules:
    """The rules of one `.neuralmindignore`, in the syntax of .gitignore. The last rule that matches decides."""

    def __init__(self, data: bytes) -> None:
        from pathspec import GitIgnoreSpec

        numbered = enumerate(decode(data).split("\n"), 1)
        self._rules = [(n, line.strip()) for n, line in numbered if line.strip() and not line.startswith("#")]
        self._specs = []
        for n, pattern in self._rules:
            try:
                GitIgnoreSpec.from_lines([pattern])
                self._specs.append(GitIgnoreSpec.from_lines([pattern.removeprefix("!")]))
            except ValueError:
                raise InputError(
                    f"{IGNORE_FILE}, line {n}: {pattern!r} is not a pattern of .gitignore."
                ) from None
        self._counts = [0] * len(self._rules)

    def excludes(self, path: str) -> bool:
        return self._decides(path, excluded=True)

    def adds(self, path: str) -> bool:
        return self._decides(path, excluded=False)

    def _decides(self, path: str, *, excluded: bool) -> bool:
        last = next(
            (at for at in reversed(range(len(self._rules))) if self._specs[at].match_file(path)), None
        )
        if last is None or self._rules[last][1].startswith("!") is excluded:
            return False
        self._counts[last] += 1
        return True

    def starts(self) -> Iterator[str]:
        """The folders, or files, under which a rule may add anything. An empty one is the root."""
        for _, pattern in self._rules:
            if pattern.startswith("!"):
                parts = pattern[1:].removesuffix("/").split("/")
                fixed = next(
                    (at for at, part in enumerate(parts) if set(part) & set("*?[\\") or part == ".."), None
                )
                yield "/".join(parts[:fixed]).lstrip("/") if len(parts) > 1 else ""

    def effects(self) -> list[Rule]:
        return [
            Rule(n, pattern, files) for (n, pattern), files in zip(self._rules, self._counts, strict=True)
        ]
