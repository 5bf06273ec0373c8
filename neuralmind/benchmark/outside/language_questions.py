"""One question file for a repository: the written questions at its pin, then its newest bug fixes."""

from dataclasses import asdict
from pathlib import Path

from neuralmind.benchmark.files import Json, read_json, write_json
from neuralmind.benchmark.history import mine
from neuralmind.benchmark.questions import read_questions
from neuralmind.errors import InputError


def run(*, corpus: Path, written: Path, plan: Json, output: Path) -> None:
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
    write_json(output, questions + [fix.entry() for fix in fixes])
