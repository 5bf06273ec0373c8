"""Questions from a repository's own bug fixes: the message asks, and the change answers.

Everything is read from git objects, so the checkout is left alone.
"""

import os
import posixpath
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from neuralmind.benchmark.dag.stamps import digest
from neuralmind.benchmark.data.git import Repository
from neuralmind.benchmark.data.questions import MAX_SYMBOLS, Question
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError
from neuralmind.index.chunking import parse
from neuralmind.index.credentials import redact
from neuralmind.index.decoding import examine
from neuralmind.index.document import CODE, Document
from neuralmind.index.git import GitError
from neuralmind.index.languages import language_of
from neuralmind.index.roles import role_of
from neuralmind.index.terms import question_terms

# A change that is spread wider is a refactoring, and its message describes no one place.
MAX_FILES = 3
MAX_CHANGED_LINES = 120
# Fewer words than this, once the giveaways are gone, ask nothing ("fix bug in").
MIN_WORDS = 3
MAX_MESSAGE_CHARACTERS = 2000

_FIX = re.compile(
    r"\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bugs?|crash(?:es|ed)?|regression|prevents?|avoids?)\b", re.I
)
_CHORE = re.compile(
    r"^\W*(?:revert|merge|bump|release|docs?|chore|style|tests?|ci|build|refactor)\b"
    r"|\b(?:typos?|documentation|spelling|docstrings?|readme|changelog|whitespace|lint\w*|flake8|pep ?8|clippy"
    r"|ruff|mypy|pyright|typing|type[ :]+(?:hints?|annotations?|ignored?)|add\w* (?:more |a )?tests?"
    r"|fix\w* (?:the |a |some )?(?:tests?|docs?|comments?|formatting))\b",
    re.I,
)
_NOISE = re.compile(
    r"^[\w-]+-(?:by|id|on):.*$|^\(cherry picked from.*$|https?://\S+|\S+@\S+\.\w+|\b(?=[a-f]*\d)[0-9a-f]{7,40}\b"
    r"|\(?(?:\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|refs?|see|issue):?\s+)?(?:#|\bgh-)\d+\)?",
    re.I | re.M,
)
_HUNK = re.compile(rb"^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@", re.M)
_EMPTY_WORDS = frozenset(
    question_terms("fix fixes fixed bug bugfix issue error problem case when minor small")
)


@dataclass(frozen=True)
class Commit:
    id: str
    parent: str
    time: int  # when it was committed, in seconds
    message: str


@dataclass(frozen=True)
class Change:
    """One file of a commit, in the parent's terms."""

    path: str
    lines: tuple[tuple[int, int], ...]  # the ranges of code that it replaces, or that it inserts after
    symbols: tuple[str, ...]  # the innermost definitions around them


@dataclass(frozen=True)
class Fix:
    commit: Commit
    q: str  # the message, without the changed files' and symbols' names
    changes: tuple[Change, ...]

    @property
    def split(self) -> str:
        """By the commit's hash, so that mining more fixes moves none to the other side."""
        return "dev" if int(digest(self.commit.id.encode()), 16) % 2 else "test"

    def entry(self) -> Json:
        """As a question file would hold it."""
        return {
            "id": self.commit.id[:12],
            "kind": "fix",
            "split": self.split,
            "q": self.q,
            "gold": [change.path for change in self.changes],
            "symbols": [f"{change.path}::{name}" for change in self.changes for name in change.symbols],
            "commit": self.commit.parent,
        }

    def question(self) -> Question:
        return Question(**{key: tuple(v) if isinstance(v, list) else v for key, v in self.entry().items()})  # type: ignore[arg-type]


def commits(repo: Repository, revision: str = "HEAD") -> list[Commit]:
    """The commits up to `revision` that have one parent, newest first."""
    options = [
        "-z",
        "--no-merges",
        "--min-parents=1",
        "--date-order",
        "--no-show-signature",
        "--encoding=UTF-8",
    ]
    try:
        log = repo.git("log", *options, "--format=%H %P %ct %B", "--end-of-options", revision, "--")
    except GitError as error:
        raise InputError(f"{repo.path}: no history at {revision} ({error.cause}).") from None
    rows = (entry.decode(errors="replace").split(" ", 3) for entry in log.split(b"\0") if entry)
    return [Commit(name, parent, int(time), message.strip()) for name, parent, time, message in rows]


def is_fix(message: str) -> bool:
    subject = message.partition("\n")[0]
    return bool(_FIX.search(subject)) and not _CHORE.search(subject)


def _name_pattern(name: str) -> str:
    """A name in any of its spellings: `get_auth`, `getAuth` and `get auth` all give it away."""
    parts = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[^\W_A-Z]+", name) or [name]
    # A longer identifier that holds it goes whole, or its stumps would stay.
    return r"\b(?:\w*_)?" + r"[ _-]?".join(map(re.escape, parts)) + r"(?:'?s)?(?:_\w*)?\b(?:\(\))?"


def strip_giveaways(message: str, changes: Sequence[Change]) -> str:
    """The message without trailers, links, and the names of the gold files and symbols."""
    text = _NOISE.sub(" ", redact(unicodedata.normalize("NFC", message), code=False))
    # A conventional commit's scope, or a "module:" prefix, is the place by another name.
    text = re.sub(r"\A\s*(\w+)\([^)\n]*\)!?:", r"\1:", text)
    names = {
        part for change in changes for symbol in change.symbols for part in re.split(r"\W+", symbol) if part
    }
    for change in changes:
        folder, file = posixpath.split(change.path)
        stem = file.partition(".")[0]
        text = re.sub(rf"(?:[\w.\\/-]*[\\/])?{re.escape(file)}\b(?::\d+)?", " ", text, flags=re.I)
        names.add(posixpath.basename(folder) if stem in ("__init__", "index", "mod", "lib", "main") else stem)
    for name in sorted(filter(None, names), key=lambda name: (-len(name), name)):
        text = re.sub(_name_pattern(name), " ", text, flags=re.I)
    text = re.sub(r"(`+)[\s.:()]*\1|(?<!\S)[.:]+(?=\s|$)", " ", text)
    return " ".join(text.split())[:MAX_MESSAGE_CHARACTERS]


def _document(repo: Repository, path: str, blob: str) -> Document | None:
    decoded = examine(repo.read(blob))
    return None if decoded.is_binary else parse(path, decoded.text)


def _change(repo: Repository, path: str, old_blob: str, new_blob: str) -> Change | None:
    """None if only comments, docstrings or blank lines changed."""
    old, new = _document(repo, path, old_blob), _document(repo, path, new_blob)
    if not old or not new:
        return None
    # Spelt out, so that the user's diff settings can't change the gold.
    options = ["-U0", "--no-color", "--no-ext-diff", "--no-textconv", "--diff-algorithm=myers", "--text"]
    options += ["--indent-heuristic", "--inter-hunk-context=0", "--ignore-space-at-eol"]
    lines, symbols = [], []
    for hunk in _HUNK.findall(repo.git("diff", *options, old_blob, new_blob)):
        start, removed, new_start, added = (int(number or 1) for number in hunk)
        gone = [n for n in range(start, start + removed) if old.marks[n - 1 : n] == CODE]
        come = [n for n in range(new_start, new_start + added) if new.marks[n - 1 : n] == CODE]
        if gone or come:
            lines.append((gone[0], gone[-1]) if gone else (max(start, 1), max(start, 1)))
            # Inserted lines belong to what holds them afterwards, if that was there before.
            units = [old.unit_at(n) for n in gone] or [new.unit_at(n) for n in come]
            symbols += [unit.name for unit in units if unit and unit.kind in ("function", "value")]
    existing = {unit.name for unit in old.units}
    return (
        Change(path, tuple(lines), tuple(n for n in dict.fromkeys(symbols) if n in existing))
        if lines
        else None
    )


def changes(repo: Repository, commit: Commit, folder: str = "") -> list[Change]:
    """What a commit does to the product's code: nothing, if it is too wide or adds or removes such a file."""
    raw = repo.git("diff-tree", "-r", "-z", "--no-renames", commit.parent, commit.id)
    fields = raw.split(b"\0")
    files = [
        (os.fsdecode(path), *how.decode().split())
        for how, path in zip(fields[::2], fields[1::2], strict=False)
    ]
    files = [file for file in files if language_of(file[0]) and role_of(file[0]) == "code"]
    inside = f"{folder.strip('/')}/".removeprefix("/")
    edited = all(
        status == "M" and mode.startswith(":100") and path.startswith(inside)
        for path, mode, *_, status in files
    )
    if len(files) > MAX_FILES or not edited:
        return []
    return [change for path, _, _, old, new, _ in files if (change := _change(repo, path, old, new))]


def fixes(repo: Repository, revision: str = "HEAD", folder: str = "") -> Iterator[Fix]:
    """Every usable bug fix up to `revision`, newest first. `folder` keeps those that lie wholly in it."""
    asked = set()
    for commit in commits(repo, revision):
        found = changes(repo, commit, folder) if is_fix(commit.message) else []
        size = sum(end - start + 1 for change in found for start, end in change.lines)
        if not 0 < sum(len(change.symbols) for change in found) <= MAX_SYMBOLS or size > MAX_CHANGED_LINES:
            continue
        q = strip_giveaways(commit.message, found)
        words = frozenset(question_terms(q)) - _EMPTY_WORDS
        # A fix that was cherry-picked onto another branch would count twice.
        if len(words) >= MIN_WORDS and words not in asked:
            asked.add(words)
            yield Fix(commit, q, tuple(found))


def mine(root: Path, count: int, revision: str = "HEAD", folder: str = "") -> list[Fix]:
    """The newest `count` fixes of the repository or git directory at `root`, or all if it has fewer."""
    return list(islice(fixes(Repository(root), revision, folder), count))
