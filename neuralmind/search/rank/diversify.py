"""Taking the best of a ranked list, without letting one file fill it."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from neuralmind.search.query.parser import Question
from neuralmind.search.types import MAX_HITS, QUESTION_FILES, REPORT_FILES, Candidate

HITS_PER_FILE = 5


class Quota(NamedTuple):
    units: int
    per_file: int
    files: int  # the fewest, if that many have a candidate

    def at_least(self, units: int) -> "Quota":
        return self._replace(units=max(self.units, units))


def diversify(files: Sequence[Hashable], quota: Quota) -> list[int]:
    wanted_files = min(quota.files, len(set(files)))
    taken: dict[Hashable, int] = {}
    chosen: list[int] = []
    for i, file in enumerate(files):
        room_to_repeat = quota.units - len(chosen) > wanted_files - len(taken)
        if file not in taken or (taken[file] < quota.per_file and room_to_repeat):
            taken[file] = taken.get(file, 0) + 1
            chosen.append(i)
            if len(chosen) == quota.units:
                break
    return chosen


def choose_hits(ranked: Sequence[Candidate], question: Question, per_file: int, limit: int) -> list[int]:
    """Return the indexes of the best `limit` candidates, spread over enough files.

    A small limit only shortens the list.
    """
    quota = Quota(max(limit, MAX_HITS), per_file, REPORT_FILES if question.report else QUESTION_FILES)
    return diversify([each.document.path for each in ranked], quota)[:limit]
