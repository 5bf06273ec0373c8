"""An agent on real bugs, with and without NeuralMind; and, free of charge, the check of its tasks."""

import time
from dataclasses import asdict

from neuralmind.benchmark.config.validation import check_among
from neuralmind.benchmark.dag import arms, paths
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite
from neuralmind.benchmark.fingerprint import digest
from neuralmind.benchmark.paid import spending
from neuralmind.benchmark.paid.models.catalog import pick
from neuralmind.benchmark.paid.outcome import claude, confinement, tool
from neuralmind.benchmark.paid.outcome.manifest import RUNS, read_design
from neuralmind.benchmark.paid.outcome.tasks import read_repositories
from neuralmind.errors import InputError


def _checks(plan: Plan) -> dict[str, str]:
    """By task: the output of the job that shows its tests fail before its fix and pass after it."""
    repositories = read_repositories(plan.options.tasks or plan.manifests / "outcome" / "tasks.yaml")
    every, named = {task.id: task for each in repositories.values() for task in each.tasks}, plan.options.task
    check_among("--config task", "task", named, every)
    checks = {}
    for task in (task for task in every.values() if task.id in named or not named):
        name, repository = f"{task.repo}-tasks", repositories[task.repo]
        needs = {"corpus": plan.corpus(name, repository.corpus)}
        needs["environment"] = arms.environment(plan, name, {"pip": repository.requirements})
        job = Job(
            "paid.outcome.check:run", needs, given={"task": asdict(task)}, uses=["paid.outcome.recorder"]
        )
        checks[task.id] = plan.add(paths.PART.format(suite="outcome.checks", part=task.id), job)
    return checks


def outcome_tasks(plan: Plan) -> Suite:
    return Suite(
        plan.results("outcome_tasks", Job("paid.outcome.checks:run", {"checks": [*_checks(plan).values()]}))
    )


def outcome(plan: Plan) -> Suite:
    options, design, checks = (
        plan.options,
        read_design(plan.manifests / "outcome" / "design.yaml"),
        _checks(plan),
    )
    model = pick(spending.models(plan), options.agent_model or design["agent"]["model"])
    if not options.agent and model.format != "anthropic":
        raise InputError(f'Claude Code speaks the anthropic format, and "{model.name}" does not.')
    if options.confine == [confinement.NAME]:
        confinement.program()  # so that its absence is told before any job starts
    version = tool.identify(options.tool or None, plan.project)
    ready = plan.add(
        paths.ENVIRONMENT.format(environment="outcome-tool"),
        Job("paid.outcome.tool:run", {"assets": plan.assets}, given={"tool": version}),
    )
    blocks = [
        plan.add(
            paths.PART.format(suite="outcome.blocks", part=task),
            Job("paid.outcome.block:run", {"check": check, "tool": ready}),
        )
        for task, check in checks.items()
    ]
    tasks = [plan.jobs[check].given["task"] for check in checks.values()]
    needs: dict[str, str | list[str]] = {"checks": [*checks.values()], "blocks": blocks, "tool": ready}
    if not options.agent:
        needs["agent"] = arms.environment(
            plan, "claude-code", {"npm": [f"{claude.PACKAGE}@{design['agent']['claude']}"]}
        )
    # Not every environment: a peer's may hold a late release of the very package under repair.
    visible = [
        ready,
        *(
            str(each)
            for each in (
                needs.get("agent"),
                *(plan.jobs[check].needs["environment"] for check in checks.values()),
            )
            if each
        ),
    ]
    designed = {
        "design": digest([design, tasks]),
        "model": asdict(model),
        "command": options.agent,
        "seeds": options.seeds or design["seeds"],
    }
    about = designed | {
        "tasks": tasks,
        "agent": design["agent"],
        "assumed": design["assumed"],
        "confine": options.confine,
        "visible": visible,
        "tool": version["version"],
        "changed": str(options.changed or ""),
        "budget": spending.budget(plan, design["budget_usd"]),
        "workers": options.workers,
    }
    dry = Job(
        "paid.outcome.estimate:run",
        {"blocks": blocks if options.changed else []},
        given=designed,
        local={"plan": about, "kept": spending.latest(RUNS)},
    )
    # It runs each time: it keeps its own finished work, and retries the rest.
    real = Job(
        "paid.outcome.runner:run", needs, given=designed, local={"plan": about, "when": time.time_ns()}
    )
    return Suite(
        plan.add(paths.PAID.format(suite="outcome"), real),
        plan=plan.add(paths.PLAN.format(suite="outcome"), dry),
    )
