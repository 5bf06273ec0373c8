"""Adding, approving and forgetting, each inside the caller's transaction."""

from dataclasses import replace

from neuralmind.errors import InputError
from neuralmind.memory.ids import new_id
from neuralmind.memory.record import MAX_CLOCK, SECOND, Memory, Trace, check, is_id, name_digest, trace_of
from neuralmind.memory.screening import suspicion
from neuralmind.memory.store import Rows
from neuralmind.memory.versions import settle, standing_for

UNTRUSTED = "it was added as untrusted"
PINNING = "only you can pin a memory, or replace a pinned one"


def find(rows: Rows, id: str, namespace: str | None = None) -> Memory:
    found = rows.get(id) if is_id(id) else None
    if found is None or namespace not in (None, found.namespace):
        where = f" in the namespace {namespace!r}" if namespace else ""
        raise InputError(
            f"No memory{where} has the id {id[:50]!r}. `neuralmind memory list --all` shows them."
        )
    return found


def add(rows: Rows, draft: Memory, supersedes: str = "") -> Memory:
    """Store a memory that has no id yet. A skill replaces any earlier skill of the same name."""
    check(draft)
    for link in draft.links:
        find(rows, link, draft.namespace)
    memory = replace(draft, id=new_id(rows, draft), links=tuple(dict.fromkeys(draft.links)))
    lineages = {standing_for(rows, find(rows, supersedes, draft.namespace)).lineage} if supersedes else set()
    if draft.skill:
        named = rows.where("namespace = ? AND skill = ? AND superseded_by = ''", draft.namespace, draft.skill)
        lineages |= {other.lineage for other in sorted(named, key=lambda other: not other.quarantined)[-1:]}
    if len(lineages) > 1:
        raise InputError(
            f"Another memory is already the skill {draft.skill!r}. Supersede that one, or rename this."
        )
    lineage = lineages.pop() if lineages else memory.id
    versions = rows.where("lineage = ?", lineage)
    earlier = [*map(trace_of, versions), *rows.traces("lineage = ?", lineage)]
    memory = replace(memory, lineage=lineage, generation=max((v.generation + 1 for v in earlier), default=0))
    if versions:
        current = max(versions, key=lambda v: (not v.superseded_by, not v.quarantined, trace_of(v).order()))
        memory = replace(
            memory,
            pinned=draft.pinned or current.pinned,
            skill=draft.skill or current.skill,
            description=draft.description or current.description,
        )
    earlier += rows.named(memory.namespace, name_digest(memory.skill))
    clock = max([_next_in_turn(rows, memory), *(version.clock + 1 for version in earlier)])
    memory = replace(
        memory, clock=clock, quarantined="" if memory.source == "user" else reason_to_hold(rows, memory)
    )
    rows.insert(memory)
    if earlier:
        settle(rows, [(memory.namespace, lineage)])
    return memory


def approve(rows: Rows, memory: Memory) -> Memory:
    rows.update(memory.id, quarantined="")
    settle(rows, [(memory.namespace, memory.lineage)])
    return find(rows, memory.id)


def forget(rows: Rows, memory: Memory) -> None:
    """Erase one version of a memory. The versions that it replaced stay retired."""
    erase(rows, trace_of(memory))
    settle(rows, [(memory.namespace, memory.lineage)])


def erase(rows: Rows, trace: Trace) -> None:
    """Erase a memory's text, and keep only its trace."""
    if not rows.traces("id = ?", trace.id):
        for other in rows.where("instr(links, ?)", trace.id):
            rows.update(other.id, links=" ".join(link for link in other.links if link != trace.id))
    rows.erased |= rows.delete(trace.id) is not None
    rows.leave(trace)


def reason_to_hold(rows: Rows, memory: Memory) -> str:
    """Return why a memory that the user didn't add here must wait for approval, or an empty string."""
    if memory.source == "untrusted":
        return UNTRUSTED
    if reason := suspicion(f"{memory.skill} {memory.description}") or suspicion(memory.text):
        return reason
    return PINNING if memory.source == "agent" and (memory.pinned or _rivals_a_pin(rows, memory)) else ""


def _rivals_a_pin(rows: Rows, memory: Memory) -> bool:
    standing_pin = "pinned AND superseded_by = '' AND id != ?1 AND clock <= ?2"
    rival = "lineage = ?3 OR namespace = ?4 AND skill = ?5 AND skill > ''"
    values = (memory.id, memory.clock, memory.lineage, memory.namespace, memory.skill)
    return bool(rows.where(f"({rival}) AND {standing_pin}", *values))


def _next_in_turn(rows: Rows, memory: Memory) -> int:
    """Return a clock that puts a memory after its conversation's earlier turns, or after others of the same second."""
    end = MAX_CLOCK if memory.conversation else (memory.clock // SECOND + 1) * SECOND
    query = "SELECT max(clock) FROM memories WHERE namespace = ? AND conversation = ? AND clock < ?"
    (last,) = rows.db.execute(query, (memory.namespace, memory.conversation, end)).fetchone()
    return memory.clock if last is None else max(memory.clock, int(last) + 1)
