"""Judge every config against the baseline, once the baseline has repeated itself exactly."""

from pathlib import Path

from neuralmind.benchmark.files import Json, read_lines
from neuralmind.benchmark.measures.keep_rule import judge
from neuralmind.benchmark.results import write_results
from neuralmind.errors import NeuralMindError

SCHEMA, VERSION = "ab", 1


def _check_repeat(first: Path, again: Path) -> None:
    for before, after in zip(read_lines(first)[1:], read_lines(again)[1:], strict=True):
        if before["windows"] != after["windows"]:
            raise NeuralMindError(
                f"The baseline answered {before['id']} differently when it was run again, so no verdict can "
                f"be trusted. Compare {first} with {again}: something carries over between queries."
            )


def run(*, plan: Json, scores: list[Path], first: list[Path], again: list[Path], output: Path) -> None:
    """The first of `scores` is the baseline's."""
    baseline, *scores = scores
    for pair in zip(first, again, strict=True):
        _check_repeat(*pair)
    arms = {path.stem: read_lines(path) for path in [baseline, *scores]}
    old, private = arms[baseline.stem], plan["private"]
    verdicts = judge(
        {path.stem: list(zip(old, arms[path.stem], strict=True)) for path in scores}, plan["rule"]
    )
    for verdict in verdicts.values():
        for side in ("won", "lost", "changes"):
            verdict[side] = [question for question in verdict[side] if question["corpus"] not in private]
    kept = ("corpus", "id", "rank", "recall", "shown", "key_shown", "tokens")
    records = [
        {"config": name, **{key: row[key] for key in kept}}
        for name, rows in sorted(arms.items())
        for row in sorted(rows, key=lambda row: (row["corpus"], row["id"]))
        if row["corpus"] not in private
    ]
    configs = [config | {"verdict": verdicts.get(config["name"])} for config in plan["configs"]]
    asked = [name for name in plan["corpora"] if any(row["corpus"] == name for row in old)]
    body = {"split": plan["split"], "budget": plan["budget"], "corpora": asked, "rule": plan["rule"]}
    write_results(output, SCHEMA, VERSION, body | {"configs": configs, "records": records})
