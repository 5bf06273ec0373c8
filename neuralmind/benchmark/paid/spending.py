"""What the paid suites' declarations share: their models, their budget, and a dry run beside each real one."""

import time
from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from neuralmind.benchmark.dag import paths
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite
from neuralmind.benchmark.paid.models.catalog import Model, pick, read_models

CALLS = Path("work/calls")


@cache
def models(plan: Plan) -> dict[str, Model]:
    return read_models(plan.manifests / "models.yaml", *filter(None, [plan.options.models]))


def budget(plan: Plan, usual: float) -> float:
    return usual if plan.options.budget_usd is None else plan.options.budget_usd


def latest(folder: Path) -> int:
    """Changes when paid work lands in `folder`, so that a dry run counts it as cached."""
    return max((inner.stat().st_mtime_ns for inner in folder.glob("*")), default=0)


def with_client(plan: Plan, suite: str, job: Job, names: Iterable[str], usual_budget: float) -> Suite:
    """A step that takes a `client`, once dry and once for real."""
    called = {name: asdict(pick(models(plan), name)) for name in names}
    client = {"models": called, "cache": str(CALLS), "budget": budget(plan, usual_budget)}
    client |= {"workers": plan.options.workers, "replies": str(plan.options.replies or "")}
    job = replace(job, given=job.given | {"models": called, "usual_budget": usual_budget})
    dry = replace(job, local=job.local | {"client": client | {"dry_run": True}, "kept": latest(CALLS)})
    # The real one runs each time, so that calls which ended in an error are made again.
    real = replace(job, local=job.local | {"client": client | {"dry_run": False}, "when": time.time_ns()})
    return Suite(
        plan.add(paths.PAID.format(suite=suite), real), plan=plan.add(paths.PLAN.format(suite=suite), dry)
    )
