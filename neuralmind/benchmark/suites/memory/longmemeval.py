"""LongMemEval-S (Wu et al.; MIT), for those who have the file.

Its evidence sessions have "answer" in their ids, and evidence turns a `has_answer` flag. So sessions are
renamed by their position, and the flag becomes the question's evidence and nothing else.
"""

import re
from datetime import datetime
from pathlib import Path

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.suites.memory.haystacks import (
    Haystack,
    Question,
    Turn,
    check_names,
    read_list,
    reading,
    text_of,
)


def read_longmemeval(path: Path) -> list[Haystack]:
    """A haystack for each question, with the turns of both roles."""
    haystacks = []
    for number, instance in enumerate(read_list(path, "LongMemEval"), 1):
        with reading(path, "LongMemEval", number):
            haystacks.append(_haystack(number, instance))
    return check_names(path, haystacks)


def _haystack(number: int, instance: Json) -> Haystack:
    name = text_of(instance["question_id"])
    if len(instance["haystack_dates"]) != len(instance["haystack_sessions"]):
        raise ValueError("haystack_dates and haystack_sessions differ in length")
    # By date, since evidence may have been placed last.
    dated = zip(map(_time, instance["haystack_dates"]), instance["haystack_sessions"], strict=True)
    turns, evidence = [], []
    for session, (time, spoken) in enumerate(sorted(dated, key=lambda pair: pair[0]), 1):
        for position, turn in enumerate(spoken, 1):
            id = f"{number}/{session}:{position}"
            turns.append(
                Turn(id, f"{number}/{session}", time, text_of(turn["role"]), text_of(turn["content"]))
            )
            if turn.get("has_answer"):
                evidence.append(id)
    question = Question(
        name,
        text_of(instance["question"]),
        text_of(instance["question_type"]),
        text_of(instance["answer"]),
        tuple(evidence),
        name.endswith("_abs"),
        text_of(instance["question_date"]),
    )
    return Haystack(name, turns, [question])


def _time(written: str) -> str:
    """From "2023/05/20 (Sat) 02:21"."""
    return datetime.fromisoformat(re.sub(r" \(\w+\)", "", written).replace("/", "-")).isoformat()
