"""Conversations generated from a manifest, for the distractor benchmark of the default target."""

from datetime import timedelta
from pathlib import Path
from random import Random

from neuralmind.benchmark.config.validation import Count, Manifest, Texts, read
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.suites.memory.haystacks import Haystack, Question, Turn
from neuralmind.benchmark.suites.memory.notes import START, choose, shuffled

CHATTER_TURNS = 4


class _Topic(Manifest):
    asks: str
    says: str
    question: str
    values: Texts


class _Synthetic(Manifest):
    teams: list[Texts]
    asked: Count
    sessions: Count
    topics: list[_Topic]
    chatter: Texts


def read_synthetic(path: Path) -> list[Haystack]:
    plan = read(path, _Synthetic).given()
    return [_conversation(plan, pair, day) for day, pair in enumerate(plan["teams"])]


def _conversation(plan: Json, pair: list[str], day: int) -> Haystack:
    name = "-".join(pair)
    draw = Random(name)
    turns: list[Turn] = []
    questions = []
    for position, topic in enumerate(shuffled(draw, plan["topics"])):
        session = position * plan["sessions"] // len(plan["topics"])
        time = (START + timedelta(days=day + 14 * session)).isoformat()
        asking, telling = shuffled(draw, pair)[:2]
        value = choose(draw, topic["values"])
        evidence = f"{name}/{len(turns) + 1}"
        lines = [
            topic["asks"],
            topic["says"].replace("{value}", value),
            *shuffled(draw, plan["chatter"])[:CHATTER_TURNS],
        ]
        for number, said in enumerate(lines):
            turns.append(
                Turn(f"{name}/{len(turns)}", f"{name}/{session}", time, (asking, telling)[number % 2], said)
            )
        text = topic["question"].replace("{team}", telling)
        questions.append(Question(f"{name}/{position}", text, "synthetic", value, (evidence,)))
    return Haystack(name, turns, shuffled(draw, questions)[: plan["asked"]])
