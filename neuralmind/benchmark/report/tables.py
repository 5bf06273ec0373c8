"""Markdown tables from rows of results. Each function here is also a filter in templates.

    results.summaries | where(split="test") | table({"Arm": "arm", "MRR": "mrr:.2f", "Found": "{k} of {n}"})

A column is a key of the rows, with an optional format, or else text with such keys in braces. A value is written as
its type asks: a rate with its interval, a paired test with its verdict, text so that it stays text. Besides Python's
own formats there are `p` for a p-value, `holds` for a check, `gain` for an interval alone, `†` for a mark, `slice`
for a label that may be pooled, and `md` for Markdown.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from neuralmind.benchmark.files import Record
from neuralmind.benchmark.report.formats import ABSENT, interval, met, p_value, percent, plain, rate, standing
from neuralmind.benchmark.results import Estimate, PairedTest, Rate, Row
from neuralmind.benchmark.schemas import POOLED

AnyRow = Row | Record
Columns = Mapping[str, str | Callable[[Any], str]]
_FIELD = re.compile(r"\{([^{}:]+)(?::([^{}]*))?\}")
_NUMBER = re.compile(rf"[-+$]?[\d,.]+[%×]?|{ABSENT}|")


def lookup(row: object, key: str) -> Any:
    """`a.b` is `b` of `a`. What the results of an earlier release lack is None."""
    for name in key.split("."):
        row = row.get(name) if isinstance(row, Row | dict) else None
    return row


def cell(value: object, form: str = "") -> str:
    if value is None or value == "":
        return ABSENT
    if isinstance(value, Rate):
        return rate(value)
    if isinstance(value, PairedTest) and form != "gain":
        return standing(value)
    if isinstance(value, Estimate):
        digits = form.rstrip("×%")
        return interval(value, "+.3f" if form in ("", "gain") else digits, form[len(digits) :])
    if form == "†":
        return " †" if value else ""
    if isinstance(value, bool):
        return "yes" if value else "**no**" if form == "holds" else "no"
    if isinstance(value, int | float):
        return p_value(value) if form == "p" else format(value, form or ",.0f")
    if isinstance(value, list):
        return ", ".join(cell(each, form) for each in value) or ABSENT
    if form == "slice" and value == POOLED:
        return "all"
    return str(value) if form == "md" else plain(value, int(form) if form.isdecimal() else None)


def fill(row: AnyRow, column: str | Callable[[Any], str]) -> str:
    if callable(column):
        return column(row)
    text = column if "{" in column else f"{{{column}}}"
    return _FIELD.sub(lambda field: cell(lookup(row, field[1]), field[2] or ""), text)


def grid(headers: Sequence[str], lines: Iterable[Sequence[str]], empty: str = "") -> str:
    """From finished cells. A column of numbers is aligned on the right."""
    if not (rows := list(lines)):
        return empty
    rules = ["--:" if all(map(_NUMBER.fullmatch, column)) else "---" for column in zip(*rows, strict=True)]
    head, *body = (f"| {' | '.join(cells)} |" for cells in [headers, *rows])
    return "\n".join([head, f"|{'|'.join(rules)}|", *body])


def table(rows: Iterable[AnyRow], columns: Columns, empty: str = "") -> str:
    """`empty` stands in for a table without rows."""
    return grid(list(columns), ([fill(row, column) for column in columns.values()] for row in rows), empty)


def pivot(rows: Iterable[AnyRow], down: Columns, across: str, value: str | Callable[[Any], str]) -> str:
    """A line for each value of the columns `down`, and a column for each value of `across`."""
    cells = {(tuple(fill(row, each) for each in down.values()), fill(row, across)): row for row in rows}
    lines, columns = dict.fromkeys(line for line, _ in cells), dict.fromkeys(column for _, column in cells)
    return grid(
        [*down, *columns],
        (
            [
                *line,
                *(fill(cells[line, each], value) if (line, each) in cells else ABSENT for each in columns),
            ]
            for line in lines
        ),
    )


def where(rows: Iterable[AnyRow], **wanted: object) -> list[Any]:
    return [row for row in rows if all(row.get(key) == value for key, value in wanted.items())]


def joined(rows: Iterable[AnyRow], others: Iterable[AnyRow], key: str) -> list[Record]:
    """Each row, with the one of `others` that has the same `key` under the name `other`."""
    found = {other[key]: other for other in others}
    return [dict(row) | {"other": found.get(row[key])} for row in rows]


def pairs(mapping: Mapping[str, object] | Row) -> list[Record]:
    """A mapping as rows with a `key` and a `value`."""
    return [{"key": key, "value": value} for key, value in dict(mapping).items()]


def against_targets(row: Row, targets: Mapping[str, float]) -> str:
    """Whether each of a row's rates reaches its target."""
    shares = {name: row[name].share if row[name] else None for name in targets}
    return grid(
        ["Measure", "Target", "Measured", "Result"],
        (
            [f"`{name}`", percent(target), percent(shares[name], 1), met((shares[name] or 0) >= target)]
            for name, target in targets.items()
        ),
    )
