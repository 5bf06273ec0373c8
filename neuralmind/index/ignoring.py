"""`.neuralmindignore`: paths that a project leaves out of the index, and paths that it adds though git ignores them."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from neuralmind.errors import InputError
from neuralmind.index.decoding import decode
from neuralmind.index.reading import read_file

IGNORE_FILE = ".neuralmindignore"
EXCLUDED = f"excluded by {IGNORE_FILE}"
MAX_RULES_BYTES = 1_000_000


@dataclass(frozen=True)
class Rule:
    line: int
    pattern: str  # as typed; one that starts with `!` adds
    files: int  # that it excluded, or added


class Rules:
    """In the syntax of .gitignore. The last rule that matches a path decides."""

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

    @classmethod
    def at(cls, root: Path) -> "Rules | None":
        file = root / IGNORE_FILE
        return cls(read_file(file, MAX_RULES_BYTES)) if os.path.isfile(file) else None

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
