"""What each arm hands over in each scenario, scored without a model."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.statistics import rate
from neuralmind.benchmark.paid.scenarios.arms import hand_over, score, stock
from neuralmind.benchmark.paid.scenarios.design import read_amendments, read_design
from neuralmind.benchmark.results import write_results
from neuralmind.benchmark.suites.memory.retrievers import shared_encoder
from neuralmind.index.encoder import Encoder


def measure(design: Json, encoder: Encoder) -> Iterator[Json]:
    """With no model, a lesson's reference note stands in for the agent's, and the task for its query."""
    for name, scenario in design["scenarios"].items():
        with TemporaryDirectory() as folder:
            store = stock(
                Path(folder), design, scenario, [lesson["note"] for lesson in scenario["lessons"]], encoder
            )
            for arm_name, arm in design["arms"].items():
                handed = hand_over(arm, scenario["task"], store)
                if arm["kind"] == "queried":
                    handed += "\n" + store.tool()(scenario["task"], arm["tokens"]).context
                yield {"scenario": name, "arm": arm_name} | score(handed, store)


def run(*, manifests: Path, assets: Json, output: Path) -> None:
    design = read_design(manifests)
    amendments = read_amendments(manifests, design)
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
