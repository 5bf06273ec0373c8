"""Joining what another store holds into this one, inside the caller's transaction."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, field, replace
from typing import NamedTuple

from neuralmind.errors import InputError
from neuralmind.memory.changes import erase, find, reason_to_hold
from neuralmind.memory.ids import with_local_ids
from neuralmind.memory.record import Contents, Memory, Trace, trace_of
from neuralmind.memory.store import Rows
from neuralmind.memory.versions import Lineage, lost_successor, settle, standing_for


class Retired(NamedTuple):
    memory: Memory
    clash: bool  # its successor was written without knowledge of it

    @property
    def about_clash(self) -> str:
        what = f"the skill {self.memory.skill!r}" if self.memory.skill else "a memory"
        return (
            f"Two versions of {what} clash. The newer, {self.memory.superseded_by}, retires {self.memory.id}."
        )


@dataclass
class Merged:
    added: list[Memory] = field(default_factory=list)
    removed: list[Memory] = field(default_factory=list)  # because the other store had forgotten them
    retired: list[Retired] = field(default_factory=list)  # that stood here, or there, until now
    passed_over: int = 0  # because this store has forgotten them


def merge(rows: Rows, other: Contents, *, local: bool = False) -> Merged:
    """Merge another store's contents into this one. Each memory is screened, unless it comes from a `local` store."""
    merged, other = Merged(), with_local_ids(rows, other)
    changed: set[Lineage] = set()
    for trace in other.forgotten:
        merged.removed += _forget(rows, trace, changed)
    added, joined = [], []
    for memory in other.memories:
        if rows.traces("id = ?", memory.id):
            merged.passed_over += 1
        elif known := rows.get(memory.id):
            joined.append((known, memory))
        else:
            if rows.where("lineage = ? AND namespace != ?", memory.lineage, memory.namespace):
                raise InputError(f"{memory.id} is a version of a memory in another namespace.")
            held = memory.quarantined or ("" if local else reason_to_hold(rows, memory))
            rows.insert(replace(memory, quarantined=held, links=_remembered(rows, memory.links)))
            changed.add((memory.namespace, memory.lineage))
            added.append(memory.id)
    retired = []
    for known, memory in joined:
        if (both := _joined(rows, known, memory, local)) != known:
            rows.overwrite(both)
            changed |= {(known.namespace, known.lineage), (both.namespace, both.lineage)}
            retired += [both] if both.superseded_by and not known.superseded_by else []
    retired += settle(rows, changed)
    merged.added = [find(rows, id) for id in added]
    for id in sorted({memory.id for memory in retired}):
        if (now := find(rows, id)).superseded_by:
            merged.retired.append(Retired(now, _clashes(rows, now)))
    return merged


def _forget(rows: Rows, trace: Trace, changed: set[Lineage]) -> list[Memory]:
    known = rows.get(trace.id)
    removed = [known] if known else []
    traces = [trace, *rows.traces("id = ?", trace.id)]
    changed.update((each.namespace, each.lineage) for each in traces + [trace_of(m) for m in removed])
    erase(rows, max(traces, key=lambda each: (each.retires, astuple(each))))
    return removed


def _remembered(rows: Rows, links: Sequence[str]) -> tuple[str, ...]:
    return tuple(link for link in links if not rows.traces("id = ?", link))


def _joined(rows: Rows, known: Memory, other: Memory, local: bool) -> Memory:
    """Combine two stores' copies of one memory. Only its quarantine depends on which copy is the `known` one."""
    base = max(
        known,
        other,
        key=lambda m: (m.generation, m.lineage, m.pinned, m.skill, m.description, m.conversation, m.source),
    )
    # A memory that was written by hand with no time gets a later one at each import.
    first = min(known, other, key=lambda memory: (memory.time, -memory.clock))
    ours, theirs = known.links, _remembered(rows, other.links)
    if local:
        held = other.quarantined and known.quarantined
    else:
        reworded = (base.skill, base.description, base.pinned) != (
            known.skill,
            known.description,
            known.pinned,
        )
        held = known.quarantined or (reason_to_hold(rows, base) if reworded else "")
    lost = [memory.superseded_by for memory in (known, other) if lost_successor(rows, memory)]
    return replace(
        base,
        time=first.time,
        clock=first.clock,
        links=ours if ours == theirs else tuple(sorted({*ours, *theirs})),
        helped=max(known.helped, other.helped),
        quarantined=held,
        superseded_by=max(lost, default=known.superseded_by),
    )


def _clashes(rows: Rows, retired: Memory) -> bool:
    """Whether the merge retired a memory through a conflict:
    two skills of one name, or two successors of one memory.
    """
    twins = rows.where("lineage = ? AND generation = ?", retired.lineage, retired.generation)
    return standing_for(rows, retired).lineage != retired.lineage or len(twins) > 1
