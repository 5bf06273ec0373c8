"""What each arm hands over in each scenario, scored without a model."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from neuralmind.benchmark.arms import runner
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.statistics import rate
from neuralmind.benchmark.paid.scenarios.arms import Stocked, hand_over, score, stock
from neuralmind.benchmark.paid.scenarios.design import read_amendments, read_design
from neuralmind.benchmark.results import write_results
from neuralmind.benchmark.suites.memory.retrievers import shared_encoder
from neuralmind.models.minilm import Encoder


def _handed(arm: Json, store: Stocked, task: str) -> str:
    queried = [store.tool()(task, arm["tokens"]).context] if arm["kind"] == "queried" else []
    return "\n".join([hand_over(arm, task, store), *queried])


def _sitting(design: Json, task: str, store: Stocked) -> runner.Sitting[str, str]:
    arms = {name: runner.one_by_one(partial(_handed, arm, store)) for name, arm in design["arms"].items()}
    return runner.Sitting([task], arms, lambda _, handed: score(handed, store))


def measure(design: Json, encoder: Encoder) -> Iterator[Json]:
    """With no model, a lesson's reference note stands in for the agent's, and the task for its query."""
    for name, scenario in design["scenarios"].items():
        with TemporaryDirectory() as folder:
            notes = [lesson["note"] for lesson in scenario["lessons"]]
            sitting = _sitting(
                design, scenario["task"], stock(Path(folder), design, scenario, notes, encoder)
            )
            yield from ({"scenario": name} | record for record in runner.run([sitting]))


def run(*, manifests: str, assets: Json, output: Path) -> None:
    design = read_design(Path(manifests))
    amendments = read_amendments(Path(manifests), design)
    records = list(measure(design, shared_encoder(assets)))
    arms = []
    for name, arm in design["arms"].items():
        own = [record for record in records if record["arm"] == name]
        gold, needed, harmful, tokens = (
            sum(r[key] for r in own) for key in ("gold", "needed", "harmful", "handed_tokens")
        )
        arms.append(
            {
                "name": name,
                "about": arm["about"],
                "gold": rate(gold, needed),
                "harmful": harmful,
                "tokens": round(tokens / len(own)),
            }
        )
    body = {
        "preregistration": design["hash"],
        "amendments": amendments,
        "distractors": design["distractors"],
        "scenarios": [{"name": name, "about": each["about"]} for name, each in design["scenarios"].items()],
        "arms": arms,
        "records": records,
    }
    write_results(output, "handover", 1, body)
