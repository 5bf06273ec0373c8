"""The distractor benchmark: ask each conversation's questions while others' turns pile up around it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from neuralmind.benchmark.files import Record
from neuralmind.benchmark.suites.memory.haystacks import Haystack, Turn, ingest
from neuralmind.benchmark.suites.memory.locomo import read_locomo
from neuralmind.benchmark.suites.memory.longmemeval import read_longmemeval
from neuralmind.benchmark.suites.memory.notes import shuffled
from neuralmind.benchmark.suites.memory.results import DEPTH, POWERED, DistractorResults, at_each_level
from neuralmind.benchmark.suites.memory.retrievers import BM25, OURS, VECTORS, retriever, shared_encoder
from neuralmind.benchmark.suites.memory.synthetic import read_synthetic
from neuralmind.errors import InputError
from neuralmind.memory.memories import Memories
from neuralmind.models.minilm import Encoder

ALL = "all"
# Usefulness is left on throughout: with no feedback here, switching it off would change nothing.
ARMS = (OURS, BM25, VECTORS, "no-keywords", "no-vectors", "no-model", "no-links", "no-cues", "no-abstention")
READERS = {"synthetic": read_synthetic, "locomo": read_locomo, "longmemeval": read_longmemeval}
NO_BUDGET = 1_000_000  # ranks are scored here, so only DEPTH limits what is returned

Level = int | str


def buried(own: Haystack, everything: Sequence[Haystack], level: Level) -> list[Turn]:
    """Its turns among that many of the others', in time order. Each level's draw holds the smaller ones'."""
    # LongMemEval's haystacks share sessions, and a copy of the evidence is no distractor.
    said = {turn.text for turn in own.turns}
    others = [
        turn for other in everything if other is not own for turn in other.turns if turn.text not in said
    ]
    drawn = {turn.id for turn in shuffled(Random(own.name), others)[: None if level == ALL else int(level)]}
    return sorted([*own.turns, *(turn for turn in others if turn.id in drawn)], key=lambda turn: turn.time)


def chosen(haystacks: Sequence[Haystack], limit: int | None) -> list[Haystack]:
    """The test haystacks with the questions that can be scored; with `limit`, a seeded draw of answerable ones."""
    tested = [haystack for haystack in haystacks if haystack.split == "test"]
    questions = [question for haystack in tested for question in haystack.questions if question.evidence]
    if limit:
        questions = shuffled(Random("limit"), [each for each in questions if not each.unanswerable])[:limit]
    ids = {question.id for question in questions}
    return [
        replace(each, questions=kept)
        for each in tested
        if (kept := [q for q in each.questions if q.id in ids])
    ]


def measure(
    haystacks: Sequence[Haystack],
    levels: Sequence[Level],
    limit: int | None,
    arms: Sequence[str],
    encoder: Encoder,
) -> Iterator[Record]:
    """A record for each question. For each arm and level, `first` is the rank of its first evidence, or 0."""
    for own in chosen(haystacks, limit):
        everything = [own, *(other for other in haystacks if other.name != own.name)]
        records: list[Record] = [
            {"id": question.id, "conversation": own.name, "category": question.category, "added": []}
            | {"answerable": not question.unanswerable, "evidence": len(question.evidence)}
            | {key: {arm: [] for arm in arms} for key in ("first", "found")}
            for question in own.questions
        ]
        for level in levels:
            with TemporaryDirectory() as folder:
                turns = ingest(memories := Memories(folder), buried(own, everything, level))
                for record in records:
                    record["added"].append(len(turns) - len(own.turns))
                for arm in arms:
                    recall = retriever(arm, memories, encoder)
                    for question, record in zip(own.questions, records, strict=True):
                        shown = [
                            turns[memory.id].id for memory in recall(question.text, NO_BUDGET, DEPTH).memories
                        ]
                        ranks = [rank for rank, turn in enumerate(shown, 1) if turn in question.evidence]
                        record["first"][arm].append(min(ranks, default=0))
                        record["found"][arm].append(len(ranks))
        yield from records


def write_results(
    form: str, data: Path | None, levels: list[str], limit: int | None, assets: Path, out: Path
) -> None:
    """`form` is the format of `data`. Each level is a number of distractors, or "all"."""
    if data is None:
        raise InputError(
            "LongMemEval-S isn't shipped. Give your copy: --config longmemeval=longmemeval_s_cleaned.json"
        )
    haystacks, counts = READERS[form](data), [level if level == ALL else int(level) for level in levels]
    records = list(measure(haystacks, counts, limit, ARMS, shared_encoder(assets)))
    if not any(record["answerable"] for record in records):
        raise InputError(f"{data}: holds no answerable question with evidence, so there is nothing to score.")
    tested = [question for each in haystacks if each.split == "test" for question in each.questions]
    if form == "synthetic":  # the others' text is not ours to publish
        texts = {question.id: question.text for question in tested}
        records = [record | {"question": texts[record["id"]]} for record in records]
    DistractorResults(
        data=form,
        limit=limit,
        levels=counts,
        arms=list(ARMS),
        tuned_on=[each.name for each in haystacks if each.split == "dev"],
        without_evidence=sum(not question.evidence for question in tested),
        powered=POWERED,
        **at_each_level(records, counts, ARMS),
        records=records,
    ).write(out)
