"""The run's own A/B report: the published page, with the latencies that depend on this machine."""

import sys
from pathlib import Path

import numpy as np

from neuralmind.benchmark.files import Json, read_json, read_lines, write_file
from neuralmind.benchmark.measures.verdict import in_a_line
from neuralmind.benchmark.report.rendering import Suite, environment, render


def run(*, results: Path, runs: list[Path], entry: Json, folder: Path, output: Path) -> None:
    seconds: dict[str, list[float]] = {}
    for path in runs:
        # The first answer of a process also pays for opening the index and loading the model.
        seconds.setdefault(path.stem, []).extend(row["seconds"] for row in read_lines(path)[2:])
    latency = {name: np.quantile(times, [0.5, 0.95]) * 1000 for name, times in seconds.items() if times}
    suite = Suite(results.stem, entry, read_json(results))
    page = render(environment(folder), "ab.md.j2", suite=suite, results=suite.results, latency=latency)
    write_file(output, page)
    for config in read_json(results)["configs"]:
        if verdict := config["verdict"]:
            print(f"{config['name']}: {in_a_line(verdict)}; see {output}", file=sys.stderr)
