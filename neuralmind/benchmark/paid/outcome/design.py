"""The pre-registered design: which runs it calls for, what they should cost, and what they could detect."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from scipy.special import stdtrit

from neuralmind.benchmark.files import Json, digest, read_json
from neuralmind.benchmark.measures.statistics import ALPHA
from neuralmind.benchmark.paid.models.catalog import Model
from neuralmind.benchmark.paid.outcome.manifest import RUNS
from neuralmind.benchmark.results import Results

WITHOUT, WITH = ARMS = ("without", "with")
POWER = 0.8


@dataclass(frozen=True)
class Trial:
    task: str
    arm: str
    seed: int
    key: str  # of all that could change what the agent does

    @property
    def file(self) -> Path:
        return RUNS / self.task / f"{self.arm}-{self.seed}-{self.key}.json"


def trials(plan: Json, tasks: Sequence[Json]) -> Iterator[Trial]:
    """Pair by pair, and each arm first in turn, so that neither a stop nor a warm cache favours one."""
    model = [plan["model"][key] for key in ("id", "url")]
    for seed in range(1, plan["seeds"] + 1):
        for number, task in enumerate(tasks):
            for arm in ARMS if (seed + number) % 2 else reversed(ARMS):
                given = [task, plan["agent"], plan["command"], model, plan["tool"] if arm == WITH else None]
                yield Trial(task["id"], arm, seed, digest(given + plan["confine"]))


def chosen_tasks(plan: Json, blocks: Sequence[Path]) -> list[Json]:
    """All the plan's tasks, or with `changed` those whose hook block differs from that in earlier results."""
    if not plan["changed"]:
        return list(plan["tasks"])
    before = Results.read(Path(plan["changed"]), "outcome", 1)["blocks"]
    now = {block["id"]: block["block"] for block in map(read_json, blocks)}
    return [task for task in plan["tasks"] if now[task["id"]] != before.get(task["id"])]


def most_a_run_costs(agent: Json, model: Model, assumed: Json) -> float:
    """The agent checks its allowance between turns, so it can pass it by one turn of the largest size."""
    return float(agent["run_usd"]) + model.cost(model.context * assumed["cache_write"], agent["max_output"])


def likely_run(model: Model, assumed: Json) -> tuple[int, int, float]:
    """Input tokens, output tokens and dollars. Each turn rereads the turns before it from the cache."""
    prompts = [
        assumed["first_prompt"] + turn * assumed["added_per_turn"]
        for turn in range(math.ceil(assumed["turns"]))
    ]
    written = len(prompts) * assumed["output_per_turn"]
    billed = prompts[-1] * assumed["cache_write"] + sum(prompts[:-1]) * assumed["cache_read"]
    return round(sum(prompts)), round(written), model.cost(billed, written)


def smallest_effect(sd: float, tasks: int) -> float | None:
    """The mean difference that a paired test on so many tasks finds four times in five."""
    if tasks < 2:
        return None
    return float(stdtrit(tasks - 1, 1 - ALPHA / 2) + stdtrit(tasks - 1, POWER)) * sd / math.sqrt(tasks)


def detectable(assumed: Json, tasks: int, seeds: int) -> Json:
    """In advance, taking each run as an independent draw at the assumed rate."""
    solved_sd = math.sqrt(2 * assumed["solved"] * (1 - assumed["solved"]) / seeds)
    return {"solved": smallest_effect(solved_sd, tasks), "cost": smallest_effect(assumed["cost_sd"], tasks)}
