"""A comparison as one HTML page that needs nothing else."""

from collections.abc import Sequence
from pathlib import Path

import jinja2

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures import shelf
from neuralmind.benchmark.measures.changes import WATCHED, change
from neuralmind.benchmark.measures.table import Pairs


def comparison_page(
    pages: jinja2.Environment, old: object, new: object, result: Json, pairs: Pairs, near: Sequence[Path]
) -> bytes:
    """The verdict, and each question that was won or lost. Windows come from the shelves `near` these folders."""
    rows = []
    for before, after in pairs:
        if any((moved := change(before, after)).values()):
            windows = [shelf.find(record.get("window"), near) for record in (before, after)]
            question = after["q"] or next((window["q"] for window in windows if window), "")
            rows.append(moved | {"q": question, "old": before, "new": after, "windows": windows})
    rows.sort(key=lambda row: (not row["lost"], bool(row["won"])))
    template = pages.get_template("compare.html.j2")
    page = template.render(
        old=old, new=new, result=result, rows=rows, paired=len(pairs), measures=list(WATCHED)
    )
    return page.encode(errors="backslashreplace")
