"""The manifests and `--config` options of `outcome`, checked before any rule runs."""

import shlex
from dataclasses import asdict
from pathlib import Path

from neuralmind.benchmark.config.manifests import suggest
from neuralmind.benchmark.dag.pipeline import Pipeline
from neuralmind.benchmark.dag.stamps import digest
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.paid.models.paid import Paid
from neuralmind.benchmark.paid.outcome import confinement, tool
from neuralmind.benchmark.paid.outcome.design import read_design
from neuralmind.benchmark.paid.outcome.tasks import read_repositories
from neuralmind.errors import InputError


def _words(pipeline: Pipeline, option: str) -> list[str]:
    value = pipeline.option(option, "")
    try:
        return [str(word) for word in value] if isinstance(value, list) else shlex.split(str(value))
    except ValueError as error:
        raise InputError(f"--config {option}: not a command: {error}.") from None


class Options:
    def __init__(self, pipeline: Pipeline, paid: Paid) -> None:
        own_tasks = pipeline.path_option("tasks")
        self.design = read_design(pipeline.manifests / "outcome" / "design.yaml")
        self.repositories = read_repositories(own_tasks or pipeline.manifests / "outcome" / "tasks.yaml")
        every = {task.id: task for repository in self.repositories.values() for task in repository.tasks}
        names = pipeline.list_option("task")
        for name in set(names) - set(every):
            raise InputError(f'--config task: unknown task "{name}". {suggest(name, every)}')
        self.tasks = {name: task for name, task in every.items() if name in names or not names}
        self.command, self.confine = _words(pipeline, "agent"), _words(pipeline, "confine")
        if self.confine == [confinement.NAME]:
            self.confine = confinement.bubblewrap()
        self.changed: Path | None = pipeline.path_option("changed")
        self.seeds = paid.count("seeds", self.design["seeds"])
        model = pipeline.option("agent_model")
        self.model = paid.model(self.design["agent"]["model"] if model is None else str(model))
        named = pipeline.option("tool")
        self._tool = None if named is None else str(named)
        self._project, self._paid = pipeline.project, paid
        self.usual_tasks = not (own_tasks or names)
        unusual = self.command or model or self.changed or self._tool or self.seeds != self.design["seeds"]
        self.usual = self.usual_tasks and not unusual

    def tool(self) -> Json:
        return tool.identify(self._tool, self._project)

    def plan(self) -> Json:
        """All that the dry run and the real one need to know."""
        if not self.command and self.model.format != "anthropic":
            raise InputError(f'Claude Code speaks the anthropic format, and "{self.model.name}" does not.')
        tasks = [asdict(task) for task in self.tasks.values()]
        return {
            "design": digest([self.design, tasks]),
            "tasks": tasks,
            "agent": self.design["agent"],
            "assumed": self.design["assumed"],
            "model": asdict(self.model),
            "command": self.command,
            "confine": self.confine,
            "tool": self.tool()["version"],
            "seeds": self.seeds,
            "changed": str(self.changed or ""),
            "budget": self._paid.budget(self.design["budget_usd"]),
            "workers": self._paid.workers,
        }
