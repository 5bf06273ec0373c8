"""Turn every arm's records into a retrieval suite's results."""

from pathlib import Path

from neuralmind.benchmark.files import Json, read_lines
from neuralmind.benchmark.results import write_results
from neuralmind.benchmark.suites.retrieval.results import SCHEMA, VERSION, assemble


def run(*, plan: Json, cases: list[Path], scores: list[Path], output: Path) -> None:
    questions = [{"corpus": path.stem, **case} for path in cases for case in read_lines(path)]
    records = {arm["name"]: read_lines(path) for arm, path in zip(plan["arms"], scores, strict=True)}
    write_results(output, SCHEMA, VERSION, assemble(plan, questions, records))
