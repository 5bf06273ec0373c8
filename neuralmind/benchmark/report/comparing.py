"""A comparison as one HTML page that needs nothing else."""

from collections.abc import Sequence
from pathlib import Path

import jinja2

from neuralmind.benchmark.measures import shelf
from neuralmind.benchmark.measures.keep_rule import WATCHED, Trial, changes
from neuralmind.benchmark.measures.table import records_of
from neuralmind.benchmark.schemas import Verdict


def comparison_page(
    pages: jinja2.Environment, old: object, new: object, verdict: Verdict, trial: Trial, near: Sequence[Path]
) -> bytes:
    """The verdict, and each question that was won or lost. Windows come from the shelves `near` these folders."""
    rows = []
    for moved, before, after in zip(changes(trial), records_of(trial[0]), records_of(trial[1]), strict=True):
        if moved.won or moved.lost:
            windows = [shelf.find(record.get("window"), near) for record in (before, after)]
            question = after["q"] or next((window["q"] for window in windows if window), "")
            rows.append(dict(moved) | {"q": question, "old": before, "new": after, "windows": windows})
    rows.sort(key=lambda row: (not row["lost"], bool(row["won"])))
    template = pages.get_template("compare.html.j2")
    page = template.render(
        old=old, new=new, result=verdict, rows=rows, paired=len(trial[1]), measures=list(WATCHED)
    )
    return page.encode(errors="backslashreplace")
