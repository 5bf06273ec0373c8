"""Questions from a repository's own bug fixes: the message asks, and the change answers.

Everything is read from git objects, so the checkout is left alone.
"""

import os
import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path

from neuralmind.benchmark.datasets.git import Repository
from neuralmind.benchmark.datasets.questions import MAX_SYMBOLS, Question, read_questions
from neuralmind.benchmark.datasets.symptoms import content_words, is_bot, is_fix, symptom
from neuralmind.benchmark.files import Json, digest, read_json, without, write_json
from neuralmind.errors import InputError
from neuralmind.index.files.classify import role_of
from neuralmind.index.parse.chunker import parse
from neuralmind.index.parse.document import CODE, Document
from neuralmind.index.parse.languages import language_of
from neuralmind.util.encoding import examine
from neuralmind.util.git import GitError

# A change that is spread wider is a refactoring, and its message describes no one place.
MAX_FILES = 3
MAX_CHANGED_LINES = 120

_HUNK = re.compile(rb"^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@", re.M)


@dataclass(frozen=True)
class Commit:
    id: str
    parent: str
    time: int  # when it was committed, in seconds
    message: str
    author: str = ""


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
            "fix_lines": [
                f"{change.path}:{start}-{end}" for change in self.changes for start, end in change.lines
            ],
        }

    def question(self) -> Question:
        return Question(**{key: tuple(v) if isinstance(v, list) else v for key, v in self.entry().items()})  # type: ignore[arg-type]


def commits(repo: Repository, revision: str = "HEAD") -> Iterator[Commit]:
    """The commits up to `revision` that have one parent, newest first."""
    try:
        with repo.reporting():
            for each in repo.repo.iter_commits(revision, min_parents=1, max_parents=1, date_order=True):
                author = f"{each.author.name} <{each.author.email}>"
                yield Commit(
                    each.hexsha,
                    each.parents[0].hexsha,
                    each.committed_date,
                    str(each.message).strip(),
                    author,
                )
    except GitError as error:
        raise InputError(f"{repo.path}: no history at {revision} ({error.cause}).") from None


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
    for hunk in _HUNK.findall(repo.git.diff(*options, old_blob, new_blob, stdout_as_string=False)):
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
    raw = repo.git.diff_tree(
        commit.parent, commit.id, r=True, z=True, no_renames=True, stdout_as_string=False
    )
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
        found = changes(repo, commit, folder) if is_fix(commit.message) and not is_bot(commit.author) else []
        size = sum(end - start + 1 for change in found for start, end in change.lines)
        if not 0 < sum(len(change.symbols) for change in found) <= MAX_SYMBOLS or size > MAX_CHANGED_LINES:
            continue
        q = symptom(commit.message, {change.path: change.symbols for change in found})
        words = content_words(q)
        # A fix that was cherry-picked onto another branch would count twice.
        if q and words not in asked:
            asked.add(words)
            yield Fix(commit, q, tuple(found))


def fixes_of(corpus: Path, count: int) -> list[Fix]:
    """The newest `count` fixes of a corpus that was cloned with its history."""
    if not (found := list(islice(fixes(Repository(corpus.parent / "git")), count))):
        raise InputError(
            f"corpus {corpus.parent.name}: its history holds no usable bug fix. Write questions instead."
        )
    return found


def mine(
    corpus: Path, count: int, out: Path, written: Path | None = None, compared: int | None = None
) -> None:
    """Write a question file: the `written` questions, asked at the pinned commit, and then the newest fixes.

    With `compared`, only `test` questions are kept, and of the fixes only that many.
    """
    pin, mined = read_json(corpus)["commit"], [fix.entry() for fix in fixes_of(corpus, count)]
    if written and len(mined) < count:
        raise InputError(
            f"corpus {corpus.parent.name}: its history holds {len(mined)} usable bug fixes, not "
            f"{count}. Use a complete clone, or lower `fixes` in its manifest."
        )
    pinned = [
        without(asdict(each), "where") | {"commit": pin}
        for each in (read_questions(written) if written else [])
    ]
    if compared is not None:
        pinned, mined = ([each for each in source if each["split"] == "test"] for source in (pinned, mined))
    write_json(out, pinned + mined[:compared])
