"""Every backend's real windows, and no window at all, put to a model; and the arms compared."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from neuralmind.benchmark.config.validation import Manifest
from neuralmind.benchmark.datasets.cases import read_cases
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.files import Json, Record, read_lines
from neuralmind.benchmark.measures.table import (
    Column,
    Table,
    cost,
    figures,
    numbers,
    passes,
    score,
    standings,
    table_of,
)
from neuralmind.benchmark.paid.judged.answers import Question, answer_and_grade, context_of, reference_of
from neuralmind.benchmark.paid.models.client import Client
from neuralmind.benchmark.paid.models.messages import count_outcomes
from neuralmind.benchmark.results import Row
from neuralmind.benchmark.windows import OURS, Window, windows_of
from neuralmind.errors import InputError, NeuralMindError

NO_CONTEXT = "no-context"
FULL_MARKS = 2


def _windows(file: Path, budget: int) -> dict[str, Window]:
    head, *_ = rows = read_lines(file)
    if "not_run" in head:
        raise NeuralMindError(
            f"{file}: this backend did not run ({head['not_run']}). Leave it out of backends."
        )
    return {name: windows[budget] for name, windows in windows_of(rows).items()}


class Judged(Manifest):
    """One corpus, with its cases and each arm's run."""

    name: str
    corpus: str
    cases: str
    runs: dict[str, str]


def _prompts(
    corpora: Sequence[Judged], split: str, budget: int, limit: int | None
) -> Iterator[tuple[str, Question, str | None]]:
    """Each arm, question and window. They go question by question, so that a run which is cut short stays paired."""
    tree_at = lru_cache(maxsize=1)(Corpus)
    for corpus in corpora:
        folder, seen = Path(corpus.corpus).parent, {True: 0, False: 0}
        windows = {arm: _windows(Path(run), budget) for arm, run in corpus.runs.items()}
        # A backend that sends every file sends the same for each question, and one copy will do.
        texts: dict[str, str] = {}
        for case in read_cases(Path(corpus.cases)):
            if split not in ("all", case.split) or seen[bool(case.gold)] == limit:
                continue
            seen[bool(case.gold)] += 1
            tree = tree_at(folder, case.commit)
            question = Question(corpus.name, case, reference_of(case, tree))
            for arm, found in windows.items():
                text = context_of(found[case.id], tree)
                yield arm, question, texts.setdefault(text, text)
            yield NO_CONTEXT, question, None


def _if_answerable(value: Callable[[Table], Column]) -> Callable[[Table], Column]:
    return lambda table: value(table).where(numbers(table, "answerable") == 1)


MEASURES = {
    "score": score(_if_answerable(lambda table: numbers(table, "score")), interval=True),
    "correct": passes(_if_answerable(lambda table: table["score"] == FULL_MARKS)),
    "grounded": passes(
        _if_answerable(lambda table: (table["score"] == FULL_MARKS) & table["grounded"].map(bool))
    ),
    "declined": passes(_if_answerable(lambda table: numbers(table, "declined"))),
    "declined_rightly": passes(
        lambda table: numbers(table, "declined").where(numbers(table, "answerable") == 0)
    ),
}


def endings(table: Table) -> Record:
    """The mean size of the prompts that were sent, and how the calls ended."""
    sent = {"input_tokens": cost(lambda table: numbers(table, "input_tokens").replace(0, math.nan))}
    outcomes = {
        "answers": count_outcomes(table["answer"]),
        "verdicts": count_outcomes(filter(None, table["judge"])),
    }
    return figures(table, sent) | outcomes


def measure(
    client: Client, design: Json, corpora: Sequence[Judged], split: str, budget: int, limit: int | None
) -> tuple[Record, list[Record]]:
    """The summary, and a record for each arm and question."""
    prompts = list(_prompts(corpora, split, budget, limit))
    if not any(question.case.gold for _, question, _ in prompts):
        raise InputError(f'No question with gold lies in the split "{split}", so there is nothing to grade.')
    records = client.map(
        lambda each: {"arm": each[0]} | answer_and_grade(client, design, each[1], each[2]), prompts
    )
    table = table_of(records)
    arms = [
        Row(arm=arm, **figures(own, MEASURES), **endings(own))
        for arm, own in table.groupby("arm", sort=False)
    ]
    about = {"split": split, "budget": budget, "limit": limit, "corpora": [corpus.name for corpus in corpora]}
    return about | {"arms": arms, "comparisons": standings(table, OURS, MEASURES["correct"])}, records
