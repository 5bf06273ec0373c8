"""Questions that ask who calls, implements or tests a name, answered from its references."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from neuralmind.index.lookup import definitions
from neuralmind.index.snapshot import Snapshot
from neuralmind.search.query.parser import Question

_WORTH = {"call": 1.0, "use": 0.85, "import": 0.3}
UNSURE = 0.5
TESTED = 0.4  # the question's other words say which of a name's tests is meant


@dataclass
class GraphMatches:
    units: dict[int, float] = field(default_factory=dict)  # how surely each is asked for, from 0 to 1
    lines: dict[int, list[int]] = field(default_factory=dict)


def related(snapshot: Snapshot, question: Question, in_scope: NDArray[np.bool_]) -> GraphMatches:
    found = GraphMatches()
    known = [parts for parts in question.subjects if definitions(snapshot, parts[-1:])] or question.subjects
    if not (question.relation and known):
        return found
    from neuralmind.graph.references import references  # few questions need it, and it is slow to import

    uses = references(snapshot, ".".join(known[0]))
    places = [(use.path, use.line, _WORTH[use.kind] * (1 if use.sure else UNSURE)) for use in uses.references]
    # Nobody who asks for a function's callers means its own recursion.
    places = [
        (path, line, worth)
        for path, line, worth in places
        if not any(own.path == path and own.start <= line <= own.end for own in uses.definitions)
    ]
    if question.relation == "implements":
        places = [(subtype.path, subtype.line, 1.0) for subtype in uses.implementers]
    if question.relation == "tests":
        is_test = snapshot.with_role("test")
        places = [
            (path, line, TESTED * worth) for path, line, worth in places if is_test[snapshot.numbers[path]]
        ]
    for path, line, worth in places:
        if in_scope[snapshot.numbers[path]] and (unit := snapshot.unit_at(path, line)) is not None:
            found.units[unit] = max(found.units.get(unit, 0.0), worth)
            found.lines.setdefault(unit, []).append(line)
    return found
