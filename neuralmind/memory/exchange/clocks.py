"""A memory's clock orders its versions. It is its time in microseconds, raised to follow all earlier versions."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from neuralmind.memory.record import SECOND, Memory, trace_of

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def clock_of(moment: datetime) -> int:
    return (moment - _EPOCH) // timedelta(microseconds=1)


def with_clocks(memories: Sequence[Memory]) -> list[Memory]:
    """Give clocks to memories of format version 1, oldest first, so that the same versions stay current."""
    found: dict[str, Memory] = {}
    latest: dict[tuple[str, object], int] = {}
    for memory in memories:
        clock = clock_of(datetime.fromisoformat(memory.time))
        run = (memory.namespace, memory.conversation or clock // SECOND)
        latest[run] = max(clock, latest.get(run, clock - 1) + 1)
        found[memory.id] = replace(memory, clock=latest[run])
    lineages: dict[tuple[str, str], list[Memory]] = {}
    for id, lineage in _final_lineages(found).items():
        lineages.setdefault((found[id].namespace, lineage), []).append(replace(found[id], lineage=lineage))
    for versions in lineages.values():
        versions.sort(key=lambda version: (not version.superseded_by, version.generation, version.clock))
        before = None
        for version in versions:
            if before and trace_of(version).order() < trace_of(before).order():
                generation = max(version.generation, before.generation + 1)
                version = replace(version, clock=before.clock + 1, generation=generation)
            found[version.id] = before = version
    return list(found.values())


def _final_lineages(memories: dict[str, Memory]) -> dict[str, str]:
    """Map each id to the lineage of its last successor. In format version 1, that could be another lineage."""
    found: dict[str, str] = {}
    for memory in memories.values():
        line = {memory.id: None}
        while memory.id not in found:
            successor = memories.get(memory.superseded_by)
            if not successor or successor.namespace != memory.namespace or successor.id in line:
                break
            memory = successor
            line[memory.id] = None
        found |= dict.fromkeys(line, found.get(memory.id, memory.lineage))
    return found
