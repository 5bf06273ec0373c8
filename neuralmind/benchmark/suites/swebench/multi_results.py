"""Multi-SWE-bench's results: the retrieval suite's, with the files that a partial clone could not give."""

from pathlib import Path

from neuralmind.benchmark.files import Json, read_json
from neuralmind.benchmark.results import write_results
from neuralmind.benchmark.suites.retrieval.results import SCHEMA, VERSION, assemble


def run(*, plan: Json, corpora: list[Path], cases: list[Path], records: list[Path], output: Path) -> None:
    rows = [
        row | {"absent": read_json(file)["absent"]}
        for row, file in zip(plan["corpora"], corpora, strict=True)
    ]
    write_results(output, SCHEMA, VERSION, assemble(plan | {"corpora": rows}, cases, records))
