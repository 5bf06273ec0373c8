"""The ledger: each ranker and hook that has been run on `test` repositories. Each is a chance to tune on them."""

from collections.abc import Sequence
from pathlib import Path

from neuralmind.benchmark.files import digest, read_json, read_lines
from neuralmind.benchmark.report.site import LEDGER
from neuralmind.benchmark.results import Results, Row


class Ledger(Results):
    SCHEMA = "held_out"

    rankers: list[Row] = []  # oldest first, each with the suites that it was run on
    hooks: list[str] = []

    def with_run(self, ranker: str, suites: Sequence[str], hook: str) -> "Ledger":
        runs = {row["ranker"]: row["suites"] for row in self.rankers}
        runs[ranker] = sorted({*runs.get(ranker, ()), *suites})
        return Ledger(
            rankers=[Row(ranker=name, suites=asked) for name, asked in runs.items()],
            hooks=list(dict.fromkeys(filter(None, [*self.hooks, hook]))),
        )


def read_ledger() -> Ledger:
    return Ledger.read(Path(LEDGER)) if Path(LEDGER).is_file() else Ledger()


def ranker_name(probes: Sequence[Path], weights: Path) -> str:
    """A ranker is known by its windows for the core questions, so a refactor doesn't make a new one.

    Its weights count too, since those questions don't exercise the weights for bug reports or for `--deep`.
    """
    windows = [row["windows"][0]["text"] for probe in probes for row in read_lines(probe)[1:]]
    return digest([windows, read_json(weights)])[:12]
