"""Fail if a figure of the conversations is under its floor."""

from pathlib import Path

from neuralmind.benchmark.files import Json, write_file
from neuralmind.benchmark.results import read_results
from neuralmind.benchmark.suites.conversations.results import SCHEMA, VERSION
from neuralmind.benchmark.suites.replay.gate import under_floors
from neuralmind.errors import NeuralMindError


def run(*, results: Path, floors: Json, output: Path) -> None:
    if failed := under_floors(read_results(results, {SCHEMA: VERSION}), floors):
        raise NeuralMindError(
            f"conversations: {'; '.join(failed)}. The blocks are in work/runs/conversations."
        )
    write_file(output, "passed\n")
