"""One memory, and what makes it valid."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import blake2b
from typing import NamedTuple

from neuralmind.errors import InputError

DEFAULT_NAMESPACE = "default"
SOURCES = ("user", "agent", "untrusted")
MAX_TEXT_CHARS, MAX_NAME_CHARS, MAX_DESCRIPTION_CHARS = 100_000, 100, 300
MAX_COUNT = 10**9
SUMMARY_CHARS = 100
SECOND, MAX_CLOCK = 10**6, 10**18  # on a memory's clock

_ID = re.compile(r"[\w-]{1,40}", re.ASCII)
_SENTENCE_END = re.compile(r"(?<=[.!?:])\s")


@dataclass(frozen=True)
class Memory:
    id: str
    text: str
    namespace: str = DEFAULT_NAMESPACE
    time: str = ""  # ISO 8601, in UTC
    source: str = "user"
    pinned: bool = False
    skill: str = ""
    description: str = ""
    conversation: str = ""
    links: tuple[str, ...] = ()
    helped: int = 0
    quarantined: str = ""  # why, until it is approved
    # The versions of one memory share the first one's id as their lineage, and count up from 0.
    lineage: str = ""
    generation: int = 0
    superseded_by: str = ""
    clock: int = 0  # decides which of two rivals is newer

    @property
    def summary(self) -> str:
        """What the skill index says of it."""
        if self.description:
            return self.description
        first = _SENTENCE_END.split(self.text.strip().splitlines()[0].lstrip("# "), maxsplit=1)[0]
        return first if len(first) <= SUMMARY_CHARS else first[: SUMMARY_CHARS - 1] + "…"

    @property
    def searched(self) -> str:
        """Return the text that questions are matched against.

        For a skill with a description, that leaves out its body.
        """
        return f"{self.skill}: {self.description or self.text}" if self.skill else self.text


@dataclass(frozen=True)
class Trace:
    """What forgetting leaves of a memory: its place among its versions, and none of its words."""

    id: str
    namespace: str = DEFAULT_NAMESPACE
    lineage: str = ""
    generation: int = 0
    clock: int = 0
    skill: str = ""  # a digest of its name
    retires: bool = True  # the versions before it; one in quarantine doesn't
    digest: str = ""  # of its text, to tell it from another memory with its id

    def order(self) -> tuple[int, int, int, str]:
        """Return a key that sorts a memory's versions.

        Within a second, clocks made up for format 1 are not relied on.
        """
        return self.clock // SECOND, self.generation, self.clock, self.id


class Contents(NamedTuple):
    """All that a store, or its export, holds."""

    memories: Sequence[Memory]
    forgotten: Sequence[Trace]

    @property
    def ids(self) -> set[str]:
        return {memory.id for memory in self.memories} | {trace.id for trace in self.forgotten}


def name_digest(skill: str) -> str:
    return skill and blake2b(skill.encode(), digest_size=8).hexdigest()


def text_digest(text: str) -> str:
    """Return a hash of the text, short enough not to give the text away."""
    return blake2b(text.encode(), digest_size=4).hexdigest()


def trace_of(memory: Memory) -> Trace:
    place = (memory.lineage, memory.generation, memory.clock)
    return Trace(
        memory.id,
        memory.namespace,
        *place,
        name_digest(memory.skill),
        not memory.quarantined,
        text_digest(memory.text),
    )


def moment_of(when: datetime | str | None) -> datetime:
    """In UTC; now, if there is none. A time with no zone is taken to be in UTC."""
    try:
        moment = datetime.fromisoformat(when) if isinstance(when, str) else when or datetime.now(UTC)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise InputError(f"The time is {when!r}. Give one like 2026-03-01 or 2026-03-01T14:30:00Z.") from None


def timestamp(when: datetime | str | None) -> str:
    """ISO 8601 in UTC, to the second."""
    return moment_of(when).isoformat(timespec="seconds").replace("+00:00", "Z")


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def check_name(what: str, name: str, limit: int = MAX_NAME_CHARS) -> None:
    if not name or name != name.strip() or not name.isprintable() or len(name) > limit:
        raise InputError(
            f"The {what} is {name[: limit + 1]!r}. "
            f"Give one line of 1 to {limit} characters, with no space at either end."
        )


def check(memory: Memory) -> None:
    if not memory.text.strip():
        raise InputError("The memory is empty. Say what to remember.")
    if len(memory.text) > MAX_TEXT_CHARS:
        raise InputError(f"The memory is over {MAX_TEXT_CHARS:,} characters. Split it into several.")
    if re.search("[\0\ud800-\udfff]", memory.text):
        raise InputError("The memory holds bytes that are not text. Give it in UTF-8.")
    for what, name, limit in [
        ("skill's name", memory.skill, MAX_NAME_CHARS),
        ("conversation", memory.conversation, MAX_NAME_CHARS),
        ("description", memory.description, MAX_DESCRIPTION_CHARS),
        ("reason for quarantine", memory.quarantined, MAX_DESCRIPTION_CHARS),
    ]:
        if name:
            check_name(what, name, limit)
    if memory.description and not memory.skill:
        raise InputError("Only a skill has a description. Name the skill, or leave the description out.")
    if memory.source not in SOURCES:
        raise InputError(f"The source is {memory.source!r}. Choose from {', '.join(SOURCES)}.")
    check_trace(trace_of(memory))
    _check_ids(memory.superseded_by, *memory.links)
    _check_count(memory.helped)


def check_trace(trace: Trace) -> None:
    check_name("namespace", trace.namespace)
    _check_ids(trace.id, trace.lineage, trace.skill, trace.digest)
    _check_count(trace.generation)
    if abs(trace.clock) > MAX_CLOCK:
        raise InputError(f"Its clock is further than {MAX_CLOCK:,} from 0.")


def _check_ids(*names: str) -> None:
    for name in names:
        if name and not is_id(name):
            raise InputError(f"{name[:50]!r} is not a memory's id. `neuralmind memory list` shows them.")


def _check_count(count: int) -> None:
    if not 0 <= count <= MAX_COUNT:
        raise InputError(f"A count is outside 0 to {MAX_COUNT:,}.")
