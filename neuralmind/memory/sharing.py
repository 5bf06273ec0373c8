"""A repository's shared store of memories. The user's other stores are merged into it, and unconfirmed ones are not."""

from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from neuralmind.errors import InputError, NeuralMindError
from neuralmind.memory import changes
from neuralmind.memory.exchange.merging import merge
from neuralmind.memory.ids import without_suffix
from neuralmind.memory.places import BUSY_SECONDS, MEMORIES, Place
from neuralmind.memory.record import Contents, is_id, text_digest
from neuralmind.memory.store import Rows, Store, empty_store, reporting
from neuralmind.util.locking import locked

# A stray notes in its own file which ids were merged. One of those that it lacks later was forgotten there,
# whereas a stray that was deleted and begun again has lost the note too.
_MERGED = "CREATE TABLE IF NOT EXISTS merged (id TEXT PRIMARY KEY) WITHOUT ROWID"


def _unknown_to(rows: Rows, contents: Contents) -> Contents:
    memories, traces = contents
    new = [each for each in memories if not ((ours := rows.get(each.id)) and ours.text == each.text)]
    own = {without_suffix(id) for (id,) in rows.db.execute("SELECT id FROM memories")}
    return Contents(new, [trace for trace in traces if without_suffix(trace.id) not in own])


class SharedStore:
    def __init__(self, root: Path, repository: Path | None = None) -> None:
        self.place = Place(root, MEMORIES, repository)
        self._store = Store(self.place.file)
        self._said: list[str] = []  # of merges that the user has not been told about

    @contextmanager
    def reading(self, *, whole: bool = False, unconfirmed: bool = False) -> Iterator[Rows]:
        """Open the store for reading.

        With `unconfirmed`, those stores are merged into a copy, so the user can look at them.
        """
        extra = []
        if strays := self.place.strays():
            try:
                with self.writing():
                    pass
            except NeuralMindError:  # on a full or read-only disk
                extra = [stray.file for stray in strays]
                self.place.notes.append(f"{self.place.file}: can't be written, so nothing is merged yet.")
        others = self.place.unconfirmed() if unconfirmed else []
        with self._own(whole=whole, copy=bool(extra or others)) as rows:
            for file in [*extra, *others]:
                self._merge(rows, file, only_new=file in others)
                rows.revise()
            yield rows

    @contextmanager
    def writing(self) -> Iterator[Rows]:
        store = self._current()
        # SQLite's own waiting is unfair, and can starve one of several busy writers.
        with reporting(store.file), locked(self.place.create_folder(), BUSY_SECONDS):
            if self.place.is_unconfirmed():
                self._contents(store.file)  # one that is damaged, or from a newer release, stays where it is
            self.place.make_way()
            for stray in self.place.strays():
                with store.writing() as rows:
                    merged = self._merge(rows, stray.file)
                if merged is not None:
                    self._mark(stray.file, merged)
                    self.place.merged(stray)
                    self._erase_copies([stray.file])
            with store.writing() as rows:
                yield rows
            if rows.erased:
                self._erase_copies(self.place.other_stores())

    def unconfirmed_ids(self) -> list[str]:
        """Return the ids of the memories that only unconfirmed stores hold."""
        if not self.place.unconfirmed():
            return []
        with self.reading() as own:
            known = {id for (id,) in own.db.execute("SELECT id FROM memories")}
        with self.reading(unconfirmed=True) as every:
            return [
                id for (id,) in every.db.execute("SELECT id FROM memories ORDER BY number") if id not in known
            ]

    def take_unconfirmed(self, rows: Rows, ids: Collection[str]) -> None:
        """Copy the memories with these ids from unconfirmed stores into the user's own, and nothing else."""
        if wanted := {id for id in ids if is_id(id) and not rows.knows(id)}:
            for file in self.place.unconfirmed():
                named = [memory for memory in self._contents(file).memories if memory.id in wanted]
                merge(rows, Contents(named, []), local=True)

    def confirm(self) -> None:
        for file in self.place.unconfirmed():
            self._contents(file)
            self.place.confirm(file)

    def take_notes(self) -> list[str]:
        said, self._said = self._said, []
        return [*dict.fromkeys([*self.place.notes, *said])]

    def _current(self) -> Store:
        if self._store.file != (file := self.place.file):
            self._store = Store(file)
        return self._store

    def _own(self, *, whole: bool, copy: bool) -> AbstractContextManager[Rows]:
        if self.place.is_unconfirmed():
            return empty_store()
        return self._current().copy() if copy else self._current().reading(whole=whole)

    @staticmethod
    def _contents(file: Path) -> Contents:
        with Store(file).copy() as rows:
            return rows.contents()

    def _merge(self, rows: Rows, file: Path, *, only_new: bool = False) -> list[str] | None:
        """Merge a store into `rows`, and return the ids that both now have.

        With `only_new`, it can add memories but not change or forget those in `rows`. A store that can't be merged
        is reported, and tried again next time.
        """
        try:
            with Store(file).copy() as theirs:
                contents = theirs.contents()
                theirs.db.execute(_MERGED)
                gone = theirs.db.execute("SELECT id FROM merged EXCEPT SELECT id FROM memories").fetchall()
        except NeuralMindError as error:
            if file == self.place.file:
                raise
            self.place.notes.append(str(error))
            return None
        if only_new:
            contents, gone = _unknown_to(rows, contents), []
        rows.db.execute("SAVEPOINT stray")
        try:
            merged = merge(rows, contents, local=True)
        except InputError as error:
            rows.db.execute("ROLLBACK TO stray")
            self.place.notes.append(f"{file}: is not merged, and was left as it is. {error}")
            return None
        successors = {memory.superseded_by for memory in contents.memories}
        for (id,) in gone:
            if memory := rows.get(id):
                # The memory may have been approved in the other store first. Then what it replaced stays retired.
                changes.forget(rows, replace(memory, quarantined="") if id in successors else memory)
        self._said += [f"{file}: {each.about_clash}" for each in merged.retired if each.clash]
        if merged.passed_over:
            self._said.append(
                f"{file}: {merged.passed_over:,} that were forgotten here are erased there too."
            )
        return [
            theirs.id
            for theirs in contents.memories
            if (ours := rows.get(theirs.id)) and ours.text == theirs.text
        ]

    def _mark(self, file: Path, ids: list[str]) -> None:
        # In a file that can't be written, nothing can be forgotten either.
        with suppress(NeuralMindError), Store(file).editing() as rows:
            rows.db.execute(_MERGED)
            rows.db.executemany("INSERT OR IGNORE INTO merged VALUES (?)", [(id,) for id in ids])

    def _erase_copies(self, files: list[Path]) -> None:
        with self._store.reading() as rows:
            forgotten = {(without_suffix(trace.id), trace.digest) for trace in rows.traces("1")}
        for file in files if forgotten else []:
            try:
                with Store(file).editing() as rows:
                    for id, text in rows.db.execute("SELECT id, text FROM memories").fetchall():
                        if {(without_suffix(id), digest) for digest in ("", text_digest(text))} & forgotten:
                            rows.delete(id)
                            rows.revise()
            except NeuralMindError as error:
                self.place.notes.append(f"What was forgotten may still be in {error}")
