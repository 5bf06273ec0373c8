"""Find what the hook would add to one task's prompt, so that a later run can tell whether it changed."""

from pathlib import Path

from neuralmind.benchmark.files import Json, write_json
from neuralmind.benchmark.fingerprint import digest
from neuralmind.benchmark.paid.outcome.check import workshop_of
from neuralmind.benchmark.paid.outcome.tool import block_for, index


def run(*, check: Json, tool: Json, output: Path) -> None:
    workshop = workshop_of(check)
    with workshop.before_fix() as room:
        index(room, tool)
        text = block_for(room, tool, workshop.task.symptom)
    write_json(output, {"id": workshop.task.id, "block": digest(text), "text": text})
