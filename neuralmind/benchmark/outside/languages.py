"""The other languages' results: the retrieval suite's, with each language set against each peer."""

from collections.abc import Iterator
from pathlib import Path

from neuralmind.benchmark.files import Json, read_json
from neuralmind.benchmark.measures.retrieval import mean, mrr_change, ranked, reciprocal_rank
from neuralmind.benchmark.results import write_results

SOURCES = {"all": None, "written": False, "mined": True}


def _by_language(results: Json) -> Iterator[Json]:
    mined = {(each["corpus"], each["id"]): each["kind"] == "fix" for each in results["questions"]}
    for corpus in results["corpora"]:
        for source, wanted in SOURCES.items():
            arms: dict[str, list[Json]] = {}
            for record in results["records"]:
                is_mined = mined[record["corpus"], record["id"]]
                if record["corpus"] == corpus["name"] and wanted in (None, is_mined) and ranked(record):
                    arms.setdefault(record["arm"], []).append(record)
            for arm, records in arms.items():
                pairs = list(zip(records, arms[results["reference"]], strict=True))
                yield {
                    "corpus": corpus["name"],
                    "source": source,
                    "arm": arm,
                    "n": len(records),
                    "mrr": mean([reciprocal_rank(record) for record in records]),
                    "gained": None if arm == results["reference"] else mrr_change(pairs),
                }


def run(*, compared: Path, alone: Path, output: Path) -> None:
    """Every arm was asked the `compared` questions, and ours `alone` all of them."""
    results, ours = read_json(compared), read_json(alone)
    body = results | {"languages": list(_by_language(results))}
    body |= {f"alone_{key}": ours[key] for key in ("summaries", "questions", "records")}
    write_results(output, results["schema"], results["version"], body)
