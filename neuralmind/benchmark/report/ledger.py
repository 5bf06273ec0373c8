"""The ledger: each ranker and hook that has been run on `test` repositories. Each is a chance to tune on them."""

from collections.abc import Sequence
from pathlib import Path

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.results import read_results

FILE = "bench/held_out.json"
SCHEMA, VERSION = "held_out", 1


def ledger(ranker: str = "", suites: Sequence[str] = (), hook: str = "") -> Json:
    """The committed ledger, oldest first, with this ranker's runs of `suites` added, and this hook."""
    kept = read_results(Path(FILE), {SCHEMA: VERSION}) if Path(FILE).is_file() else {}
    runs = {row["ranker"]: row["suites"] for row in kept.get("rankers", [])}
    if suites:
        runs[ranker] = sorted({*runs.get(ranker, ()), *suites})
    rankers = [{"ranker": name, "suites": asked} for name, asked in runs.items()]
    hooks = [*dict.fromkeys(filter(None, [*kept.get("hooks", []), hook]))]
    return {"schema": SCHEMA, "version": VERSION, "rankers": rankers, "hooks": hooks}
