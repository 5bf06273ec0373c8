"""The ancestors of the commit that is asked, as the words of their subjects and the files that they changed.

The store keeps hashes of these, and never a subject. After a new commit or a checkout, only unseen commits are read.
"""

import os
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from neuralmind.index.analyzer import term_hash
from neuralmind.index.files.stats import Stat, settled, stat_of
from neuralmind.index.store import Store
from neuralmind.index.tokenizer import question_terms
from neuralmind.util.git import git, work_tree
from neuralmind.util.history import Origin, log

MAX_COMMITS, MAX_PATHS, MAX_SUBJECT_CHARS = 3000, 15, 200
COMMIT, TERM, PATH, FILE_NAME = range(4)
# Each commit has one row of the kind COMMIT, a TERM for each word, and a PATH and a FILE_NAME for each file.
ROW = np.dtype([("commit", "<u8"), ("kind", "u1"), ("hash", "<u8")])


@dataclass(frozen=True, eq=False)
class History:
    state: str = ""  # of git, when it was read
    rows: NDArray[np.void] = field(default_factory=lambda: np.zeros(0, ROW))  # the newest commit's first


NO_HISTORY = History()


def _short(commit: str) -> int:
    return int(commit[:16], 16)


def _rows(origin: Origin, commits: list[str], notes: list[str]) -> NDArray[np.void]:
    rows, hashed = list[tuple[int, int, int]](), cache(term_hash)
    options = ["--no-walk=unsorted", *([f"--relative={origin.folder.strip('/')}/"] if origin.folder else [])]
    for each in log(origin.repository, commits, *options, warn=notes.append) if commits else []:
        commit = _short(each.id)
        rows.append((commit, COMMIT, 0))
        if len(each.paths) <= MAX_PATHS:
            words = dict.fromkeys(question_terms(each.subject[:MAX_SUBJECT_CHARS]))
            rows += [(commit, TERM, hashed(word)) for word in words]
            rows += [(commit, PATH, hashed(path)) for path in each.paths]
            rows += [(commit, FILE_NAME, hashed(path.rpartition("/")[2])) for path in each.paths]
    return np.array(rows, ROW)


def _updated(origin: Origin, head: str, known: NDArray[np.void], notes: list[str]) -> NDArray[np.void]:
    # A first commit adds everything, and so does the oldest of a shallow clone.
    listed = git(
        origin.repository, "rev-list", "--no-merges", "--min-parents=1", f"-{MAX_COMMITS}", head, "--"
    )
    commits = listed.decode().split()
    ids = np.array([*map(_short, commits)], np.uint64)
    unseen = [commit for commit, seen in zip(commits, np.isin(ids, known["commit"]), strict=True) if not seen]
    rows = np.concatenate([known[np.isin(known["commit"], ids)], _rows(origin, unseen, notes)])
    by_id = np.argsort(ids)
    ages = by_id[np.searchsorted(ids[by_id], rows["commit"])]
    return rows[np.argsort(ages, kind="stable")]


class HistoryReader:
    """Reads the history of `commit`, or else of what HEAD is at the time. A folder outside git has none."""

    def __init__(self, root: Path, commit: str | None, origin: Origin | None) -> None:
        self._origin, self._commit, self._is_repository = (
            origin or Origin(root),
            commit,
            bool(origin or commit),
        )
        self._last: tuple[History, dict[bytes, Stat | None]] = NO_HISTORY, {}

    def current(self, store: Store, notes: list[str]) -> History:
        history, watched = self._last
        if watched and [*map(stat_of, watched)] == [*watched.values()]:
            return history
        state, watched = self._state()
        if state != history.state:
            stored_state, data = store.history() if state else ("", b"")
            rows = np.frombuffer(data, ROW)
            if state != stored_state:
                rows = _updated(self._origin, state.partition(" ")[0], rows, notes)
                store.keep_history(state, rows.tobytes())
            history = History(state, rows)
        self._last = history, watched
        return history

    def _state(self) -> tuple[str, dict[bytes, Stat | None]]:
        """Return the commit with the depth of the clone, and the stats of the files that would show a change."""
        folder = self._origin.repository
        if not (self._is_repository or work_tree(folder)):
            return "", {}
        asked = [
            part for name in ("shallow", "HEAD", "packed-refs", "reftable") for part in ("--git-path", name)
        ]
        files = git(folder, "rev-parse", *asked, "--git-common-dir").splitlines()
        shallow, head, *others, common = (os.path.join(os.fsencode(folder), file) for file in files)
        watched = {file: stat_of(file) for file in (shallow, head, *others)}
        branch = os.path.join(common, Path(os.fsdecode(head)).read_bytes().removeprefix(b"ref: ").strip())
        watched[branch] = stat_of(branch)
        is_settled = all(map(settled, watched.values()))
        commit = (
            self._commit or git(folder, "rev-parse", "-q", "--verify", "HEAD", ok=(0, 1)).decode().strip()
        )
        return commit and f"{commit} {watched[shallow]}", watched if is_settled else {}
