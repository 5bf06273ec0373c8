"""List the tasks whose blocks changed, and fail if a figure is under its floor."""

import sys
from pathlib import Path

from neuralmind.benchmark.files import Json, write_file
from neuralmind.benchmark.results import read_results
from neuralmind.benchmark.suites.replay.results import SCHEMA, VERSION
from neuralmind.benchmark.windows import OURS
from neuralmind.errors import NeuralMindError


def changed(old: Json, new: Json) -> list[str]:
    """The ids of the tasks that are new, or whose block from our hook differs."""
    before = {record["id"]: record["block"] for record in old["records"] if record["arm"] == OURS}
    return [r["id"] for r in new["records"] if r["arm"] == OURS and before.get(r["id"]) != r["block"]]


def under_floors(results: Json, floors: Json) -> list[str]:
    (summary,) = (row for row in results["summaries"] if (row["arm"], row["split"]) == (OURS, "all"))
    counts = {measure: summary[measure] or {"k": 0, "n": 0} for measure in floors}
    return [
        f"{measure} is {count['k']}/{count['n']}, under its floor of {floors[measure]:.0%}"
        for measure, count in counts.items()
        if count["k"] < floors[measure] * max(count["n"], 1) - 1e-9
    ]


def run(*, results: Path, floors: Json, since: str, output: Path) -> None:
    earlier = Path(since)
    new = read_results(results, {SCHEMA: VERSION})
    ids = changed(read_results(earlier, {SCHEMA: VERSION}) if earlier.exists() else {"records": []}, new)
    if earlier.exists() and ids:
        print(f"replay: blocks that differ from {since}: {' '.join(ids)}", file=sys.stderr)
    if failed := under_floors(new, floors):
        raise NeuralMindError(
            f"replay: {'; '.join(failed)}. The blocks are in {results.parent / OURS}/blocks."
        )
    write_file(output, "".join(f"{name}\n" for name in ids))
