"""A repository's questions: the written ones at its pin, then its newest bug fixes."""

from dataclasses import asdict
from pathlib import Path

from neuralmind.benchmark.data.history import mine
from neuralmind.benchmark.data.questions import read_questions
from neuralmind.benchmark.files import Json, read_json, write_json
from neuralmind.errors import InputError


def run(*, corpus: Path, written: Path, plan: Json, every: Path, compared: Path) -> None:
    """`compared` gets the `test` questions that the peers are asked too."""
    pin = read_json(corpus)["commit"]
    questions = [
        {key: value for key, value in asdict(question).items() if key != "where"} | {"commit": pin}
        for question in read_questions(written)
    ]
    fixes = mine(corpus.parent / "git", plan["fixes"])
    if len(fixes) < plan["fixes"]:
        raise InputError(
            f"corpus {corpus.parent.name}: its history holds {len(fixes)} usable bug fixes, not "
            f"{plan['fixes']}. Use a complete clone, or lower `fixes` in languages.yaml."
        )
    mined = [fix.entry() for fix in fixes]
    write_json(every, questions + mined)
    held_out = [[each for each in source if each["split"] == "test"] for source in (questions, mined)]
    write_json(compared, held_out[0] + held_out[1][: plan["compared_fixes"]])
