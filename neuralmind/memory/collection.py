"""One namespace's current memories as arrays, which a warm process keeps until the store changes."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from neuralmind.memory.record import Memory
from neuralmind.memory.store import Rows

Floats = NDArray[np.float64]
Places = NDArray[np.intp]
Embed = Callable[[Sequence[str]], NDArray[np.float32]]

# Vectors are compared for this many of the newest memories. Older ones need a word in common first.
SCANNED = 10_000
SCANNED_WITHOUT_MODEL = 500  # those vectors are not kept, so a hook makes them anew each time
REACH = 2  # neighbours on each side


class Collection:
    """The arrays. A memory's "place" is its index in them. Retired memories have no place."""

    def __init__(self, rows: Rows, namespace: str, unverified: bool, scanned: int = SCANNED) -> None:
        self.namespace = namespace
        found = rows.db.execute(
            "SELECT number, length, helped, conversation, substr(time, 1, 10) FROM memories "
            "WHERE namespace = ? AND superseded_by = '' AND (? OR quarantined = '') ORDER BY number",
            (namespace, unverified),
        ).fetchall()
        numbers, lengths, helped, conversations, days = zip(*found, strict=True) if found else [()] * 5
        self.size = len(found)
        try:
            self.numbers = np.array(numbers, np.intp)
            self.lengths, self.helped = (
                np.array(each, np.intp).astype(np.float64) for each in (lengths, helped)
            )
            self.days = np.array(days, "datetime64[D]")
        except (TypeError, ValueError) as error:
            raise sqlite3.DatabaseError("a row is malformed") from error
        # A memory outside any conversation counts as a conversation by itself.
        codes: dict[object, int] = {}
        self.conversation = np.array(
            [codes.setdefault(name or place, len(codes)) for place, name in enumerate(conversations)], np.intp
        )
        self.conversation_lengths = np.bincount(self.conversation, self.lengths).astype(np.float64)
        self.alone = np.bincount(self.conversation)[self.conversation] == 1
        self.neighbours = {step: self._neighbours(step) for step in range(-REACH, REACH + 1) if step}
        self.links = self._links(rows)
        self.scanned = np.arange(max(0, self.size - scanned), self.size)
        self._places = self._places_by_number(rows)
        self._read: dict[int, Memory] = {}
        self.embedded: NDArray[np.float32] | None = None  # of the scanned, once they are needed

    def postings(self, rows: Rows, term: str) -> tuple[Places, Floats]:
        """Return the places of the memories that hold a term, and how often each does."""
        query = (
            "SELECT group_concat(number), group_concat(count) FROM postings WHERE namespace = ? AND term = ?"
        )
        listed = rows.db.execute(query, (self.namespace, term)).fetchone()
        numbers, counts = (np.fromstring(text or "", np.intp, sep=",") for text in listed)
        places = self._places[np.minimum(numbers, len(self._places) - 1)]
        places, first = np.unique(places[::-1], return_index=True)  # the newest version that holds it counts
        return places[places >= 0], counts[::-1][first][places >= 0].astype(np.float64)

    def memories(self, rows: Rows, places: Places) -> list[Memory]:
        wanted = places.tolist()
        unread = sorted(set(wanted) - self._read.keys())
        self._read.update(zip(unread, rows.numbered(self.numbers[unread]), strict=True))
        return [self._read[place] for place in wanted]

    def scanned_texts(self, rows: Rows) -> list[str]:
        return [memory.searched for memory in self.memories(rows, self.scanned)]

    def _places_by_number(self, rows: Rows) -> Places:
        """Map each row number to a place, or to -1.

        A retired version maps to the current one, whose own text may say only what changed.
        """
        retired = rows.db.execute(
            "SELECT old.number, new.number FROM memories old JOIN memories new USING (lineage) "
            "WHERE old.namespace = ? AND old.superseded_by != '' AND old.quarantined = '' "
            "AND new.superseded_by = '' AND new.quarantined = ''",
            (self.namespace,),
        ).fetchall()
        old, new = np.array(retired, np.intp).reshape(-1, 2).T
        places = np.full(max(self.numbers.max(initial=0), old.max(initial=0)) + 2, -1)
        places[self.numbers] = np.arange(self.size)
        places[old] = places[new]
        return places

    def _neighbours(self, step: int) -> Places:
        """Return, for each memory, the place of the one `step` turns later in its conversation, or else its own."""
        order = np.argsort(self.conversation, kind="stable")
        at = np.arange(self.size) + step
        other = order[np.clip(at, 0, self.size - 1)]
        real = (at >= 0) & (at < self.size) & (self.conversation[other] == self.conversation[order])
        found = np.empty(self.size, np.intp)
        found[order] = np.where(real, other, order)
        return found

    def _links(self, rows: Rows) -> dict[int, list[int]]:
        """Return each memory's links, in both directions. A link follows a memory to its newest version."""
        pairs = [
            (memory.lineage, target.lineage)
            for memory in rows.where("namespace = ? AND links != ''", self.namespace)
            for target in map(rows.get, memory.links)
            if target and (not memory.quarantined or self._standing(rows, memory.id, "id"))
        ]
        links: dict[int, list[int]] = defaultdict(list)
        for pair in pairs:
            for one, other in (pair, pair[::-1]):
                for place in self._standing(rows, one, "lineage"):
                    links[place] += self._standing(rows, other, "lineage")
        return dict(links)

    def _standing(self, rows: Rows, value: str, column: str) -> list[int]:
        numbers = [
            row[0] for row in rows.db.execute(f"SELECT number FROM memories WHERE {column} = ?", (value,))
        ]
        places = np.searchsorted(self.numbers, numbers).tolist()
        return [
            p
            for p, number in zip(places, numbers, strict=True)
            if p < self.size and self.numbers[p] == number
        ]
