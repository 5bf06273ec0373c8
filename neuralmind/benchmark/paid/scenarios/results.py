"""Runs, and a person's grades if there are any, as results. Nothing is sent."""

import sys
from pathlib import Path

from neuralmind.benchmark.files import digest, read_json, write_file
from neuralmind.benchmark.paid.scenarios import sheet
from neuralmind.benchmark.paid.scenarios.analysis import analyse
from neuralmind.benchmark.results import Records, Results, Row

SHEETS = Path("work/scenarios")


class ScenarioResults(Results):
    SCHEMA = "scenarios"

    preregistration: str  # its hash
    agreement: Row
    arms: list[Row]
    tallies: list[Row]
    cells: list[Row]
    comparisons: list[Row]
    votes: dict[str, int]
    records: Records


def write_results(played: Path, grades: Path | None, out: Path) -> None:
    runs = read_json(played)
    design = runs["design"]
    drawn = sheet.drawn(design, runs["records"])
    # Not an output of the rule, and never replaced: Snakemake would delete a sheet that was graded in place.
    blank = SHEETS / f"sheet-{digest(list(drawn))[:8]}.csv"
    if not blank.exists():
        write_file(blank, sheet.blank_sheet(design, drawn))
    agreement = sheet.agreement(design, drawn, sheet.read_grades(grades, drawn) if grades else {})
    if agreement["provisional"]:
        print(
            f"The verdicts are provisional. Grade {blank}, and run again with grades={blank}.",
            file=sys.stderr,
        )
    found = analyse(design, runs["records"])
    ScenarioResults(preregistration=design["hash"], agreement=Row(**agreement), **found, **runs).write(out)
