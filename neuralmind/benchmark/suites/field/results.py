"""The field suite's results: the retrieval suite's, with what is known of the labels."""

from pathlib import Path

from neuralmind.benchmark.datasets.questions import read_questions
from neuralmind.benchmark.files import Json, read_lines
from neuralmind.benchmark.measures.statistics import rate
from neuralmind.benchmark.results import write_results
from neuralmind.benchmark.suites.field.agreement import agreement
from neuralmind.benchmark.suites.retrieval.results import SCHEMA, VERSION, assemble

# A question of these kinds is answered by no product function, whatever symbols it has.
_NOT_PRODUCT = ("config", "markup", "tests", "howto")


def run(
    *, plan: Json, cases: list[Path], records: list[Path], first: list[Path], again: list[Path], output: Path
) -> None:
    labels = ([question for file in files for question in read_questions(file)] for files in (first, again))
    asked = [case for file in cases for case in read_lines(file)]
    outside = sum(
        bool(case["gold"]) and (case["kind"] in _NOT_PRODUCT or not case["answers"]) for case in asked
    )
    about = {"agreement": agreement(*labels), "outside_functions": rate(outside, len(asked))}
    write_results(output, SCHEMA, VERSION, about | assemble(plan, cases, records))
