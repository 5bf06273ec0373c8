"""Memory ids, and what to do when two stores have given one id to different memories.

Ids in older stores are 32 bits long, and can collide. Each store keeps its own memory under such an id, and adds a
suffix to the id of the other store's.
"""

import re
from dataclasses import replace
from hashlib import blake2b

from neuralmind.errors import InputError
from neuralmind.memory.record import SECOND, Contents, Memory, Trace, text_digest, trace_of
from neuralmind.memory.store import Rows

_SHORT_ID = re.compile(r"(m[0-9a-f]{8})(?:-[0-9a-f]{8})?")


def new_id(rows: Rows, draft: Memory) -> str:
    """Derive an id from the memory's content, so that the same memories get the same ids on every run."""
    salt = 0
    while True:
        digest = blake2b(f"{salt}\0{draft.namespace}\0{draft.time}\0{draft.text}".encode(), digest_size=8)
        id = f"m{digest.hexdigest()}"
        if not any(read("id = ?1 OR lineage = ?1", id) for read in (rows.where, rows.traces)):
            return id
        salt += rows.db.execute("SELECT max(number) FROM memories").fetchone()[0] or 1


def without_suffix(id: str) -> str:
    return short[1] if (short := _SHORT_ID.fullmatch(id)) else id


def with_local_ids(rows: Rows, other: Contents) -> Contents:
    """Another store's contents, with each memory under the id that it has, or will have, in this one."""
    entries = [*map(trace_of, other.memories), *other.forgotten]
    renamed = {entry.id: id for entry in entries if (id := _local_id(rows, entry)) != entry.id}
    if not renamed:
        return other

    def here(id: str) -> str:
        return renamed.get(id, id)

    memories = [
        replace(
            m,
            id=here(m.id),
            lineage=here(m.lineage),
            links=(*map(here, m.links),),
            superseded_by=here(m.superseded_by),
        )
        for m in other.memories
    ]
    return Contents(memories, [replace(t, id=here(t.id), lineage=here(t.lineage)) for t in other.forgotten])


def _local_id(rows: Rows, entry: Trace) -> str:
    base = without_suffix(entry.id)
    can_collide = bool(_SHORT_ID.fullmatch(base))
    condition = "id = ?1 OR id BETWEEN ?1 || '-' AND ?1 || '.'" if can_collide else "id = ?1"
    known = [*map(trace_of, rows.where(condition, base)), *rows.traces(condition, base)]
    if same := [each.id for each in known if _is_same(each, entry, can_collide)]:
        return same[0]
    if all(each.id != entry.id for each in known):
        return entry.id
    if not can_collide:
        raise InputError(f"The id {entry.id} already belongs to a different memory.")
    return f"{base}-{text_digest(f'{entry.namespace} {entry.digest or entry.clock}')}"


def _is_same(one: Trace, other: Trace, can_collide: bool) -> bool:
    """Whether two records are the same memory.

    Before format version 3, a forgotten memory left no digest, so it is recognised by the second of its writing.
    """
    if one.namespace != other.namespace:
        return False
    if one.digest and other.digest:
        return one.digest == other.digest
    return not can_collide or one.clock // SECOND == other.clock // SECOND
