"""Write one corpus's tasks: those of a manifest, or the bug fixes of its history."""

from pathlib import Path

from neuralmind.benchmark.datasets.cases import write_cases
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.datasets.history import fixes_of
from neuralmind.benchmark.suites.replay.tasks import Task, check_task, read_chat, read_tasks


def mined(corpus: Path, count: int, out: Path) -> None:
    """The newest `count` fixes, oldest first, so that each checkout differs little from the last."""
    tasks = [
        Task(
            fix.commit.id[:12],
            fix.split,
            fix.q,
            {change.path: [list(pair) for pair in change.lines] for change in fix.changes},
            fix.commit.id,
            fix.commit.parent,
        )
        for fix in reversed(fixes_of(corpus, count))
    ]
    write_cases(out, (task.case() for task in tasks))


def pinned(corpus: Path, tasks: Path, silent: Path, number: int, among: int, out: Path) -> None:
    """The prompts that deserve silence are dealt out among the repositories, of which this is `number`."""
    found, tree = read_tasks(tasks) + read_chat(silent)[number::among], Corpus(corpus.parent)
    for task in found:
        check_task(str(tasks), task, tree)
    write_cases(out, (task.case() for task in found))
