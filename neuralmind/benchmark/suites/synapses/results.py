"""Apply the keep rule to synapses, and follow their gain as history grows."""

from pathlib import Path

from neuralmind.benchmark.config.manifests import KeepRule
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.keep_rule import Trial, judge
from neuralmind.benchmark.measures.retrieval import MEASURES
from neuralmind.benchmark.measures.table import Table, compare, only, read_records, records_of
from neuralmind.benchmark.results import Row
from neuralmind.benchmark.schemas import SynapseResults

STAGES = 5


def sides(table: Table) -> Trial:
    """The records without synapses, and those with them."""
    return table[table["arm"] == "off"], table[table["arm"] == "on"]


def _gain(table: Table, **labels: object) -> Row:
    return Row(**labels, n=len(table) // 2, **compare(*sides(table), only(MEASURES, "mrr", "hit@1", "hit@5")))


def write_results(
    records: list[Path], rule: KeepRule, settings: Json, fixes: int, budget: int, out: Path
) -> None:
    table = read_records(records)
    (off, on), width = sides(table), table["earlier"].max() // STAGES + 1
    SynapseResults(
        budget=budget,
        fixes=fixes,
        settings=settings,
        verdict=judge({"": (off, on)}, rule)[""],
        stages=[
            _gain(rows, **{"from": int(number * width), "to": rows["earlier"].max()})
            for number, rows in table.groupby(table["earlier"] // width)
        ],
        corpora=[_gain(rows, name=name) for name, rows in table.groupby("corpus", sort=False)],
        records=records_of(
            off[["corpus", "id", "earlier"]].assign(off=off["rank"], on=on["rank"].to_numpy())
        ),
    ).write(out)
