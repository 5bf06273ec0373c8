"""Apply the keep rule to synapses, and follow their lift as history grows."""

from collections.abc import Sequence
from pathlib import Path

from neuralmind.benchmark.files import Json, read_lines
from neuralmind.benchmark.measures.keep_rule import judge
from neuralmind.benchmark.measures.retrieval import MEASURES
from neuralmind.benchmark.measures.table import compare, only
from neuralmind.benchmark.results import write_results
from neuralmind.benchmark.suites.synapses.asking import paired

STAGES = 5


def _lift(rows: Sequence[Json]) -> Json:
    return {"n": len(rows)} | compare(paired(rows), only(MEASURES, "mrr", "hit@1", "hit@5"))


def run(*, plan: Json, runs: list[Path], output: Path) -> None:
    rows = [row for path in runs for row in read_lines(path)]
    width = -(-(max(row["earlier"] for row in rows) + 1) // STAGES)
    stages = [[row for row in rows if row["earlier"] // width == stage] for stage in range(STAGES)]
    body = {
        **plan,
        "verdict": judge({"synapses": paired(rows)}, plan["rule"])["synapses"],
        "stages": [
            {"from": number * width, "to": max(row["earlier"] for row in stage), **_lift(stage)}
            for number, stage in enumerate(stages)
            if stage
        ],
        "corpora": [
            {"name": name, **_lift([row for row in rows if row["corpus"] == name])}
            for name in dict.fromkeys(row["corpus"] for row in rows)
        ],
        "records": [
            {key: row[key] for key in ("corpus", "id", "earlier")}
            | {s: row[s]["rank"] for s in ("off", "on")}
            for row in rows
        ],
    }
    write_results(output, "synapses", 1, body)
