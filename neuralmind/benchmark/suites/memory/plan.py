"""Project memory: fixtures with their gate, the distractor benchmark on three data sets, and scale."""

from collections.abc import Sequence
from pathlib import Path

from neuralmind.benchmark.config.manifests import OutsideFile
from neuralmind.benchmark.dag import paths
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite, file_job

LEVELS: list[int | str] = [0, 200, 500, 1000, "all"]
LOCOMO = {
    "name": "locomo10.json",
    "url": "https://raw.githubusercontent.com/snap-research/LoCoMo/3eb6f2c585f5e1699204e3c3bdf7adc5c28cb376/data/locomo10.json",
    "sha256": "79fa87e90f04081343b8c8debecb80a9a6842b76a7aa537dc9fdf651ea698ff4",
}


def locomo_file(plan: Plan) -> str:
    return plan.outside_file(OutsideFile(**LOCOMO))


def memory(plan: Plan) -> Suite:
    folder = plan.manifests / "memory"
    results = plan.results(
        "memory", Job("suites.memory.fixtures:run", {"assets": plan.assets}, {"folder": folder})
    )
    gate = Job("suites.memory.gate:run", {"results": results}, {"baseline": folder / "baseline.yaml"})
    return Suite(results, [plan.add(paths.GATE.format(suite="memory"), gate)])


def memory_scale(plan: Plan) -> Suite:
    job = Job(
        "suites.memory.scale:run", {"assets": plan.assets}, {"grammar": plan.manifests / "memory/notes.yaml"}
    )
    return Suite(plan.add(paths.TIMING.format(suite="memory_scale", part="results"), job))


def _buried(plan: Plan, suite: str, form: str, file: Path | str | None, levels: Sequence[int | str]) -> Suite:
    about = {"limit": plan.options.limit, "data": form, "levels": plan.options.distractors or levels}
    job = file_job("suites.memory.distractors:run", "data", file, {"assets": plan.assets}, plan=about)
    return Suite(plan.add(paths.PART.format(suite=suite, part="results"), job))


def distractors(plan: Plan) -> Suite:
    return _buried(plan, "distractors", "synthetic", plan.manifests / "memory/synthetic.yaml", LEVELS)


def locomo(plan: Plan) -> Suite:
    return _buried(plan, "locomo", "locomo", locomo_file(plan), LEVELS)


def longmemeval(plan: Plan) -> Suite:
    # "all" would put a quarter of a million turns under each of its questions.
    return _buried(plan, "longmemeval", "longmemeval", plan.options.longmemeval, LEVELS[:-1])
