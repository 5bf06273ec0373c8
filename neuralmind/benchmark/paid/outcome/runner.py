"""Run an agent on each task, with and without NeuralMind, and let the hidden tests decide."""

import sys
import threading
from dataclasses import replace
from pathlib import Path

from neuralmind.benchmark.arms.programs import Finished, fill
from neuralmind.benchmark.files import Json, read_json, write_json
from neuralmind.benchmark.paid.models.budget import Budget
from neuralmind.benchmark.paid.models.cache import read_versioned
from neuralmind.benchmark.paid.models.catalog import Model
from neuralmind.benchmark.paid.models.parallel import in_parallel
from neuralmind.benchmark.paid.outcome import claude, confinement, design
from neuralmind.benchmark.paid.outcome.analysis import analyse
from neuralmind.benchmark.paid.outcome.check import workshop_of
from neuralmind.benchmark.paid.outcome.manifest import RUNS
from neuralmind.benchmark.paid.outcome.room import Room
from neuralmind.benchmark.paid.outcome.tool import equip
from neuralmind.benchmark.paid.outcome.workshop import GIT_SECONDS, last_line
from neuralmind.benchmark.results import Records, Results, Row
from neuralmind.errors import NeuralMindError

VERSION = 1
# So many runs in a row that end in an error point to the key or the endpoint, not to the tasks.
ERRORS_TO_STOP = 3
_UNMEASURED = dict.fromkeys(
    ["cost", "turns", "tokens", "searches", "reads", "our_calls", "hook_fired", "server_up"]
)


class OutcomeResults(Results):
    SCHEMA = "outcome"

    design: str  # its hash
    agent: str
    model: Row
    instructions: str
    tool: str
    confined: bool
    seeds: int
    detectable: dict[str, float | None]
    blocks: dict[str, str]  # by task: the hash of what our hook added
    arms: list[Row]
    comparisons: list[Row]
    tasks: list[Row]
    records: Records


class Runner:
    def __init__(self, plan: Json, checks: list[Json], tool: Json, command: list[str]) -> None:
        self._plan, self._agent, self._tool, self._command = plan, plan["agent"], tool, command
        self._checks = {check["task"]["id"]: check for check in checks}
        self._model = Model(**plan["model"])
        self._errors = 0
        self.budget = Budget(plan["budget"])
        self.stopped = threading.Event()

    def record(self, trial: design.Trial) -> Json:
        record = read_versioned(trial.file, VERSION, lambda kept: {**kept["record"]})
        # An error says nothing of either arm, so the next run tries again.
        if record is None or record["status"] == "error":
            kept = self._attempt(trial)
            write_json(trial.file, kept)
            record = {**kept["record"]}
            self._report(record)
        return record

    def _report(self, record: Json) -> None:
        print(
            f"{record['task']} {record['arm']} #{record['seed']}: {record['status']}, "
            f"{'solved' if record['solved'] else 'not solved'}. ${self.budget.spent:.2f} so far.",
            file=sys.stderr,
        )
        self._errors = self._errors + 1 if record["status"] == "error" else 0
        if self._errors >= ERRORS_TO_STOP:
            raise NeuralMindError(
                f"The agent failed {ERRORS_TO_STOP} runs in a row ({record['detail']}). Check its command, "
                f"key and endpoint, then run again: finished runs are kept in {RUNS}."
            )

    def _variables(self) -> dict[str, str]:
        model = self._model
        prefix = model.format.upper()
        limit = {"CLAUDE_CODE_MAX_OUTPUT_TOKENS": str(self._agent["max_output"])}
        return (
            {f"{prefix}_API_KEY": model.secret(), f"{prefix}_BASE_URL": model.url} | claude.VARIABLES | limit
        )

    def _start(self, room: Room, trial: design.Trial, symptom: str) -> tuple[Finished, Json]:
        agent, variables = self._agent, self._variables()
        values = equip(room, self._tool if trial.arm == design.WITH else None) | {
            "prompt": symptom,
            "instructions": agent["instructions"],
            "model": self._model.id,
            "seed": str(trial.seed),
            "max_turns": str(agent["max_turns"]),
            "budget": str(agent["run_usd"]),
        }
        most = design.most_a_run_costs(agent, self._model, self._plan["assumed"])
        self.budget.reserve(most)
        cost = most
        try:
            done = room.run(fill(self._command, values), agent["seconds"], stdin=symptom, variables=variables)
            done = replace(done, stdout=self._model.scrub(done.stdout), stderr=self._model.scrub(done.stderr))
            measures = claude.read_stream(done.stdout)
            # A run that doesn't say what it spent is charged the most that it could have.
            cost = most if measures.get("cost") is None else measures["cost"]
            return done, measures
        finally:
            self.budget.settle(most, cost)

    def _attempt(self, trial: design.Trial) -> Json:
        check = self._checks[trial.task]
        workshop, confine = workshop_of(check), self._plan["confine"]
        if confine == [confinement.NAME]:
            confine = confinement.bubblewrap(self._plan["visible"], Path(workshop.task.folder).name)
        workshop = replace(workshop, confine=confine, stopped=self.stopped)
        with workshop.before_fix() as room:
            base = room.run(["git", "rev-parse", "HEAD"], GIT_SECONDS).stdout.strip()
            done, measures = self._start(room, trial, workshop.task.symptom)
            # This run is paid for, so an interruption must not lose it.
            room = replace(room, stopped=threading.Event())
            grade = replace(workshop, stopped=room.stopped).grade(room, check)
            room.run(["git", "add", "--all"], GIT_SECONDS)
            patch = self._model.scrub(room.run(["git", "diff", "--cached", base], GIT_SECONDS).stdout)
        status = "timeout" if done.status is None else "error" if done.status else "finished"
        record = {"task": trial.task, "arm": trial.arm, "seed": trial.seed, "status": status, **grade}
        record |= {"seconds": round(done.seconds, 1), **_UNMEASURED, **measures}
        if record["status"] == "error":
            record.setdefault("detail", last_line(done))
        return {
            "version": VERSION,
            "record": record,
            "patch": patch,
            "stdout": done.stdout,
            "stderr": done.stderr,
        }


def run_agent(
    plan: Json,
    machine: Json,
    checks: list[Path],
    blocks: list[Path],
    tool: Path,
    agent: Path | None,
    out: Path,
) -> None:
    """`plan` is the design under this run's options. `machine` has the budget, the workers and the confinement."""
    plan |= machine
    tasks = design.chosen_tasks(plan, blocks)
    if not tasks:
        raise NeuralMindError(
            f"No task's hook block differs from {plan['changed']}, so there is nothing to run."
        )
    command = claude.command(agent) if agent else plan["command"]
    runner = Runner(plan, [*map(read_json, checks)], read_json(tool), command)
    if not plan["confine"]:
        print(
            "Model-written code will run with your rights. To confine it, add confine=bubblewrap.",
            file=sys.stderr,
        )
    trials = design.trials(plan, tasks)
    records = in_parallel(
        runner.record, trials, plan["workers"], threading.Event(), interrupted=runner.stopped
    )
    records.sort(key=lambda record: (record["task"], record["arm"], record["seed"]))
    OutcomeResults(
        design=plan["design"],
        agent="a command of the user's" if plan["command"] else f"Claude Code {plan['agent']['claude']}",
        model=Row(**Model(**plan["model"]).shown()),
        instructions=plan["agent"]["instructions"],
        tool=plan["tool"],
        confined=bool(plan["confine"]),
        seeds=plan["seeds"],
        detectable=design.detectable(plan["assumed"], len(tasks), plan["seeds"]),
        blocks={block["id"]: block["block"] for block in map(read_json, blocks)},
        **analyse(records),
        records=records,
    ).write(out)
