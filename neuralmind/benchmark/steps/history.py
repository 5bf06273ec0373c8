"""Write a question file of the newest bug fixes in a corpus that has `history`."""

from pathlib import Path

from neuralmind.benchmark.data.history import mine
from neuralmind.benchmark.files import Json, write_json
from neuralmind.errors import InputError


def run(*, corpus: Path, plan: Json, output: Path) -> None:
    """`plan` has the `count`, and may have a `folder`."""
    fixes = mine(corpus.parent / "git", plan["count"], folder=plan.get("folder", ""))
    if not fixes:
        raise InputError(
            f"corpus {corpus.parent.name}: its history holds no usable bug fix. Write questions instead."
        )
    write_json(output, [fix.entry() for fix in fixes])
