"""Where memories and synapses are kept, and the stores that a worktree holds from before they were shared."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from neuralmind.errors import NeuralMindError
from neuralmind.index.checkouts import common_dir, is_tracked, worktrees
from neuralmind.index.reading import read_file
from neuralmind.index.state import STATE_FOLDER, own_folder, rewrite, signature, state_dir
from neuralmind.index.watching import settled, stat_of

MEMORIES, SYNAPSES = "memory.db", "synapses.db"
SHARED_FOLDER = "neuralmind"
_LEDGER_BYTES = 1_000_000


class Stray(NamedTuple):
    """A worktree's own store, with changes that the shared one lacks."""

    file: Path
    signature: str  # from before it is read, so that a write meanwhile is seen next time
    memo: object  # what was noted when it was last merged


class Place:
    """One store's place. It is looked up on each use, since a folder can enter or leave git at any time."""

    def __init__(self, root: Path, name: str) -> None:
        self.root, self._name = root, name
        self.notes: list[str] = []  # on the strays that were last left out

    @property
    def file(self) -> Path:
        common = common_dir(self.root)
        return (common / SHARED_FOLDER if common else self.root / STATE_FOLDER) / self._name

    def exists(self) -> bool:
        return os.path.lexists(self.file) or bool(self._in_worktrees())

    def create_folder(self) -> Path:
        return own_folder(self.file.parent) if common_dir(self.root) else state_dir(self.root)

    def own_stores(self) -> list[Path]:
        """The worktrees' stores that were made on this machine."""
        return [file for file in self._in_worktrees() if not self._refusal(file)]

    def strays(self) -> list[Stray]:
        self.notes, found = [], []
        files = self._in_worktrees()
        ledger = self._ledger() if files else {}
        for file in files:
            was, memo = ledger.get(str(file), ("", None))
            now = signature(file) if file.is_file() and settled(stat_of(os.fsencode(file))) else "unsure"
            if now == was != "unsure":
                continue
            if refusal := self._refusal(file):
                self.notes.append(f"{file}: is not used, because {refusal}.")
            else:
                found.append(Stray(file, now, memo))
        return found

    def merged(self, stray: Stray, memo: object = None) -> None:
        """To call once what it held is safe on disk, so that a kill at any moment loses nothing."""
        ledger = self._ledger() | {str(stray.file): (stray.signature, memo)}
        rewrite(self._ledger_file, json.dumps(ledger).encode())

    def forget_merges(self) -> None:
        """For a store that is about to be made: it holds nothing of any stray."""
        self._ledger_file.unlink(missing_ok=True)

    def _in_worktrees(self) -> list[Path]:
        tops = worktrees(self.root) if common_dir(self.root) else []
        return [file for top in tops if os.path.lexists(file := top / STATE_FOLDER / self._name)]

    def _refusal(self, file: Path) -> str:
        if file.is_symlink() or file.parent.is_symlink() or not file.is_file():
            return "it is a symbolic link, or not a regular file"
        try:
            tracked = is_tracked(file.parents[1], f"{STATE_FOLDER}/{self._name}")
        except NeuralMindError as error:
            return f"git can't say whether it came with the clone ({error})"
        return "git tracks it, so it came with the clone" * tracked

    @property
    def _ledger_file(self) -> Path:
        return self.file.with_suffix(".merged")

    def _ledger(self) -> dict[str, tuple[str, object]]:
        """Only a saving: to merge a stray twice does no harm."""
        with suppress(ValueError, TypeError, AttributeError):
            if os.path.lexists(self.file):
                entries = json.loads(read_file(self._ledger_file, _LEDGER_BYTES))
                return {file: (was, memo) for file, (was, memo) in entries.items()}
        return {}
