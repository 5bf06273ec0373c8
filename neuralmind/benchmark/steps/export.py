"""Export a retrieval suite's results."""

from pathlib import Path

from neuralmind.benchmark.exports import export
from neuralmind.benchmark.outcomes import read_outcomes


def run(*, results: Path, output: Path) -> None:
    export(read_outcomes(results), output.parent)
