"""Decide which version of a memory is current.

That follows from the set of versions that a store knows, forgotten ones included, and never from the order in which
it learned of them. So stores that have exchanged their exports agree.
"""

from collections.abc import Iterable, Iterator

from neuralmind.memory.record import Memory, Trace, trace_of
from neuralmind.memory.store import Rows

Lineage = tuple[str, str]  # a namespace, and the id of a first version


def settle(rows: Rows, changed: Iterable[Lineage]) -> list[Memory]:
    """Bring `superseded_by` up to date for these lineages, and return the memories that are no longer current."""
    live: dict[str, Memory] = {}
    successors: dict[str, str] = {}
    skills: dict[tuple[str, str], list[Trace]] = {}
    for memories, forgotten in _related(rows, changed):
        live |= {memory.id: memory for memory in memories}
        versions = sorted([*map(trace_of, memories), *forgotten], key=Trace.order)
        successors |= _successors(versions, {m.id for m in memories if m.source != "untrusted"})
        # An export of version 1 names a forgotten successor, and has no trace of it.
        successors |= {memory.id: memory.superseded_by for memory in memories if lost_successor(rows, memory)}
        newest = next((version for version in reversed(versions) if version.retires), None)
        if newest and newest.skill and not successors[newest.id]:
            skills.setdefault((newest.namespace, newest.skill), []).append(newest)
    for rivals in skills.values():
        *older, newest = sorted(rivals, key=lambda skill: (skill.clock, skill.id))
        successors |= dict.fromkeys((skill.id for skill in older), newest.id)
    moved = [memory for memory in live.values() if memory.superseded_by != successors[memory.id]]
    for memory in moved:
        rows.update(memory.id, superseded_by=successors[memory.id])
    return [memory for memory in moved if not memory.superseded_by]


def lost_successor(rows: Rows, memory: Memory) -> bool:
    return bool(memory.superseded_by) and not rows.knows(memory.superseded_by)


def standing_for(rows: Rows, memory: Memory) -> Memory:
    """The newest memory that is left along its line of successors."""
    seen = {memory.id}
    while (successor := rows.get(memory.superseded_by)) and successor.id not in seen:
        memory = successor
        seen.add(memory.id)
    return memory


def _successors(versions: list[Trace], preferred: set[str]) -> dict[str, str]:
    """For each version, the next of the `preferred` that retires it, or else the last that does."""
    found, successor = {}, ""
    for version in reversed(versions):
        found[version.id] = successor
        if version.retires and (version.id in preferred or not successor):
            successor = version.id
    return found


def _related(rows: Rows, lineages: Iterable[Lineage]) -> Iterator[tuple[list[Memory], list[Trace]]]:
    """The versions of these lineages, and of all that have shared a skill's name with one."""
    pending = list(seen := set(lineages))
    names: set[tuple[str, str]] = set()
    while pending:
        lineage = pending.pop()
        memories = rows.where("lineage = ?2 AND +namespace = ?1", *lineage)
        forgotten = rows.traces("lineage = ?2 AND +namespace = ?1", *lineage)
        yield memories, forgotten
        for name in {(lineage[0], trace.skill) for trace in [*map(trace_of, memories), *forgotten]} - names:
            names.add(name)
            others = {(trace.namespace, trace.lineage) for trace in rows.named(*name)} - seen
            seen |= others
            pending += others
