"""One repository's queries from semble's annotations."""

from pathlib import Path

from neuralmind.benchmark.data.semble import read_queries
from neuralmind.benchmark.files import write_lines


def run(*, annotations: Path, output: Path) -> None:
    write_lines(output, (query | {"commit": None} for query in read_queries(annotations)))
