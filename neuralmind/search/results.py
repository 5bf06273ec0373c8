"""What a query gives back. Lines are 1-based and inclusive; paths are POSIX and relative to the root."""

from dataclasses import dataclass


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
