"""The two arms compared. Runs of one task are not independent, so the task is the unit throughout."""

from collections.abc import Sequence
from statistics import stdev

from neuralmind.benchmark.files import Record
from neuralmind.benchmark.measures.statistics import bootstrap_mean, bootstrap_ratio
from neuralmind.benchmark.measures.table import (
    Table,
    figures,
    numbers,
    paired,
    passes,
    score,
    table_of,
)
from neuralmind.benchmark.paid.outcome.design import ARMS, smallest_effect
from neuralmind.benchmark.results import Estimate, Row

MEASURES = ("solved", "cost", "turns", "seconds", "tokens", "searches", "reads")
PRIMARY = ("solved", "cost")
STATUSES = ("finished", "max_turns", "max_budget", "timeout", "refused", "error")
# Resampling fewer tasks than this gives intervals that are far too narrow.
MIN_TASKS = 10


MEANS = {name: score(name) for name in MEASURES}
RATES = {name: passes(name) for name in ("solved", "hook_fired", "server_up", "our_calls")}


def _arm(arm: str, table: Table) -> Row:
    statuses = {status: int((table["status"] == status).sum()) for status in STATUSES}
    unpriced = int(numbers(table, "cost").isna().sum())
    return Row(
        arm=arm, runs=len(table), **figures(table, MEANS | RATES), unpriced=unpriced, statuses=statuses
    )


def _verdict(measure: str, difference: Estimate, tasks: int) -> str:
    if tasks < MIN_TASKS:
        return "too few tasks"
    if difference.low <= 0 <= difference.high:
        return "no difference shown"
    return "better" if (difference.value > 0) == (measure == "solved") else "worse"


def _compare(measure: str, tasks: Sequence[Row]) -> Row:
    without, with_tool = (table_of(task[arm] for task in tasks) for arm in ARMS)
    theirs, ours = paired(without, with_tool, MEANS[measure])
    about = {"measure": measure, "primary": measure in PRIMARY, "tasks": len(ours)}
    if not len(ours):
        return Row(**about, difference=None, change=None, detectable=None, verdict="not measured")
    difference, ratio = bootstrap_mean(ours - theirs), bootstrap_ratio(ours, theirs)
    spread = stdev(ours - theirs) if len(ours) > 1 else 0
    return Row(
        **about,
        difference=difference,
        change=ratio and Estimate(**{key: 100 * (value - 1) for key, value in ratio}),
        detectable=smallest_effect(spread, len(ours)) if spread else None,
        verdict=_verdict(measure, difference, len(ours)),
    )


def analyse(records: Sequence[Record]) -> dict[str, list[Row]]:
    # A run that crashed is cheap, which is no saving.
    unmeasured = dict.fromkeys(name for name in MEASURES if name != "solved")
    table = table_of(record | unmeasured if record["status"] == "error" else record for record in records)
    tasks = [
        Row(id=name, **{arm: figures(own[own["arm"] == arm], MEANS) for arm in ARMS})
        for name, own in table.groupby("task")
    ]
    return {
        "arms": [_arm(arm, table[table["arm"] == arm]) for arm in ARMS],
        "comparisons": [_compare(measure, tasks) for measure in MEASURES],
        "tasks": tasks,
    }
