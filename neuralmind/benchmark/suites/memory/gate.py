"""Holds the fixture suite to its committed baseline."""

from pathlib import Path

from neuralmind.benchmark.files import Json, write_file
from neuralmind.benchmark.suites.memory.fixtures import read_baseline
from neuralmind.errors import NeuralMindError


def departures(results: Json, baseline: Json) -> list[str]:
    failed = {record["id"]: record["faults"] for record in results["records"] if record["faults"]}
    found = [
        f"{id} fails: {', '.join(faults)}." for id, faults in failed.items() if id not in baseline["misses"]
    ]
    # A miss that stayed listed could come back unseen.
    found += [f"{id} no longer fails. Take it off the list." for id in baseline["misses"] if id not in failed]
    if (quick := results["quick"]["r5"]["k"]) < baseline["quick"]["found"]:
        found.append(f"The quick distractor run finds {quick}, down from {baseline['quick']['found']}.")
    return found


def run(*, results: Json, baseline: Path, output: Path) -> None:
    if found := departures(results, read_baseline(baseline)):
        raise NeuralMindError("\n  ".join([f"Memory departs from {baseline}:", *found]))
    write_file(output, "passed\n")
