"""The free stage: that each task's tests fail before its fix and pass after it."""

from pathlib import Path

from neuralmind.benchmark.arms.environments import programs
from neuralmind.benchmark.files import Json, read_json, write_json
from neuralmind.benchmark.paid.outcome.tasks import Task
from neuralmind.benchmark.paid.outcome.workshop import Workshop
from neuralmind.benchmark.results import Results, Row


class TaskResults(Results):
    SCHEMA = "outcome_tasks"

    tasks: list[Row]


def workshop_of(check: Json) -> Workshop:
    git = Path(check["corpus"]).resolve().parent / "git"
    return Workshop(Task(**check["task"]), git, programs(Path(check["environment"])) / "python")


def check_task(task: Json, corpus: Path, environment: Path, out: Path) -> None:
    # Where its parts lie travels with it, so that later steps need this one file.
    parts = {"task": task, "corpus": str(corpus), "environment": str(environment)}
    write_json(out, parts | workshop_of(parts).check())


def write_results(checks: list[Path], out: Path) -> None:
    tasks = [
        Row(
            **{key: check["task"][key] for key in ("id", "repo", "fix", "parent", "symptom", "tests")},
            failed_before=check["failed_before"],
            passed_after=check["passed_after"],
            guards=len(check["guards"]),
        )
        for check in map(read_json, checks)
    ]
    TaskResults(tasks=tasks).write(out)
