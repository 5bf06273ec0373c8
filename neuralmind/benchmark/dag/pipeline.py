"""One run of the Snakefile: what its targets compute, where it publishes, and each rule's inputs."""

import fcntl
import os
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import IO, Any

from neuralmind.benchmark import fingerprint
from neuralmind.benchmark.config.options import Options, read_options
from neuralmind.benchmark.config.validation import check_among
from neuralmind.benchmark.dag import freshness, jobs, paths, splits
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan
from neuralmind.benchmark.dag.registry import declare, entries
from neuralmind.benchmark.files import Json, one_line, read_json, write_if_changed
from neuralmind.benchmark.report import ledger
from neuralmind.benchmark.suites.pool.plan import verdict
from neuralmind.benchmark.suites.retrieval.plan import export
from neuralmind.benchmark.training.plan import hook_tuning, tuning
from neuralmind.benchmark.training.vectors_plan import pairs, vectors
from neuralmind.errors import InputError, NeuralMindError

WORK = Path("work")
DEFAULT, EXTENDED, REFRESH, VERDICT = "all", "extended", "refresh", "verdict"
_GROUPS = {DEFAULT, EXTENDED, REFRESH, "pages"}
# Where a run with unusual options publishes, so that it can't replace the committed results.
LOCAL = WORK / "local"
EMBEDDING_THREADS = 4  # Snakemake lowers this to the cores that it has
# What `full_repo=true` runs instead.
_WHOLE = {"core": "full_repo", "ab": "ab_full_repo"}
# Outputs that belong to no suite.
_OTHERS = {
    paths.EXPORT: export,
    paths.WEIGHTS: tuning,
    paths.HOOK_WEIGHTS: hook_tuning,
    paths.PAIR_COUNTS: pairs,
    paths.TABLE: vectors,
}

Inputs = Callable[[Any], Json]


@contextmanager
def plain_errors() -> Iterator[None]:
    """Show a bad manifest or option as one message, without Snakemake's traceback."""
    try:
        yield
    except NeuralMindError as error:
        print(f"error: {error}", file=sys.stderr)
        raise SystemExit(error.exit_code) from None


def _take_lock() -> IO[bytes]:
    """The kernel drops this lock with its process, so `kill -9` leaves nothing to unlock."""
    write_if_changed(WORK / ".gitignore", "*\n")
    lock = (WORK / "run.lock").open("wb")
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise NeuralMindError(
            f"Another run is using {WORK.resolve()}. Wait for it, or give this one its own --directory."
        ) from None
    return lock


class Pipeline:
    def __init__(
        self, project: Path, config: Mapping[str, Any], targets: Callable[[], Iterable[str]], main: bool
    ) -> None:
        """`targets` is a function, as Snakemake knows them only once it has read every rule."""
        self._targets, self._main = targets, main
        self._lock = _take_lock() if main else None
        self.options = read_options(config)
        if self.options.out == project:
            raise InputError("--config out: that would replace the committed results. Name another folder.")
        self.plan = Plan(project, self.options)
        self.suites = entries(self.plan)
        self._stamped: dict[str, Json] = {}

    # What the rule files use

    def shell_prefix(self) -> str:
        """Defines `step`, which runs this very copy of the package, with the sources that the options allow."""
        variables = {
            "PYTHONPATH": os.pathsep.join(
                filter(None, [str(fingerprint.PACKAGE_PARENT), os.environ.get("PYTHONPATH")])
            ),
            "NEURALMIND_SOURCES": ",".join(self.plan.sources) or "none",
            "NEURALMIND_DATA": self.options.data or "",
        }
        words = ["env", *(f"{name}={value}" for name, value in variables.items()), *self.options.launcher]
        command = shlex.join([*words, sys.executable, "-P", "-m", "neuralmind.benchmark.dag.step"])
        return f'step() {{ {command} "$@"; }}; '.replace("{", "{{").replace("}", "}}")

    def target_names(self, rules: Iterable[str]) -> list[str]:
        groups = {target for entry in self.suites.values() for target in entry.targets}
        for name in {*groups, *self.suites} & set(rules) | self.suites.keys() & _GROUPS:
            raise InputError(
                f'{self.plan.manifests / "suites"}: "{name}" is the name of a rule. Choose another.'
            )
        return sorted({*_GROUPS, *groups, *self.suites, *[VERDICT] * (splits.DEV in self.suites)})

    def inputs(self, pattern: str) -> Inputs:
        """The input function of the rule that writes `pattern`: its job's stamp, and the outputs it needs."""

        def of(wildcards: Any) -> Json:
            output = pattern.format_map(dict(wildcards.items()))
            return self._stamp(output.removeprefix("work/"), output, lambda: self._job(output))

        return of

    @staticmethod
    def asking_threads(wildcards: Any, input: Any) -> int:
        """A backend that embeds takes several cores. Two such jobs side by side would embed the same texts."""
        stamp = read_json(Path(input.stamp))
        backend = stamp["values"]["backend"]
        embeds = "encoder" in backend["needs"] or "model" in stamp["files"]
        return (
            EMBEDDING_THREADS if embeds and backend["module"].startswith(jobs.in_package("backends")) else 1
        )

    def target_inputs(self, target: str) -> Inputs:
        return lambda _: self._stamp(f"targets/{target}", None, lambda: self._target_job(target))

    def _stamp(self, name: str, output: str | None, job: Callable[[], Job]) -> Json:
        """A stamp is rewritten only when it differs, so `touch` re-runs nothing. A cluster's node just reads it."""
        if name not in self._stamped:
            file = WORK / "stamps" / f"{name.removesuffix('.json')}.json"
            if self._main:
                with plain_errors():
                    write_if_changed(file, one_line(jobs.stamp(job(), output)) + "\n")
            self._stamped[name] = {"stamp": str(file), "needs": read_json(file)["inputs"]}
        return self._stamped[name]

    # Jobs

    def _job(self, output: str) -> Job:
        if output == paths.SITE:
            return self._render_job()
        if output in _OTHERS:
            _OTHERS[output](self.plan)
        # A file that is named as a target may belong to any suite.
        undeclared = []
        for suite in self.suites if output not in self.plan.jobs else ():
            try:
                declare(self.plan, suite)
            except InputError as error:
                undeclared.append(f" Not looked at: {error}")
        if output not in self.plan.jobs:
            raise InputError(f"{output}: no suite makes this file. Check its path.{''.join(undeclared)}")
        return self.plan.jobs[output]

    def _target_job(self, target: str) -> Job:
        if target == VERDICT and target not in self.suites:
            return verdict(self.plan)
        if target in self.suites and self.options.dry_run and (plan := declare(self.plan, target).plan):
            return Job("paid.models.plans:run", {"plans": [plan]})
        also = [output for suite in self.live for output in declare(self.plan, suite).also]
        return Job(
            "report.publish:run",
            {"site": paths.SITE, "also": also},
            local={"destination": str(self.destination)},
        )

    def _render_job(self) -> Job:
        own_pages = self.destination == Path()
        shown = [name for name in self.suites if name in self.live or own_pages]
        kept = [Path(self.suites[name].results) for name in shown if name not in self.live]
        held_out = [name for name in self.live if declare(self.plan, name).held_out]
        kept.append(Path(ledger.FILE))
        site = {
            "held_out": held_out,
            "ranker": splits.ranker(self.plan) if held_out else "",
            "hook": splits.hook() if any(declare(self.plan, name).hook for name in held_out) else "",
            "suites": {name: self._shown(name) for name in shown},
            # Anywhere else, a README.md is somebody's own.
            "readme": (self.plan.project / "pyproject.toml").is_file()
            and self.destination.resolve() == self.plan.project,
        }
        return Job(
            "report.render:run",
            {"results": [declare(self.plan, suite).results for suite in self.live]},
            {"templates": self.plan.templates, "kept": [file for file in kept if file.is_file()]},
            {"site": site},
            uses=[plot for name in shown for plot in self.suites[name].plots.values()],
        )

    def _shown(self, name: str) -> Json:
        """All that rendering needs to know of a suite."""
        entry, live = self.suites[name], name in self.live
        shown = entry.model_dump(by_alias=True, exclude={"corpora", "questions", "code", "manifests"})
        if live and (unusual := self._unusual_for(self.live)):
            options = ["--config", *map(self.options.spelt, unusual)]
            shown["command"] = self.options.command or shlex.join(
                ["snakemake", "--cores", "1", name, *options]
            )
        # The default target's suites are never stale: CI holds them to what the code gives.
        hashed = (
            DEFAULT not in entry.targets
            and self.destination == Path()
            and (live or Path(entry.results).is_file())
        )
        return shown | {
            "live": declare(self.plan, name).results if live else None,
            "hashes": asdict(freshness.hashes(self._usual_plan, name)) if hashed else None,
        }

    # What this run computes, and where it goes

    @cached_property
    def _usual_plan(self) -> Plan:
        """Committed results are hashed as the options' defaults would make them."""
        return Plan(
            self.plan.project,
            Options(manifests=self.options.manifests) if self.options.manifests else Options(),
        )

    @cached_property
    def live(self) -> list[str]:
        """The suites that this run computes. Every other suite's page comes from its committed results."""
        targets = set(self._targets()) or {DEFAULT}
        asked = {name for name, entry in self.suites.items() if targets & {name, *entry.targets}}
        if self.options.full_repo:
            asked = {_WHOLE.get(name, name) for name in asked}
        if self.options.dry_run:
            asked = {name for name in asked if not declare(self.plan, name).plan}
        return sorted(asked | set(self._refresh(asked) if REFRESH in targets else ()))

    def _refresh(self, asked: set[str]) -> Iterator[str]:
        """The stale suites of `extended`, with their fresh arms kept. No paid suite is among them."""
        extended = [name for name, entry in self.suites.items() if EXTENDED in entry.targets]
        check_among("--config suites", "suite", self.options.suites, self.suites)
        for name in set(self.options.suites) - set(extended):
            raise InputError(
                f"--config suites: {name} is no part of {EXTENDED}. Run it as a target of its own."
            )
        chosen = [name for name in self.options.suites or extended if name not in asked]
        for option in self._unusual_for(chosen) + ["out"] * bool(self.options.out):
            raise InputError(f"refresh replaces committed results, so it can't take the option {option}.")
        for name in chosen:
            if then := freshness.committed(self.plan, name):
                now = freshness.hashes(self._usual_plan, name)
                if then.get("source_hash") != now.source_hash:
                    freshness.keep_fresh_arms(self.plan, name, now, then)
                    yield name

    def _unusual_for(self, suites: list[str]) -> list[str]:
        # Away from the checkout, the results that would be replaced are those of the same manifests.
        away = Path.cwd() != self.plan.project
        return [name for name in self.options.unusual(suites) if not (away and name == "manifests")]

    @cached_property
    def destination(self) -> Path:
        return self.options.out or (LOCAL if self._unusual_for(self.live) else Path())
