"""What a query gives back. Lines are 1-based and inclusive; paths are POSIX and relative to the root."""

from dataclasses import dataclass, field
from typing import NamedTuple

from neuralmind.index.parse.document import Document, Unit


@dataclass(frozen=True)
class Span:
    path: str
    start: int
    end: int


@dataclass(frozen=True)
class Hit:
    path: str
    start: int
    end: int
    symbol: str  # empty for lines that belong to no definition or section


@dataclass(frozen=True)
class Gaps:
    """What could make an answer incomplete or wrong."""

    files: int  # that were not searched, and could matter
    reasons: dict[str, int]  # how many of those, for each reason
    encodings: dict[str, str]  # the encoding that was assumed for each file that is not in Unicode
    text: str  # all of that in a line or two, with the command that lists the files


@dataclass(frozen=True)
class Result:
    context: str
    tokens: int | None  # None only when the vocabulary can't be had; a note then says so
    hits: list[Hit]
    matched: bool = True  # False when the window says "no good match"
    quoted: tuple[Span, ...] = ()
    notes: tuple[str, ...] = ()
    gaps: Gaps | None = None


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
    idf: dict[str, float] = field(default_factory=dict)  # of the question's terms
    # The question asks for something new. Its name is bound to be absent, so the window quotes code anyway.
    is_feature_request: bool = False
