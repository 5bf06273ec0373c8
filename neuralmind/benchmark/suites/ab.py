"""Judge each config against the baseline by the keep rule, on the core questions."""

from pathlib import Path

from neuralmind.benchmark.config.manifests import KeepRule
from neuralmind.benchmark.files import Json, read_lines
from neuralmind.benchmark.measures.keep_rule import judge
from neuralmind.benchmark.measures.table import read_records, records_of
from neuralmind.benchmark.schemas import AbResults, JudgedConfig
from neuralmind.benchmark.suites.retrieval import CASE
from neuralmind.errors import NeuralMindError

_STORED = [*CASE, "rank", "recall", "shown", "key_shown", "tokens"]


def _check_repeat(first: Path, again: Path) -> None:
    for before, after in zip(read_lines(first)[1:], read_lines(again)[1:], strict=True):
        if before["windows"] != after["windows"]:
            raise NeuralMindError(
                f"The baseline answered {before['id']} differently when it was run again, so no verdict can "
                f"be trusted. Compare {first} with {again}: something carries over between queries."
            )


def write_results(
    records: list[Path],
    first: list[Path],
    again: list[Path],
    configs: Json,
    rule: KeepRule,
    measure: str,
    split: str,
    budget: int,
    private: list[str],
    out: Path,
) -> None:
    """`records` has the baseline's file and then each config's. The baseline's runs are `first` and `again`."""
    for pair in zip(first, again, strict=True):
        _check_repeat(*pair)
    tables = {path.stem: read_records([path]) for path in records}
    baseline = tables[records[0].stem]
    verdicts = judge({path.stem: (baseline, tables[path.stem]) for path in records[1:]}, rule, measure)
    for verdict in verdicts.values():
        for side in (verdict.won, verdict.lost, verdict.changes):
            side[:] = [question for question in side if question.corpus not in private]
    AbResults(
        split=split,
        budget=budget,
        corpora=list(baseline["corpus"].unique()),
        configs=[
            JudgedConfig(name=name, **entry, verdict=verdicts.get(name)) for name, entry in configs.items()
        ],
        records=[
            {"config": name} | record
            for name, table in sorted(tables.items())
            for record in records_of(table.loc[~table["corpus"].isin(private), _STORED].sort_values(CASE))
        ],
    ).write(out)
