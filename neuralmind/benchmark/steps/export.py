"""Export a retrieval suite's results."""

from pathlib import Path

from neuralmind.benchmark.measures.outcomes import read_outcomes
from neuralmind.benchmark.report.exports import export


def run(*, results: Path, output: Path) -> None:
    export(read_outcomes(results), output.parent)
