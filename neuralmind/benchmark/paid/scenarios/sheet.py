"""A blind sheet for a person to grade, and how far the judges agree with them."""

import csv
import io
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from neuralmind.benchmark.config.yamlfile import read_text
from neuralmind.benchmark.files import Json, one_line
from neuralmind.benchmark.paid.models.messages import OK
from neuralmind.benchmark.paid.scenarios.judging import blinded
from neuralmind.errors import InputError

COLUMNS = ("id", "pass", "task", "criteria", "answer")
_GRADES = dict.fromkeys(("yes", "y", "true", "1", "pass"), True) | dict.fromkeys(
    ("no", "n", "false", "0", "fail"), False
)


def drawn(design: Json, records: Sequence[Json]) -> dict[str, Json]:
    """The runs to grade, by ids that hide their arms. Ordering by a hash is the draw."""
    # Arms that hand over the same text share their answers, and one answer graded twice is not two runs.
    answered = {
        "r" + sha256(one_line([run["scenario"], run["run"], run["answer"]]).encode()).hexdigest()[:10]: run
        for run in records
        if run["outcome"] == OK
    }
    return {id: answered[id] for id in sorted(answered)[: design["agreement"]["runs"]]}


def blank_sheet(design: Json, runs: Mapping[str, Json]) -> bytes:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(COLUMNS)
    for id, run in runs.items():
        scenario = design["scenarios"][run["scenario"]]
        criteria = "\n".join(f"{n}. {text}" for n, text in enumerate(scenario["criteria"].values(), 1))
        writer.writerow([id, "", *map(_inert, (scenario["task"], criteria, blinded(run["answer"])))])
    # With the mark, Excel reads it as UTF-8.
    return table.getvalue().encode("utf-8-sig", "replace")


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def read_grades(path: Path, runs: Mapping[str, Json]) -> dict[str, bool]:
    """The rows that have a grade, however a spreadsheet saved them."""
    grades: dict[str, bool] = {}
    for line, id, word in _rows(path):
        if id not in runs:
            raise InputError(
                f'{path}:{line}: "{id[:40]}" is not on the sheet of these runs. Grade that sheet.'
            )
        if word and word not in _GRADES:
            raise InputError(
                f'{path}:{line}: the grade is "{word[:40]}". Write yes or no, or leave it empty.'
            )
        if word and grades.setdefault(id, _GRADES[word]) != _GRADES[word]:
            raise InputError(f"{path}:{line}: {id} is graded both ways. Keep one row.")
    if not grades:
        raise InputError(f'{path}: no row is graded. Write yes or no under "pass".')
    return grades


def _rows(path: Path) -> list[tuple[int, str, str]]:
    text = read_text(path)
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        try:
            rows = [(reader.line_num, [cell.strip().lower() for cell in row]) for row in reader]
        except csv.Error as error:
            raise InputError(f"{path}:{reader.line_num}: is not CSV: {error}.") from None
        for at, (_, header) in enumerate(rows):
            if "id" in header and "pass" in header:
                id, grade = header.index("id"), header.index("pass")
                padded = [(line, row + [""] * len(header)) for line, row in rows[at + 1 :]]
                return [(line, row[id], row[grade]) for line, row in padded if row[id] or row[grade]]
    raise InputError(f'{path}: has no row of headings with "id" and "pass". Save the sheet as CSV.')


def cohens_kappa(pairs: Sequence[tuple[bool, bool]]) -> float | None:
    """None where both graders always give the same one grade, as agreement then shows nothing."""
    n, agreed = len(pairs), sum(one == other for one, other in pairs)
    first, second = sum(one for one, _ in pairs), sum(other for _, other in pairs)
    by_chance = first * second + (n - first) * (n - second)
    return (agreed * n - by_chance) / (n * n - by_chance) if by_chance < n * n else None


def agreement(design: Json, runs: Mapping[str, Json], grades: Mapping[str, bool]) -> Json:
    needed = design["agreement"]
    kappa = cohens_kappa([(grade, runs[id]["passed"]) for id, grade in grades.items()])
    settled = kappa is not None and kappa >= needed["kappa"] and len(grades) >= needed["runs"]
    return {
        "kappa": kappa,
        "n": len(grades),
        "provisional": not settled,
        "grades": dict(sorted(grades.items())),
    }
