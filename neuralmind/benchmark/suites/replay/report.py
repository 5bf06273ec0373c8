"""Score every block, keep each as a file, and summarise."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from neuralmind.benchmark.dag.stamps import digest
from neuralmind.benchmark.data.corpus import Corpus
from neuralmind.benchmark.files import Json, new_folder, read_lines
from neuralmind.benchmark.measures.counting import count_tokens
from neuralmind.benchmark.measures.retrieval import mean
from neuralmind.benchmark.measures.statistics import mcnemar_exact, rate
from neuralmind.benchmark.results import write_results
from neuralmind.benchmark.suites.replay.scoring import score
from neuralmind.benchmark.suites.replay.tasks import read_cases
from neuralmind.errors import InputError

SCHEMA, VERSION = "replay", 1
OURS = "neuralmind"
MEASURES = ("named", "first", "excerpt_shown", "excerpt_on_gold", "excerpt_on_fix")


def summarise(records: Sequence[Json]) -> Json:
    """A crash scores zero on every measure, and does not count as silence."""
    fixes, chat = [r for r in records if "named" in r], [r for r in records if "named" not in r]

    def counted(measure: str, among: Sequence[Json]) -> Json | None:
        return rate(sum(record[measure] for record in among), len(among)) if among else None

    return {
        "n": len(fixes),
        **{measure: counted(measure, fixes) for measure in MEASURES},
        "on_gold_of_shown": counted("excerpt_on_gold", [r for r in fixes if r["excerpt_shown"]]),
        "silent_wrongly": counted("silent", fixes),
        "silent": counted("silent", chat),
        "tokens": mean([record["tokens"] for record in fixes]),
        "errors": sum("error" in record for record in records),
    }


def _summaries(records: Sequence[Json], pools: Json) -> list[Json]:
    groups = {name: [name] for name in dict.fromkeys(record["set"] for record in records)} | pools
    return [
        {"arm": arm, "set": name, "split": split, **summarise(chosen)}
        for arm in dict.fromkeys(record["arm"] for record in records)
        for name, sets in groups.items()
        if {record["set"] for record in records if record["arm"] == arm}.issuperset(sets)
        for split in ("test", "dev", "all")
        if (
            chosen := [
                r for r in records if r["arm"] == arm and r["set"] in sets and split in (r["split"], "all")
            ]
        )
    ]


def _comparisons(records: Sequence[Json]) -> list[Json]:
    """Ours against each other arm, on the test tasks that both were given."""
    tested = [record for record in records if record["split"] == "test" and "named" in record]
    ours = {(record["corpus"], record["id"]): record for record in tested if record["arm"] == OURS}
    rows = []
    for arm in dict.fromkeys(record["arm"] for record in tested if record["arm"] != OURS):
        pairs = [(ours[record["corpus"], record["id"]], record) for record in tested if record["arm"] == arm]
        for measure in MEASURES:
            wins = sum(mine[measure] and not theirs[measure] for mine, theirs in pairs)
            losses = sum(theirs[measure] and not mine[measure] for mine, theirs in pairs)
            test = {"n": len(pairs), "wins": wins, "losses": losses, "p": mcnemar_exact(wins, losses)}
            rows.append({"arm": arm, "measure": measure, **test})
    return rows


def run(*, plan: Json, corpora: list[Path], cases: list[Path], blocks: list[Path], output: Path) -> None:
    """The three lists go with `plan["runs"]`, each of which is an arm, a set of tasks and a corpus."""
    records: list[Json] = []
    texts: dict[str, dict[str, str]] = {}
    for about, corpus, tasks, replies in zip(plan["runs"], corpora, cases, blocks, strict=True):
        pairs = zip(read_cases(tasks), read_lines(replies), strict=True)
        for commit, group in groupby(pairs, key=lambda pair: pair[0].commit):
            source = Corpus(corpus.parent, commit)
            for task, reply in group:
                block, kept = reply["block"], texts.setdefault(about["arm"], {})
                if task.id in kept:
                    raise InputError(f'Two replay tasks have the id "{task.id}". Rename one.')
                kept[task.id] = block
                record = about | {"id": task.id, "split": task.split} | score(task, block, source)
                record |= {
                    "gold": list(task.lines),
                    "tokens": count_tokens(block),
                    "block": digest(block)[:12],
                }
                records.append(
                    record | ({"silent": False, "error": reply["error"]} if "error" in reply else {})
                )
    for arm, kept in texts.items():
        with new_folder(output.parent / arm / "blocks") as folder:
            for name, block in kept.items():
                (folder / f"{name}.md").write_text(block and f"{block}\n", encoding="utf-8")
    body = {
        "arms": plan["arms"],
        "summaries": _summaries(records, plan["pools"]),
        "comparisons": _comparisons(records),
        "records": records,
    }
    write_results(output, SCHEMA, VERSION, body)
