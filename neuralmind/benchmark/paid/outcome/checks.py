"""Gather the tasks' checks into one results file."""

from pathlib import Path

from neuralmind.benchmark.files import read_json
from neuralmind.benchmark.results import write_results


def run(*, checks: list[Path], output: Path) -> None:
    records = [
        {key: check["task"][key] for key in ("id", "repo", "fix", "parent", "symptom", "tests")}
        | {key: check[key] for key in ("failed_before", "passed_after")}
        | {"guards": len(check["guards"])}
        for check in map(read_json, checks)
    ]
    write_results(output, "outcome_tasks", 1, {"tasks": records})
