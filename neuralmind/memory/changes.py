"""Adding, approving, forgetting and merging, each inside the caller's transaction."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b

from neuralmind.errors import InputError
from neuralmind.memory.record import Memory, check, is_id
from neuralmind.memory.screening import suspicion
from neuralmind.memory.store import Rows

UNTRUSTED = "it was added as untrusted"


def find(rows: Rows, id: str, namespace: str | None = None) -> Memory:
    found = rows.get(id) if is_id(id) else None
    if found is None or namespace not in (None, found.namespace):
        where = f" in the namespace {namespace!r}" if namespace else ""
        raise InputError(
            f"No memory{where} has the id {id[:50]!r}. `neuralmind memory list --all` shows them."
        )
    return found


def add(rows: Rows, draft: Memory, supersedes: str = "") -> Memory:
    """Store a memory that has no id yet. A skill supersedes the one of its name."""
    check(draft)
    for link in draft.links:
        find(rows, link, draft.namespace)
    memory = replace(draft, id=_new_id(rows, draft), links=tuple(dict.fromkeys(draft.links)))
    lineages = {find(rows, supersedes, draft.namespace).lineage} if supersedes else set()
    if draft.skill:
        lineages |= {other.lineage for other in _named(rows, draft)}
    if len(lineages) > 1:
        raise InputError(
            f"Another memory is already the skill {draft.skill!r}. Supersede that one, or rename this."
        )
    if versions := rows.where("lineage = ?", lineages.pop()) if lineages else []:
        current = max(versions, key=lambda v: (not v.superseded_by, not v.quarantined, v.generation))
        memory = replace(
            memory,
            lineage=current.lineage,
            generation=max(version.generation for version in versions) + 1,
            pinned=draft.pinned or current.pinned,
            skill=draft.skill or current.skill,
            description=draft.description or current.description,
        )
    else:
        memory = replace(memory, lineage=memory.id)
    if memory.source != "user":
        memory = replace(
            memory, quarantined=UNTRUSTED if memory.source == "untrusted" else _suspicion(memory)
        )
    rows.insert(memory)
    if versions:
        _retire_older(rows, memory.lineage)
    return memory


def approve(rows: Rows, memory: Memory) -> Memory:
    rows.update(memory.id, quarantined="")
    _retire_older(rows, memory.lineage)
    return find(rows, memory.id)


def forget(rows: Rows, memory: Memory) -> None:
    """Erase one version. Those that it retired stay retired."""
    rows.delete(memory)
    for other in rows.where("instr(links, ?)", memory.id):
        rows.update(other.id, links=" ".join(link for link in other.links if link != memory.id))
    if memory.superseded_by:
        for older in rows.where("lineage = ? AND superseded_by = ?", memory.lineage, memory.id):
            rows.update(older.id, superseded_by=memory.superseded_by)


def merge(rows: Rows, memories: Sequence[Memory]) -> list[Memory]:
    """Store those that are new, and give them. A file can't vouch for itself, so each is screened."""
    added = []
    for memory in memories:
        if known := rows.get(memory.id):
            if (known.text, known.namespace) != (memory.text, memory.namespace):
                raise InputError(f"The id {memory.id} already belongs to a different memory.")
            continue
        if rows.where("lineage = ? AND namespace != ?", memory.lineage, memory.namespace):
            raise InputError(f"{memory.id} is a version of a memory in another namespace.")
        named = _named(rows, memory) if memory.skill and not memory.superseded_by else []
        if named and named[-1].lineage != memory.lineage:
            memory = replace(memory, lineage=named[-1].lineage, generation=named[-1].generation + 1)
        added.append(replace(memory, quarantined=memory.quarantined or _suspicion(memory)))
        rows.insert(added[-1])
    shared = "SELECT lineage FROM memories WHERE superseded_by = '' GROUP BY lineage HAVING count(*) > 1"
    for (lineage,) in rows.db.execute(shared).fetchall():
        _retire_older(rows, lineage)
    return added


def _named(rows: Rows, skill: Memory) -> list[Memory]:
    return rows.where("namespace = ? AND skill = ? AND superseded_by = ''", skill.namespace, skill.skill)


def _suspicion(memory: Memory) -> str:
    return suspicion(f"{memory.skill} {memory.description}") or suspicion(memory.text)


def _retire_older(rows: Rows, lineage: str) -> None:
    """The newest trusted version retires all before it. One in quarantine retires nothing."""
    standing = rows.where("lineage = ? AND superseded_by = ''", lineage)
    standing.sort(key=lambda version: (version.generation, version.time))
    while standing and standing[-1].quarantined:
        standing.pop()
    for older in standing[:-1]:
        rows.update(older.id, superseded_by=standing[-1].id)


def _new_id(rows: Rows, draft: Memory) -> str:
    """From the content, so the same memories get the same ids on every run."""
    salt = 0
    while True:
        digest = blake2b(f"{salt}\0{draft.namespace}\0{draft.time}\0{draft.text}".encode(), digest_size=4)
        id = f"m{digest.hexdigest()}"
        if not rows.db.execute("SELECT 1 FROM memories WHERE id = ?1 OR lineage = ?1", (id,)).fetchone():
            return id
        salt += rows.db.execute("SELECT max(number) FROM memories").fetchone()[0]
