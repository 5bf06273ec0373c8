"""Memories as the text that an agent is handed, under a token budget."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from neuralmind.memory.record import Memory
from neuralmind.util.encoding import printable

Count = Callable[[str], int]

CUT = " … [cut to fit the budget]"
LEAST_CUT_CHARS = 20
MAX_MISFITS = 8  # memories that were too long, after which the budget counts as spent
_LONGEST_TOKEN = 128  # characters


@dataclass(frozen=True)
class Recall:
    context: str = ""
    tokens: int = 0
    memories: tuple[Memory, ...] = ()  # those whose bodies are in the context, in its order
    notes: tuple[str, ...] = ()  # what the user should know


def entry(memory: Memory) -> str:
    """Format one memory. Later lines are indented, so its text can't pass for another entry or lose its label."""
    marks = [memory.id, memory.time[:10]]
    marks += (["UNVERIFIED"] if memory.quarantined else []) + (
        [f"skill {memory.skill}"] if memory.skill else []
    )
    body = "\n  ".join(printable(line) for line in memory.text.strip().splitlines())
    return f"[{', '.join(marks)}] {body}"


def pack(memories: Iterable[Memory], budget: int, count: Count, limit: int | None = None) -> Recall:
    """Whole memories, best first. Only the best is ever cut, and only if it alone is over the budget."""
    entries: list[str] = []
    shown: list[Memory] = []
    seen: set[str] = set()
    misfits = used = 0
    for memory in memories:
        if len(shown) == limit or misfits == MAX_MISFITS:
            break
        if memory.text in seen:
            continue
        line = entry(memory)
        # No token spans the line break and the bracket after it, so entries can be counted apart.
        if len(line) > budget * _LONGEST_TOKEN or used + count(line) > budget:
            misfits += 1
            if shown or not (cut := _cut(memory, budget, count)):
                continue
            memory, line = cut, entry(cut)
        used += count(line + "\n")
        seen.add(memory.text)
        entries.append(line)
        shown.append(memory)
    context = "\n".join(entries)
    notes = (
        [f"{shown[0].id} is longer than the budget, and was cut."]
        if shown and shown[0].text.endswith(CUT)
        else []
    )
    if misfits and not shown:
        notes.append(f"A memory fits the question, but not the budget of {budget:,} tokens.")
    return Recall(context, count(context), tuple(shown), tuple(notes))


def startup(pinned: Sequence[Memory], skills: Sequence[Memory], budget: int, count: Count) -> Recall:
    """Format the pinned memories in full, and then a line for each skill. The newest come first, and are kept first."""
    lines = [("Pinned memories of this project:", memory, entry(memory)) for memory in reversed(pinned)]
    heading = "Skills of this project (recalling one by name gives its steps):"
    lines += [(heading, skill, printable(f"- {skill.skill}: {skill.summary}")) for skill in reversed(skills)]

    def text(kept: list[tuple[str, Memory, str]], left_out: int) -> str:
        parts = dict.fromkeys(part for title, _, line in kept for part in (title, line))
        return "\n".join(
            [*parts, *([f"({left_out:,} more did not fit; recall finds them.)"] if left_out else [])]
        )

    kept, misfits = lines, 0
    if count(text(lines, 0)) > budget:
        kept = []
        for line in lines:
            if count(text([*kept, line], len(lines))) <= budget:
                kept.append(line)
            elif (misfits := misfits + 1) == MAX_MISFITS:
                break
    left_out = len(lines) - len(kept)
    context = text(kept, left_out)
    context = context if count(context) <= budget else ""
    notes = (
        [f"{left_out:,} pinned memories or skills are over the budget of {budget:,} tokens."]
        if left_out
        else []
    )
    bodies = tuple(memory for title, memory, _ in kept if title != heading)
    return Recall(context, count(context), bodies, tuple(notes))


def _cut(memory: Memory, budget: int, count: Count) -> Memory | None:
    """Shorten a memory to the longest start that fits, ending on a whole word if it can."""
    low, high, best = LEAST_CUT_CHARS, min(len(memory.text), budget * _LONGEST_TOKEN), None
    while low <= high:
        middle = (low + high) // 2
        start = re.sub(r"(?<=\S)\s+\S{0,30}$", "", memory.text[:middle])
        if count(entry(cut := replace(memory, text=start + CUT))) <= budget:
            low, best = middle + 1, cut
        else:
            high = middle - 1
    return best
