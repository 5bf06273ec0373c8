"""Every backend's real windows, and no window at all, put to a model; and the arms compared."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path

from neuralmind.benchmark.data.cases import read_cases
from neuralmind.benchmark.data.corpus import Corpus
from neuralmind.benchmark.files import Json, read_lines
from neuralmind.benchmark.measures.statistics import bootstrap_mean, rate
from neuralmind.benchmark.paid.judged.answers import Question, answer_and_grade, context_of, reference_of
from neuralmind.benchmark.paid.judged.comparing import against, by_arm, endings
from neuralmind.benchmark.paid.models.client import Client
from neuralmind.benchmark.windows import Window
from neuralmind.errors import InputError, NeuralMindError

NO_CONTEXT = "no-context"
FULL_MARKS = 2


def _windows(run: Path, budget: int) -> dict[str, Window]:
    head, *rows = read_lines(run)
    if "not_run" in head:
        raise NeuralMindError(
            f"{run}: this backend did not run ({head['not_run']}). Leave it out of backends."
        )
    return {row["id"]: Window(**row["windows"][head["budgets"].index(budget)]) for row in rows}


def _items(plan: Json) -> Iterator[tuple[str, Question, str | None]]:
    tree_at = lru_cache(maxsize=1)(Corpus)
    for corpus in plan["corpora"]:
        folder, seen = Path(corpus["corpus"]).parent, {True: 0, False: 0}
        windows = {arm: _windows(Path(run), plan["budget"]) for arm, run in corpus["runs"].items()}
        # A backend that sends every file sends the same for each question, and one copy will do.
        texts: dict[str, str] = {}
        for case in read_cases(Path(corpus["cases"])):
            if plan["split"] not in ("all", case.split) or seen[bool(case.gold)] == plan["limit"]:
                continue
            seen[bool(case.gold)] += 1
            tree = tree_at(folder, case.commit)
            question = Question(corpus["name"], case, reference_of(case, tree))
            for arm, found in windows.items():
                text = context_of(found[case.id], tree)
                yield arm, question, texts.setdefault(text, text)
            yield NO_CONTEXT, question, None


def _record(client: Client, design: Json, item: tuple[str, Question, str | None]) -> Json:
    arm, question, context = item
    return {"arm": arm, **answer_and_grade(client, design, question, context)}


def _summary(arm: str, records: Sequence[Json]) -> Json:
    asked = [record for record in records if record["answerable"]]
    traps = [record for record in records if not record["answerable"]]
    right = [record for record in asked if record["score"] == FULL_MARKS]
    return {
        "arm": arm,
        "score": bootstrap_mean([record["score"] for record in asked]),
        "correct": rate(len(right), len(asked)),
        "grounded": rate(sum(record["grounded"] for record in right), len(asked)),
        "declined": rate(sum(record["declined"] for record in asked), len(asked)),
        "declined_rightly": rate(sum(record["declined"] for record in traps), len(traps)) if traps else None,
        **endings(records),
    }


def measure(client: Client, design: Json, plan: Json) -> tuple[Json, list[Json]]:
    """The summary, and a record for each arm and question."""
    items = list(_items(plan))
    if not any(question.case.gold for _, question, _ in items):
        raise InputError(
            f'No question with gold lies in the split "{plan["split"]}", so there is nothing to grade.'
        )
    records = client.map(partial(_record, client, design), items)
    arms = by_arm(records)
    correct = {arm: [r["score"] == FULL_MARKS for r in own if r["answerable"]] for arm, own in arms.items()}
    summary = {
        **{key: plan[key] for key in ("split", "budget", "limit")},
        "corpora": [corpus["name"] for corpus in plan["corpora"]],
        "arms": [_summary(arm, own) for arm, own in arms.items()],
        "comparisons": against(correct),
    }
    return summary, records
