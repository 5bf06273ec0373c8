"""A project's memories: what the command line, the hooks, the MCP tools and the benchmarks all call.

Imports wait until they are needed, so a project with no memories loads neither numpy nor the model.
"""

from __future__ import annotations

import builtins
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from neuralmind.errors import InputError
from neuralmind.memory import changes, payload
from neuralmind.memory.exchange import merging, transfer
from neuralmind.memory.exchange.clocks import clock_of
from neuralmind.memory.parts import Parts
from neuralmind.memory.payload import Count, Recall
from neuralmind.memory.record import (
    DEFAULT_NAMESPACE,
    MAX_COUNT,
    Contents,
    Memory,
    check_name,
    moment_of,
    timestamp,
)
from neuralmind.memory.sharing import SharedStore
from neuralmind.memory.store import Rows

if TYPE_CHECKING:
    from neuralmind.memory import collection
    from neuralmind.models.minilm import Encoder

DEFAULT_BUDGET = 800
MAX_QUESTION_CHARS = 20_000  # of a longer one, its two ends are read
UNCONFIRMED = (
    "{}: was not written here, or not by this release, so its memories are held back from agents. Read them with "
    "`neuralmind memory list`. If they are yours, run `neuralmind memory trust`; if not, delete the file."
)


class Memories:
    def __init__(
        self,
        root: Path | str = ".",
        parts: Parts | None = None,
        *,
        encoder: Encoder | None = None,
        repository: Path | None = None,
        downloads: bool = True,
    ) -> None:
        """Nothing is read or written until a method needs it. `repository` is a checkout whose store to use.

        Without `downloads`, no vocabulary is fetched to count tokens.
        """
        self.parts = parts or Parts()
        self.root = Path(root).resolve()
        self._store = SharedStore(self.root, repository)
        self._given_encoder, self._downloads = encoder, downloads
        self._missing: list[str] = []
        self._batch: Rows | None = None
        self._warm: tuple[object, collection.Collection] | None = None

    def exists(self) -> bool:
        return self._store.place.exists()

    @property
    def file(self) -> Path:
        """Where the store is, or will be."""
        return self._store.place.file

    @property
    def notes(self) -> tuple[str, ...]:
        """What the user should know about the last call."""
        held = [UNCONFIRMED.format(file) for file in self._store.place.unconfirmed()]
        return (*self._store.take_notes(), *held, *self._missing)

    def add(
        self,
        text: str,
        *,
        namespace: str = DEFAULT_NAMESPACE,
        pin: bool = False,
        skill: str = "",
        description: str = "",
        supersedes: str = "",
        links: Sequence[str] = (),
        conversation: str = "",
        time: datetime | str | None = None,
        source: str = "user",
    ) -> Memory:
        """`source` is "user", "agent", whose text is screened, or "untrusted", which is always quarantined."""
        if source == "agent":
            from neuralmind.index.redact.redact import redact

            text = redact(text, code=True)
        moment = moment_of(time)
        about = (namespace, timestamp(moment), source, pin, skill, description, conversation)
        draft = Memory("", text, *about, tuple(links), clock=clock_of(moment))
        with self._writing(naming=[supersedes, *links] if source == "user" else []) as rows:
            return changes.add(rows, draft, supersedes)

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Make all the changes in the block one transaction, which is kept only if the block succeeds.

        Use one thread.
        """
        with self._writing() as rows:
            outer, self._batch = self._batch, rows
            try:
                yield
            finally:
                self._batch = outer

    def recall(
        self,
        question: str,
        budget: int = DEFAULT_BUDGET,
        *,
        namespace: str = DEFAULT_NAMESPACE,
        limit: int | None = None,
        unverified: bool = False,
        exclude: Collection[str] = (),
    ) -> Recall:
        """The memories that fit `question`, in at most `budget` tokens. `unverified` adds those in quarantine."""
        if not question.strip():
            raise InputError("The question is empty. Say what you want to recall.")
        _check_count("budget", budget)
        _check_count("limit", 1 if limit is None else limit)
        check_name("namespace", namespace)
        with self._reading() as rows:
            if not rows.db.execute("SELECT 1 FROM memories WHERE namespace = ?", (namespace,)).fetchone():
                return self._noted(Recall())
        if len(question) > MAX_QUESTION_CHARS:
            question = f"{question[: MAX_QUESTION_CHARS // 2]}\n{question[-MAX_QUESTION_CHARS // 2 :]}"
        ranked = self._ranked(question, namespace, unverified)
        wanted = (memory for memory in ranked if memory.id not in exclude)
        return self._noted(payload.pack(wanted, budget, self._count, limit))

    def startup(self, budget: int = DEFAULT_BUDGET, *, namespace: str = DEFAULT_NAMESPACE) -> Recall:
        """What a session starts with: pinned memories, and the index of skills."""
        _check_count("budget", budget)
        check_name("namespace", namespace)
        trusted = "namespace = ? AND superseded_by = '' AND quarantined = ''"
        with self._reading() as rows:
            found = rows.where(f"{trusted} AND (pinned OR skill > '')", namespace)
        found.sort(key=lambda memory: (memory.clock, memory.id))
        pinned, skills = [m for m in found if m.pinned], [m for m in found if not m.pinned]
        return self._noted(payload.startup(pinned, skills, budget, self._count) if found else Recall())

    def list(
        self, namespace: str | None = DEFAULT_NAMESPACE, *, retired: bool = False
    ) -> builtins.list[Memory]:
        """List memories in the order that they were stored, with those in quarantine. None lists every namespace."""
        if namespace is not None:
            check_name("namespace", namespace)
        with self._reading(whole=True, unconfirmed=True) as rows:
            return rows.where(
                "(?1 IS NULL OR namespace = ?1) AND (?2 OR superseded_by = '')", namespace, retired
            )

    def get(self, id: str, namespace: str | None = None) -> Memory:
        """Ids are unique in the store. With `namespace`, one from any other is refused."""
        with self._reading(unconfirmed=True) as rows:
            return changes.find(rows, id, namespace)

    def forget(self, id: str, namespace: str | None = None) -> Memory:
        with self._writing(naming=[id]) as rows:
            memory = changes.find(rows, id, namespace)
            changes.forget(rows, memory)
        _erase_vectors([memory])
        return memory

    def approve(self, id: str, namespace: str | None = None) -> Memory:
        with self._writing(naming=[id]) as rows:
            return changes.approve(rows, changes.find(rows, id, namespace))

    def unconfirmed(self) -> builtins.list[str]:
        """The ids of the memories that no agent gets, because their store is not known to be the user's."""
        return self._store.unconfirmed_ids()

    def trust(self) -> builtins.list[str]:
        """Say that the unconfirmed stores are the user's own. Gives the ids of the memories that this releases."""
        ids = self.unconfirmed()
        self._store.confirm()
        return ids

    def helped(self, ids: Iterable[str]) -> None:
        """Count one more use of each memory. If any id is unknown, none is counted."""
        with self._writing() as rows:
            for memory in [changes.find(rows, id) for id in dict.fromkeys(ids)]:
                rows.update(memory.id, helped=min(memory.helped + 1, MAX_COUNT))

    def contents(self, namespace: str | None = None) -> Contents:
        """Every version of every memory and the traces of forgotten ones, or those in one namespace."""
        if namespace is not None:
            check_name("namespace", namespace)
        with self._reading(whole=True, unconfirmed=True) as rows:
            return rows.contents(namespace)

    def export(self, namespace: str | None = None) -> str:
        """The contents, as JSON."""
        return transfer.dump(self.contents(namespace))

    def take_in(self, exported: bytes | str, name: str = "the export") -> merging.Merged:
        """Import an export, and return all that it changed. If anything is wrong with it, nothing changes."""
        try:
            contents = transfer.load(exported)
            with self._writing() as rows:
                merged = merging.merge(rows, contents)
        except InputError as error:
            raise InputError(f"{name}: {error} Nothing was imported.") from None
        _erase_vectors(merged.removed)
        return merged

    def merge(self, exported: bytes | str, name: str = "the export") -> builtins.list[Memory]:
        """As `take_in`, but it gives only the memories that were added."""
        return self.take_in(exported, name).added

    def _ranked(self, question: str, namespace: str, unverified: bool) -> builtins.list[Memory]:
        from neuralmind.memory.collection import SCANNED, SCANNED_WITHOUT_MODEL, Collection
        from neuralmind.memory.ranking import rank

        def current(rows: Rows) -> Collection:
            key, warm = (rows.revision(), namespace, unverified), self._warm
            if not warm or warm[0] != key:
                warm = (
                    key,
                    Collection(
                        rows, namespace, unverified, SCANNED if self.parts.model else SCANNED_WITHOUT_MODEL
                    ),
                )
                self._warm = None if self._batch else warm
            return warm[1]

        embed = self._embed
        with self._reading() as rows:
            among = current(rows)
            if not embed or among.embedded is not None:
                return rank(rows, among, question, self.parts, embed)
            texts = among.scanned_texts(rows)
        # This can take minutes after a large import, and no writer could finish while a read was open.
        among.embedded = embed(texts)
        with self._reading() as rows:
            return rank(rows, current(rows), question, self.parts, embed)

    def _reading(self, *, whole: bool = False, unconfirmed: bool = False) -> AbstractContextManager[Rows]:
        return (
            nullcontext(self._batch)
            if self._batch
            else self._store.reading(whole=whole, unconfirmed=unconfirmed)
        )

    @contextmanager
    def _writing(self, naming: Sequence[str] = ()) -> Iterator[Rows]:
        """Open a write transaction. `naming` are ids that the user has given, which may be of unconfirmed memories."""
        if self._batch:
            self._warm = None
        with nullcontext(self._batch) if self._batch else self._store.writing() as rows:
            self._store.take_unconfirmed(rows, naming)
            yield rows

    @cached_property
    def _embed(self) -> collection.Embed | None:
        if not self.parts.vectors:
            return None
        if not self.parts.model:
            from neuralmind.index import static_embeddings

            return static_embeddings.load().embed
        from neuralmind.models.minilm import Encoder
        from neuralmind.models.registry import AssetUnavailable

        try:
            return (self._given_encoder or Encoder()).embed
        except AssetUnavailable as error:
            if not self.parts.keywords:
                raise
            self._missing.append(f"This recall is by keywords only: {error}")
            return None

    @cached_property
    def _count(self) -> Count:
        from neuralmind.models.registry import AssetUnavailable
        from neuralmind.models.token_counter import TokenCounter

        try:
            return TokenCounter(None if self._downloads else ())
        except AssetUnavailable as error:
            self._missing.append(
                f"The budget and the count are in bytes, which is stricter than tokens: {error}"
            )
            return lambda text: len(text.encode())

    def _noted(self, recall: Recall) -> Recall:
        return replace(recall, notes=(*recall.notes, *self.notes))


def _erase_vectors(memories: Sequence[Memory]) -> None:
    """Erase these memories' embeddings from the cache, since a vector gives away much of its text."""
    if memories:
        from neuralmind.models.minilm import erase_vectors

        erase_vectors([memory.searched for memory in memories])


def _check_count(what: str, value: int) -> None:
    if type(value) is not int or value < 1:
        raise InputError(f"The {what} is {value!r}. Give a whole number from 1 up.")
