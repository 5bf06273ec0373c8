"""What ranking hands to packing. A packer needs nothing else of the ranker."""

from dataclasses import dataclass, field
from typing import NamedTuple

from neuralmind.index.document import Document, Unit

MAX_HITS = 8
# The fewest files among the hits. A report is harder to place than a question, so its hits spread wider.
QUESTION_FILES, REPORT_FILES = 4, 5


class Candidate(NamedTuple):
    document: Document
    unit: Unit
    chance: float  # that it is the answer, if one of the candidates is
    focus: int  # the line that a frame or a pasted message points at, or 0
    marks: tuple[int, ...] = ()  # all such lines, where there are several


@dataclass
class Ranking:
    hits: list[Candidate] = field(default_factory=list)
    others: list[Candidate] = field(default_factory=list)
    matched: bool = False
    rarity: dict[str, float] = field(default_factory=dict)  # of the question's terms
    # The question asks for something new. Its name is bound to be absent, so the window quotes code anyway.
    is_feature_request: bool = False
