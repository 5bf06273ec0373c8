"""LoCoMo (Maharana et al.; CC BY-NC 4.0).

Only the turns are read, with the captions of their images. The file's observations and summaries were
written from the answers' evidence, and an image's search `query` was never said, so neither is used.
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

# The file's first three. Recall's weights are fitted on these, and nothing is reported from them.
DEV = ("conv-26", "conv-30", "conv-41")
# The file gives numbers only; the names are inferred from the questions.
CATEGORIES = {1: "multi-hop", 2: "temporal", 3: "open-domain", 4: "single-hop", 5: "adversarial"}

# A few rows hold several ids in one string, or write one as "D:11:26" or "D30:05".
_TURN_ID = re.compile(r"D:?0*(\d+):0*(\d+)")


def read_locomo(path: Path) -> list[Haystack]:
    """A haystack for each conversation. Evidence that names no turn is dropped, which can leave none."""
    haystacks = []
    for number, sample in enumerate(read_list(path, "LoCoMo"), 1):
        with reading(path, "LoCoMo", number):
            name = text_of(sample["sample_id"])
            turns = _turns(name, sample["conversation"])
            known = {turn.id for turn in turns}
            questions = [_question(name, n, row, known) for n, row in enumerate(sample["qa"])]
            haystacks.append(Haystack(name, turns, questions, "dev" if name in DEV else "test"))
    return check_names(path, haystacks)


def _turns(name: str, conversation: Json) -> list[Turn]:
    sessions = sorted(int(found[1]) for key in conversation if (found := re.fullmatch(r"session_(\d+)", key)))
    turns = []
    for session in sessions:
        time = datetime.strptime(conversation[f"session_{session}_date_time"], "%I:%M %p on %d %B, %Y")
        for turn in conversation[f"session_{session}"]:
            image = f" [image: {turn['blip_caption']}]" if turn.get("blip_caption") else ""
            said = text_of(turn["text"]).strip() + image
            turns.append(
                Turn(f"{name}/{turn['dia_id']}", f"{name}/{session}", time.isoformat(), turn["speaker"], said)
            )
    return turns


def _question(name: str, number: int, row: Json, known: set[str]) -> Question:
    named = [f"{name}/D{session}:{turn}" for session, turn in _TURN_ID.findall(" ".join(row["evidence"]))]
    if (category := CATEGORIES.get(row["category"])) is None:
        raise ValueError(f"question {number} has the unknown category {row['category']!r}")
    unanswerable = category == "adversarial"
    return Question(
        f"{name}/{number}",
        text_of(row["question"]),
        category,
        text_of(row["adversarial_answer" if unanswerable else "answer"]),
        tuple(dict.fromkeys(turn for turn in named if turn in known)),
        unanswerable,
    )
