"""The files that a user has hidden from their coding agent.

A client applies its rules to its own tools only, so we have to apply them to ours. We can't know which client
will get an answer, so every client's rules count. Rules are matched against full paths, and so they hold
whichever folder is taken for the project.
"""

from __future__ import annotations

import json
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from neuralmind.errors import InputError
from neuralmind.index.files.ignore import MAX_RULES_BYTES, folder_by_folder
from neuralmind.index.files.skips import HIDDEN
from neuralmind.util import jsonc
from neuralmind.util.fs import read_file
from neuralmind.util.worktrees import common_dir

IGNORE_FILES = (".cursorignore", ".geminiignore", ".aiexclude", ".aiignore", ".codeiumignore", ".clineignore")
CLAUDE_SETTINGS = (".claude/settings.json", ".claude/settings.local.json")
RULE_FILES = (*IGNORE_FILES, *CLAUDE_SETTINGS)
_MANAGED_FOLDERS = ("/etc/claude-code", "/Library/Application Support/ClaudeCode")
_READ_RULE = re.compile(r"Read(?:\((.*)\))?", re.DOTALL)
_WILDCARD = re.compile(r"[*?\\]|\[.*\]")


class _Rules(NamedTuple):
    """The gitignore-style patterns from one file. They all start at the same folder."""

    source: str
    folder: str  # a full path that ends in a slash
    patterns: tuple[str, ...]


class HiddenFiles:
    """What is hidden under `root`. `asked_from` is the folder that the agent works in."""

    def __init__(self, root: Path, asked_from: Path) -> None:
        self._root = root
        common = common_dir(root)
        # Local settings are not committed, so the main checkout's stand for its worktrees too.
        siblings = [common.parent, asked_from] if common else []
        places = [(folder, folder) for start in (root, asked_from) for folder in (start, *start.parents)]
        places += [(top, root) for top in siblings if top != root and common_dir(top) == common]
        self._files = [
            (os.path.join(holder, name), str(anchor))
            for holder, anchor in dict.fromkeys(places)
            for name in RULE_FILES
        ]
        self._starts = tuple(dict.fromkeys(map(str, (root, asked_from))))
        self._paths: Sequence[str] = ()
        self._nested: list[tuple[str, str]] = []
        self._rules: list[_Rules] | None = None
        self._hidden: dict[str, str] = {}

    def among(self, paths: Sequence[str], ignored_rule_files: Sequence[str] = ()) -> dict[str, str]:
        """The hidden ones of these paths, each with the reason. The rules are read again on each call."""
        if paths is not self._paths:
            self._paths, self._rules = paths, None
            self._nested = [*self._rule_files_among([*paths, *ignored_rule_files])]
        if (rules := [*dict.fromkeys(self._read_rules())]) != self._rules:
            self._rules, self._hidden = rules, self._match(rules, paths)
        return self._hidden

    def _rule_files_among(self, paths: Sequence[str]) -> Iterator[tuple[str, str]]:
        for path in (path for path in paths if path.endswith(RULE_FILES)):
            for name in RULE_FILES:
                if path.endswith(f"/{name}"):
                    yield str(self._root / path), str(self._root / path.removesuffix(name))

    def _read_rules(self) -> Iterator[_Rules]:
        user_folder = os.environ.get("CLAUDE_CONFIG_DIR") or os.path.expanduser("~/.claude")
        shared = [(os.path.join(user_folder, "settings.json"), user_folder)]
        for folder in filter(os.path.isdir, _MANAGED_FOLDERS):
            files = [Path(folder, "managed-settings.json"), *Path(folder).glob("managed-settings.d/*.json")]
            shared += [(str(file), anchor) for file in files for anchor in (folder, *self._starts)]
        for file, anchor in [*shared, *self._files, *self._nested]:
            if not os.access(file, os.F_OK) or not os.path.isfile(file):
                continue
            data = read_file(Path(file), MAX_RULES_BYTES, "What it hides from agents can't be known.")
            source = file.removeprefix(f"{self._root}/")
            if not file.endswith(".json"):
                yield _Rules(source, _as_folder(anchor), tuple(_text(data).splitlines()))
            elif (file, anchor) in shared:
                yield from _claude_rules(source, data, anchor, self._starts)
            elif (file, anchor) in self._files:
                yield from _claude_rules(source, data, anchor, (anchor, *self._starts))
            else:
                yield from _subfolder_rules(source, data, anchor)

    def _match(self, all_rules: list[_Rules], paths: Sequence[str]) -> dict[str, str]:
        hidden: dict[str, str] = {}
        root = _folded(_as_folder(str(self._root)))
        full_paths = (
            [root + path for path in _folded("\0".join(paths)).split("\0")] if all_rules and paths else []
        )
        for rules in all_rules:
            folder, patterns = _folded(rules.folder), tuple(map(_folded, rules.patterns))
            if not (root.startswith(folder) or folder.startswith(root)):
                continue
            # Most rules name no listed file, and plain text shows that far sooner than their patterns do.
            parts = _fixed_parts(patterns)
            may_match = re.compile("|".join(map(re.escape, parts))).search
            for path, full in zip(paths, full_paths, strict=True) if parts else ():
                inside = may_match(full, len(folder)) and full.startswith(folder)
                if inside and _hides(patterns, full[len(folder) :]):
                    hidden.setdefault(path, f"{HIDDEN}: by {rules.source}")
        return hidden


def _text(data: bytes) -> str:
    """Decode a rule file by its byte order mark. The prompt hook can't wait for an encoding detector to load."""
    return data.decode(json.detect_encoding(data), "replace")


def _as_folder(path: str) -> str:
    return os.path.join(path, "")


def _folded(text: str) -> str:
    """Fold case, since the clients match their rules without regard to it."""
    return unicodedata.normalize("NFC", text).lower()


def _fixed_parts(patterns: Iterable[str]) -> list[str]:
    """Return, for each hiding pattern, a literal text that every matching path holds. It serves as a quick filter."""
    hiding = (pattern.strip() for pattern in patterns if pattern.strip() and pattern[0] not in "#!")
    return [max((part.strip("/") for part in _WILDCARD.split(pattern)), key=len) for pattern in hiding]


def _hides(patterns: tuple[str, ...], path: str) -> bool:
    """Whether the patterns hide a path. As in .gitignore, a file under a hidden folder can't be let back in."""
    folders = (path[: at + 1] for at, letter in enumerate(path[:-1]) if letter == "/")
    return any(map(folder_by_folder(patterns), (*folders, path)))


def _claude_rules(source: str, data: bytes, anchor: str, starts: tuple[str, ...]) -> list[_Rules]:
    """Read Claude Code's `Read(…)` rules. An `ask` rule hides a file as `deny` does, since the hook can't ask."""
    if "Read" not in (text := _text(data)):
        return []
    try:
        permissions = jsonc.parse(text, comments=True).get("permissions") or {}
        lists = [[*map(str.strip, [*(permissions.get(kind) or [])])] for kind in ("deny", "ask")]
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        cause = error if isinstance(error, ValueError) else "its permissions are not lists of rules"
        raise InputError(
            f"{source}: can't be read ({cause}), so what it hides from agents is not known. Correct it."
        ) from None
    found = []
    for rules in lists:
        relative: list[str] = []
        for pattern in (read[1] or "*" for read in map(_READ_RULE.fullmatch, rules) if read):
            if pattern.startswith(("/", "~/")):
                base = (
                    "/"
                    if pattern.startswith("//")
                    else os.path.expanduser("~")
                    if pattern[0] == "~"
                    else anchor
                )
                found += _anchored(source, base, pattern.removeprefix("~").lstrip("/"))
            elif pattern.startswith(("../", "./../")):
                found += [each for start in starts for each in _anchored(source, start, pattern)]
            else:
                # Claude Code looks for `secrets/**` at any depth, which .gitignore would not.
                relative.append(re.sub(r"^(?=[^/!]+/\*\*$)", "**/", re.sub(r"^(!?)\./", r"\1", pattern)))
                # The second of these rules, if there is one, follows a link on the pattern's way.
                found += [each for start in starts for each in _anchored(source, start, pattern)[1:]]
        found += [_Rules(source, _as_folder(start), tuple(relative)) for start in starts if relative]
    return found


def _subfolder_rules(source: str, data: bytes, folder: str) -> list[_Rules]:
    """Read the settings in a subfolder, which apply only there.

    If they can't be read, the whole subfolder is hidden.
    """
    try:
        rules = _claude_rules(source, data, folder, (folder,))
    except InputError:
        return [_Rules(f"{source}, which can't be read", _as_folder(folder), ("*",))]
    return rules


def _anchored(source: str, base: str, pattern: str) -> list[_Rules]:
    """Return the rules for a pattern that starts at `base`, and for wherever links in its path lead."""
    parts = pattern.split("/")
    fixed = next((at for at, part in enumerate(parts) if _WILDCARD.search(part)), len(parts))
    start, rest = os.path.join(base, *parts[:fixed]), parts[fixed:]
    places = dict.fromkeys(resolve(start) for resolve in (os.path.normpath, os.path.realpath))
    folders_and_names = (os.path.split(place) for place in places)
    return [
        _Rules(source, _as_folder(folder), ("/" + "/".join(filter(None, [_escaped(name), *rest])),))
        for folder, name in folders_and_names
    ]


def _escaped(name: str) -> str:
    return re.sub(r"[*?\[\\]", r"\\\g<0>", name)
