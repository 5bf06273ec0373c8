"""The step that makes a question file from a repository's history."""

from dataclasses import asdict
from pathlib import Path

from neuralmind.benchmark.datasets.history import Fix, mine
from neuralmind.benchmark.datasets.questions import read_questions
from neuralmind.benchmark.files import read_json, write_json
from neuralmind.errors import InputError


def fixes_of(corpus: Path, count: int) -> list[Fix]:
    if not (fixes := mine(corpus.parent / "git", count)):
        raise InputError(
            f"corpus {corpus.parent.name}: its history holds no usable bug fix. Write questions instead."
        )
    return fixes


def questions(
    *, corpus: Path, count: int, output: Path, written: Path | None = None, compared: int | None = None
) -> None:
    """The `written` questions at the pin, then the newest fixes.

    With `compared`, only `test` questions are kept, and of the fixes only that many.
    """
    pin, mined = read_json(corpus)["commit"], [fix.entry() for fix in fixes_of(corpus, count)]
    if written and len(mined) < count:
        raise InputError(
            f"corpus {corpus.parent.name}: its history holds {len(mined)} usable bug fixes, not "
            f"{count}. Use a complete clone, or lower `fixes` in its manifest."
        )
    pinned = [
        {key: value for key, value in asdict(question).items() if key != "where"} | {"commit": pin}
        for question in (read_questions(written) if written else [])
    ]
    if compared is not None:
        pinned, mined = ([each for each in source if each["split"] == "test"] for source in (pinned, mined))
    write_json(output, pinned + mined[:compared])
