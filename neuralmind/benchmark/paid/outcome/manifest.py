"""`outcome/design.yaml`: the agent, its limits, and what the estimates assume."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from neuralmind.benchmark.config.validation import Count, Manifest, Positive, check
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.files import Json

RUNS = Path("work/outcome/runs")


class _Agent(Manifest):
    model: str
    claude: str
    instructions: str
    max_turns: Count
    max_output: Count
    run_usd: Positive
    seconds: Count


class _Assumed(Manifest):
    turns: Positive
    first_prompt: Positive
    added_per_turn: Positive
    output_per_turn: Positive
    cache_read: Positive
    cache_write: Positive
    solved: Annotated[float, Field(gt=0, lt=1)]
    cost_sd: Positive


class _Design(Manifest):
    agent: _Agent
    seeds: Count
    budget_usd: Positive
    assumed: _Assumed


def read_design(path: Path) -> Json:
    return check(str(path), read_yaml(path), _Design)
