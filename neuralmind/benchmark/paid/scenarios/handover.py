"""What each arm hands over in each scenario, scored without a model."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.statistics import rate
from neuralmind.benchmark.measures.table import table_of
from neuralmind.benchmark.paid.scenarios.arms import Stocked, hand_over, score, stock
from neuralmind.benchmark.paid.scenarios.design import read_amendments, read_design
from neuralmind.benchmark.results import Records, Results, Row
from neuralmind.benchmark.suites.memory.retrievers import shared_encoder
from neuralmind.models.minilm import Encoder


class HandoverResults(Results):
    SCHEMA = "handover"

    preregistration: str  # its hash
    amendments: Records
    distractors: int
    scenarios: list[Row]
    arms: list[Row]
    records: Records


def _handed(arm: Json, store: Stocked, task: str) -> str:
    queried = [store.tool()(task, arm["tokens"]).context] if arm["kind"] == "queried" else []
    return "\n".join([hand_over(arm, task, store), *queried])


def measure(design: Json, encoder: Encoder) -> Iterator[Json]:
    """With no model, a lesson's reference note stands in for the agent's, and the task for its query."""
    for name, scenario in design["scenarios"].items():
        with TemporaryDirectory() as folder:
            notes = [lesson["note"] for lesson in scenario["lessons"]]
            store = stock(Path(folder), design, scenario, notes, encoder)
            for arm, entry in design["arms"].items():
                yield {"scenario": name, "arm": arm} | score(_handed(entry, store, scenario["task"]), store)


def write_results(manifests: Path, assets: Path, out: Path) -> None:
    design = read_design(manifests)
    amendments = read_amendments(manifests, design)
    records = list(measure(design, shared_encoder(assets)))
    arms = [
        Row(
            name=name,
            about=design["arms"][name]["about"],
            gold=rate(sum(own["gold"]), sum(own["needed"])),
            harmful=sum(own["harmful"]),
            tokens=round(sum(own["handed_tokens"]) / len(own)),
        )
        for name, own in table_of(records).groupby("arm", sort=False)
    ]
    HandoverResults(
        preregistration=design["hash"],
        amendments=amendments,
        distractors=design["distractors"],
        scenarios=[Row(name=name, about=each["about"]) for name, each in design["scenarios"].items()],
        arms=arms,
        records=records,
    ).write(out)
