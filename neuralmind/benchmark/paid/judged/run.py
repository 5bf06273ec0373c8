"""Put every part's questions to the models, under one budget. Run dry, it writes the plan instead."""

from pathlib import Path

from neuralmind.benchmark.files import Json, digest, read_lines
from neuralmind.benchmark.paid.judged import answerability, remembered
from neuralmind.benchmark.paid.judged.design import ANSWERABILITY, LOCOMO, LONGMEMEVAL, ROLES, section
from neuralmind.benchmark.paid.judged.rubrics import ABSTENTION, DEFAULT, Rubrics, official_rubrics
from neuralmind.benchmark.paid.models.client import Client
from neuralmind.benchmark.paid.models.plans import write_plan
from neuralmind.benchmark.results import Records, Results, Row


class JudgedResults(Results):
    SCHEMA = "judged"

    design: str  # its hash
    parts: list[Row]
    records: Records


def _notes(parts: list[str]) -> list[str]:
    notes = ["Prompts are the real ones, counted with o200k_base."]
    if ANSWERABILITY in parts:
        notes.append("Every answer is assumed to need grading, though one that declines does not.")
    if LOCOMO in parts and LONGMEMEVAL not in parts:
        notes.append("LongMemEval-S is not included, since it needs a file that you supply.")
    return notes


def judge(
    design: Json,
    corpora: list[answerability.Judged],
    split: str,
    budget: int,
    per_repo: int | None,
    recalled: list[Path],
    protocol: Path | None,
    models: Json,
    budget_usd: float,
    workers: int,
    replies: Path | None,
    out: Path,
    dry_run: bool = False,
) -> None:
    """Judge the windows of `corpora`, and each memory part that was `recalled`. A dry run writes its plan."""
    files = {path.stem: path for path in recalled}
    parts, summaries, records = [*([ANSWERABILITY] if corpora else []), *files], [], []
    with Client.of(models, budget_usd, workers, replies, dry_run=dry_run) as client:
        for part in parts:
            own = section(design, part)
            if part == ANSWERABILITY:
                summary, rows = answerability.measure(client, own, corpora, split, budget, per_repo)
            else:
                if part == LONGMEMEVAL and protocol:
                    rubrics = official_rubrics(protocol.parent / "tree" / "evaluate_qa.py")
                else:
                    rubrics = Rubrics({name: own["prompts"][name] for name in (DEFAULT, ABSTENTION)})
                head, *questions = read_lines(files[part])
                summary, rows = remembered.measure(client, own, rubrics, part, questions)
                summary |= head
            summaries.append(
                Row(part=part, **{role: client.models[own[role]].id for role in ROLES}, **summary)
            )
            records += [{"part": part, **row} for row in rows]
    if dry_run:
        write_plan(out, "judged", client, _notes(parts))
    else:
        JudgedResults(design=digest(design), parts=summaries, records=records, **client.record()).write(out)
