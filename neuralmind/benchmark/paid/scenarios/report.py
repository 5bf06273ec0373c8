"""Runs, and a person's grades if there are any, as results. Nothing is sent."""

import sys
from pathlib import Path

from neuralmind.benchmark.files import Json, write_file
from neuralmind.benchmark.fingerprint import digest
from neuralmind.benchmark.paid.scenarios import sheet
from neuralmind.benchmark.paid.scenarios.analysis import analyse
from neuralmind.benchmark.results import write_results

SHEETS = Path("work/scenarios")


def run(*, runs: Json, output: Path, grades: Path | None = None) -> None:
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
    head = {"preregistration": design["hash"], "agreement": agreement}
    write_results(output, "scenarios", 1, head | analyse(design, runs["records"]) | runs)
