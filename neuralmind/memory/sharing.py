"""The one store of a repository's memories, kept up with the stores that its worktrees have of their own."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from neuralmind.errors import InputError, NeuralMindError
from neuralmind.index.state import locked
from neuralmind.memory import changes
from neuralmind.memory.merging import merge
from neuralmind.memory.places import MEMORIES, Place, Stray
from neuralmind.memory.record import Contents
from neuralmind.memory.store import Rows, Store, reporting

# A stray notes in its own file which ids were merged. One of those that it lacks later was forgotten there,
# whereas a stray that was deleted and begun again has lost the note too.
_MERGED = "CREATE TABLE IF NOT EXISTS merged (id TEXT PRIMARY KEY) WITHOUT ROWID"


class SharedStore:
    def __init__(self, root: Path) -> None:
        self.place = Place(root, MEMORIES)
        self._store = Store(self.place.file)
        self._said: list[str] = []  # of merges that the user has not been told about

    @contextmanager
    def reading(self, *, whole: bool = False) -> Iterator[Rows]:
        if strays := self.place.strays():
            try:
                with self.writing():
                    pass
            except NeuralMindError:
                # On a full or read-only disk, they are merged for this reading alone.
                with self._current().copy() as rows:
                    for stray in strays:
                        self._merge(rows, stray)
                    rows.revise()
                    self.place.notes.append(f"{self.place.file}: can't be written, so nothing is merged yet.")
                    yield rows
                return
        with self._current().reading(whole=whole) as rows:
            yield rows

    @contextmanager
    def writing(self) -> Iterator[Rows]:
        store = self._current()
        # SQLite's own waiting is unfair, and can starve one of several busy writers.
        with reporting(store.file), locked(self.place.create_folder()):
            if not store.exists():
                self.place.forget_merges()
            for stray in self.place.strays():
                with store.writing() as rows:
                    merged = self._merge(rows, stray)
                if merged is not None:
                    self._mark(stray.file, [memory.id for memory in merged.memories])
                    self.place.merged(stray)
                    self._erase_copies([stray.file])
            with store.writing() as rows:
                yield rows
            if rows.erased:
                self._erase_copies(self.place.own_stores())

    def take_notes(self) -> list[str]:
        said, self._said = self._said, []
        return [*dict.fromkeys([*self.place.notes, *said])]

    def _current(self) -> Store:
        if self._store.file != (file := self.place.file):
            self._store = Store(file)
        return self._store

    def _merge(self, rows: Rows, stray: Stray) -> Contents | None:
        """What it held. One that can't be merged costs a note, and is tried again next time."""
        try:
            with Store(stray.file).copy() as theirs:
                contents = theirs.contents()
                theirs.db.execute(_MERGED)
                gone = theirs.db.execute("SELECT id FROM merged EXCEPT SELECT id FROM memories").fetchall()
        except NeuralMindError as error:
            self.place.notes.append(str(error))
            return None
        rows.db.execute("SAVEPOINT stray")
        try:
            merged = merge(rows, contents, local=True)
        except InputError as error:
            rows.db.execute("ROLLBACK TO stray")
            self.place.notes.append(f"{stray.file}: is not merged, and was left as it is. {error}")
            return None
        successors = {memory.superseded_by for memory in contents.memories}
        for (id,) in gone:
            if memory := rows.get(id):
                # It may have been approved there first, and then what it retired stays retired.
                changes.forget(rows, replace(memory, quarantined="") if id in successors else memory)
        self._said += [f"{stray.file}: {each.about_clash}" for each in merged.retired if each.clash]
        if merged.passed_over:
            self._said.append(
                f"{stray.file}: {merged.passed_over:,} that were forgotten here are erased there too."
            )
        return contents

    def _mark(self, file: Path, ids: list[str]) -> None:
        # In a file that can't be written, nothing can be forgotten either.
        with suppress(NeuralMindError), Store(file).editing() as rows:
            rows.db.execute(_MERGED)
            rows.db.executemany("INSERT OR IGNORE INTO merged VALUES (?)", [(id,) for id in ids])

    def _erase_copies(self, files: list[Path]) -> None:
        with self._store.reading() as rows:
            forgotten = rows.traces("1")
        for file in files if forgotten else []:
            try:
                with Store(file).editing() as rows:
                    if any([rows.delete(trace.id) for trace in forgotten]):  # noqa: C419
                        rows.revise()
            except NeuralMindError as error:
                self.place.notes.append(f"What was forgotten may still be in {error}")
