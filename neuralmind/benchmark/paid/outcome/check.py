"""Show that one task's tests fail before its fix and pass after it."""

from pathlib import Path

from neuralmind.benchmark.arms.environments import programs
from neuralmind.benchmark.files import Json, write_json
from neuralmind.benchmark.paid.outcome.tasks import Task
from neuralmind.benchmark.paid.outcome.workshop import Workshop


def workshop_of(check: Json) -> Workshop:
    git = Path(check["corpus"]).resolve().parent / "git"
    return Workshop(Task(**check["task"]), git, programs(Path(check["environment"])) / "python")


def run(*, task: Json, corpus: Path, environment: Path, output: Path) -> None:
    # Where its parts lie travels with it, so that later steps need this one file.
    parts = {"task": task, "corpus": str(corpus), "environment": str(environment)}
    write_json(output, parts | workshop_of(parts).check())
