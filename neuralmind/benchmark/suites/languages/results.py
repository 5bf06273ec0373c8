"""The other languages' results: the retrieval suite's, with each language set against each peer."""

from collections.abc import Iterator
from pathlib import Path

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.retrieval import MEASURES, ranked
from neuralmind.benchmark.measures.table import against, grouped, only, summarise
from neuralmind.benchmark.results import write_results
from neuralmind.benchmark.suites.retrieval.results import SCHEMA, VERSION, assemble

SOURCES = {"all": None, "written": False, "mined": True}


def _by_language(results: Json) -> Iterator[Json]:
    mined = {(each["corpus"], each["id"]): each["kind"] == "fix" for each in results["questions"]}
    for corpus in results["corpora"]:
        for source, wanted in SOURCES.items():
            chosen = [
                record
                for record in results["records"]
                if record["corpus"] == corpus["name"]
                and wanted in (None, mined[record["corpus"], record["id"]])
                and ranked(record)
            ]
            arms = grouped(chosen, "arm")
            gained = {
                row["arm"]: row["mrr"] for row in against(arms, results["reference"], only(MEASURES, "mrr"))
            }
            for arm, records in arms.items():
                label = {"corpus": corpus["name"], "source": source, "arm": arm}
                yield label | summarise(records, only(MEASURES, "n", "mrr")) | {"gained": gained.get(arm)}


def run(
    *,
    plan: Json,
    cases: list[Path],
    records: list[Path],
    alone_plan: Json,
    alone_cases: list[Path],
    alone_records: list[Path],
    output: Path,
) -> None:
    """Every arm was asked some of the questions, and ours alone all of them."""
    results, ours = assemble(plan, cases, records), assemble(alone_plan, alone_cases, alone_records)
    body = results | {"languages": list(_by_language(results))}
    body |= {f"alone_{key}": ours[key] for key in ("summaries", "questions", "records")}
    write_results(output, SCHEMA, VERSION, body)
