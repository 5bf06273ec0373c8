"""What the paid suites' rule files share: their options, their models and their dry runs."""

import math
import time
from collections.abc import Iterable
from dataclasses import asdict
from functools import cache
from pathlib import Path

from neuralmind.benchmark.dag.pipeline import WORK, Pipeline
from neuralmind.benchmark.paid.models.catalog import Model, pick, read_models
from neuralmind.errors import InputError

CALLS = WORK / "calls"


class Paid:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._own = pipeline.path_option("models")
        self.models = read_models(pipeline.manifests / "models.yaml", *filter(None, [self._own]))
        self.dry_run = pipeline.flag_option("dry_run")
        self.workers = self.count("workers", 4)
        self._replies = pipeline.path_option("replies")
        self._budget = pipeline.option("budget_usd")
        if self._budget is not None:
            self._budget = dollars("--config budget_usd", self._budget)
        self.plans: dict[str, str] = {}
        self.usual = not self._own and self._budget is None  # whether the plans are the project's own

    def count(self, option: str, default: int) -> int:
        """An option that is a whole number above zero."""
        value = self._pipeline.option(option)
        if value is not None and not (str(value).isdecimal() and int(value) > 0):
            raise InputError(f'--config {option}: give a whole number above zero, not "{value}".')
        return default if value is None else int(value)

    def model(self, name: str) -> Model:
        return pick(self.models, name)

    def budget(self, default: float) -> float:
        return default if self._budget is None else self._budget

    def spec(self, suite: str, names: Iterable[str], budget: float, *, dry_run: bool) -> str:
        """The stamp from which a step makes its client, with `Client.from_spec`.

        A real run's is new each time, so that calls which ended in an error are made again.
        """
        value = {
            "models": {name: asdict(self.model(name)) for name in names},
            "cache": str(CALLS),
            "budget": self.budget(budget),
            "dry_run": dry_run,
            "workers": self.workers,
            "replies": str(self._replies or ""),
            "when": _latest(CALLS) if dry_run else time.time_ns(),
        }
        return self._pipeline.spec(f"clients/{suite}{'.plan' * dry_run}", value)

    def kept(self, suite: str, folder: str) -> str:
        """A stamp that changes when paid work lands in `folder`, so that a dry run counts it as cached."""
        return self._pipeline.spec(f"kept/{suite}", _latest(Path(folder)))

    def again(self) -> str:
        """A stamp that is new each time, for a rule that keeps its own finished work and retries the rest."""
        return self._pipeline.spec("again", time.time_ns())

    def register(self, suite: str, results: str, plan: str, *, usual: bool = True) -> None:
        """In place of `pipeline.register`. `plan` is the output of the same step, run dry.

        A run on the user's own models is published under work/local/, never as the project's finding.
        """
        self.plans[suite] = plan
        self.usual &= usual
        if not self.dry_run:
            self._pipeline.register(suite, results, usual=usual and not self._own)


def _latest(folder: Path) -> int:
    return max((inner.stat().st_mtime_ns for inner in folder.glob("*")), default=0)


def dollars(where: str, value: object) -> float:
    try:
        amount = float(str(value).removeprefix("$"))
    except ValueError:
        amount = math.nan
    if not 0 <= amount < math.inf:
        raise InputError(f'{where}: give US dollars, such as 20 or 7.50, not "{value}".')
    return amount


@cache
def paid_of(pipeline: Pipeline) -> Paid:
    """The one `Paid` of this run, for whichever rule file asks first."""
    return Paid(pipeline)
