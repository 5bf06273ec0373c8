"""Write one corpus's tasks: those of a manifest, or the bug fixes of its history."""

from dataclasses import asdict
from pathlib import Path

from neuralmind.benchmark.data.corpus import Corpus
from neuralmind.benchmark.data.history import mine
from neuralmind.benchmark.files import Json, write_lines
from neuralmind.benchmark.suites.replay.tasks import Task, check_task
from neuralmind.errors import InputError


def mined(git: Path, count: int) -> list[Task]:
    """The newest `count` fixes, oldest first, so that each checkout differs little from the last."""
    return [
        Task(
            fix.commit.id[:12],
            fix.split,
            fix.q,
            {change.path: [list(pair) for pair in change.lines] for change in fix.changes},
            fix.commit.id,
            fix.commit.parent,
        )
        for fix in reversed(mine(git, count))
    ]


def run(*, corpus: Path, plan: Json, output: Path) -> None:
    """`plan` has the `count` of fixes to mine, or else the `tasks` and the `manifest` that they are from."""
    if "count" in plan:
        if not (tasks := mined(corpus.parent / "git", plan["count"])):
            raise InputError(f"corpus {corpus.parent.name}: its history holds no usable bug fix.")
    else:
        tasks, tree = [Task(**row) for row in plan["tasks"]], Corpus(corpus.parent)
        for task in tasks:
            check_task(plan["manifest"], task, tree)
    write_lines(output, map(asdict, tasks))
