"""Every backend's real windows, and no window at all, put to a model; and the arms compared."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from pathlib import Path

from neuralmind.benchmark.arms.runner import Sitting, always, run
from neuralmind.benchmark.datasets.cases import read_cases
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.files import Json, read_lines
from neuralmind.benchmark.measures.table import grouped, passes, score, standings, summarise
from neuralmind.benchmark.paid.judged.answers import Question, answer_and_grade, context_of, reference_of
from neuralmind.benchmark.paid.judged.comparing import ENDINGS, OURS
from neuralmind.benchmark.paid.models.client import Client
from neuralmind.benchmark.windows import Window, windows_of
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


def _sittings(
    plan: Json, measure: Callable[[Question, str | None], Json]
) -> Iterator[Sitting[Question, str | None]]:
    """A sitting for each question, so that a run which is cut short has put it to every arm."""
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
            contexts = {arm: context_of(found[case.id], tree) for arm, found in windows.items()}
            given = {arm: texts.setdefault(text, text) for arm, text in contexts.items()}
            yield Sitting(
                [question], {arm: always(text) for arm, text in {**given, NO_CONTEXT: None}.items()}, measure
            )


def _answerable(value: Callable[[Json], object]) -> Callable[[Json], object]:
    return lambda record: value(record) if record["answerable"] else None


MEASURES = {
    "score": score(_answerable(lambda record: record["score"]), interval=True),
    "correct": passes(_answerable(lambda record: record["score"] == FULL_MARKS)),
    "grounded": passes(
        _answerable(lambda record: bool(record["score"] == FULL_MARKS and record["grounded"]))
    ),
    "declined": passes(_answerable(lambda record: record["declined"])),
    "declined_rightly": passes(lambda record: None if record["answerable"] else record["declined"]),
    **ENDINGS,
}


def measure(client: Client, design: Json, plan: Json) -> tuple[Json, list[Json]]:
    """The summary, and a record for each arm and question."""
    sittings = list(_sittings(plan, partial(answer_and_grade, client, design)))
    if not any(question.case.gold for sitting in sittings for question in sitting.cases):
        raise InputError(
            f'No question with gold lies in the split "{plan["split"]}", so there is nothing to grade.'
        )
    records = list(run(sittings, client.map))
    arms = grouped(records, "arm")
    summary = {
        **{key: plan[key] for key in ("split", "budget", "limit")},
        "corpora": [corpus["name"] for corpus in plan["corpora"]],
        "arms": [{"arm": arm} | summarise(own, MEASURES) for arm, own in arms.items()],
        "comparisons": standings(arms, OURS, MEASURES["correct"]),
    }
    return summary, records
