"""Put every part's questions to the models, under one budget. Run dry, it writes the plan instead."""

from pathlib import Path

from neuralmind.benchmark.files import Json, read_lines
from neuralmind.benchmark.fingerprint import digest
from neuralmind.benchmark.paid.judged import answerability, remembered
from neuralmind.benchmark.paid.judged.design import ANSWERABILITY, LOCOMO, LONGMEMEVAL, ROLES, section
from neuralmind.benchmark.paid.judged.rubrics import ABSTENTION, DEFAULT, Rubrics, official_rubrics
from neuralmind.benchmark.paid.models.client import Client
from neuralmind.benchmark.paid.models.plans import write_plan
from neuralmind.benchmark.results import write_results


def _measure(client: Client, design: Json, part: str, given: Json) -> tuple[Json, list[Json]]:
    if part == ANSWERABILITY:
        return answerability.measure(client, design, given)
    if part == LOCOMO:
        rubrics = Rubrics({name: design["prompts"][name] for name in (DEFAULT, ABSTENTION)})
    else:
        rubrics = official_rubrics(Path(given["script"]))
    head, *questions = read_lines(Path(given["recalled"]))
    summary, records = remembered.measure(client, design, rubrics, part, questions)
    return head | summary, records


def _notes(parts: Json) -> list[str]:
    notes = ["Prompts are the real ones, counted with o200k_base."]
    if ANSWERABILITY in parts:
        notes.append("Every answer is assumed to need grading, though one that declines does not.")
    if LOCOMO in parts and LONGMEMEVAL not in parts:
        notes.append("LongMemEval-S is not included, since it needs a file that you supply.")
    return notes


def run(*, client: Json, plan: Json, output: Path) -> None:
    summaries, records = [], []
    with Client.from_spec(client) as models:
        for part, given in plan["parts"].items():
            design = section(plan["design"], part)
            summary, rows = _measure(models, design, part, given)
            summaries.append(
                {"part": part, **{role: models.models[design[role]].id for role in ROLES}, **summary}
            )
            records += [{"part": part, **row} for row in rows]
    if models.dry_run:
        write_plan(output, "judged", models, _notes(plan["parts"]))
    else:
        body = {"design": digest(plan["design"]), "parts": summaries, "records": records}
        write_results(output, "judged", 1, body | models.record())
