"""The two arms compared. Runs of one task are not independent, so the task is the unit throughout."""

from collections import Counter
from collections.abc import Sequence
from statistics import stdev

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.table import applicable, compare, cost, only, passes, score, summarise
from neuralmind.benchmark.paid.outcome.design import ARMS, WITH, WITHOUT, smallest_effect

MEASURES = ("solved", "cost", "turns", "seconds", "tokens", "searches", "reads")
PRIMARY = ("solved", "cost")
STATUSES = ("finished", "max_turns", "max_budget", "timeout", "refused", "error")
# Resampling fewer tasks than this gives intervals that are far too narrow.
MIN_TASKS = 10


MEANS = {name: score(name) for name in MEASURES}
RATES = {name: passes(name) for name in ("solved", "hook_fired", "server_up", "our_calls")}


def _arm(arm: str, records: Sequence[Json]) -> Json:
    statuses = Counter(record["status"] for record in records)
    return {
        "arm": arm,
        "runs": len(records),
        **summarise(records, MEANS | RATES),
        "unpriced": sum(record["cost"] is None for record in records),
        "statuses": {status: statuses[status] for status in STATUSES},
    }


def _verdict(measure: str, difference: Json, tasks: int) -> str:
    if tasks < MIN_TASKS:
        return "too few tasks"
    if difference["low"] <= 0 <= difference["high"]:
        return "no difference shown"
    return "better" if (difference["value"] > 0) == (measure == "solved") else "worse"


def _compare(measure: str, tasks: Sequence[Json]) -> Json:
    pairs = applicable([(task[WITHOUT], task[WITH]) for task in tasks], MEANS[measure])
    row: Json = {"measure": measure, "primary": measure in PRIMARY, "tasks": len(pairs)}
    if not pairs:
        return row | {"difference": None, "change": None, "detectable": None, "verdict": "not measured"}
    differences = [ours[measure] - theirs[measure] for theirs, ours in pairs]
    difference = compare(pairs, only(MEANS, measure))[measure]
    ratio = compare([(ours, theirs) for theirs, ours in pairs], {measure: cost(measure)})[measure]
    spread = stdev(differences) if len(pairs) > 1 else 0
    return row | {
        "difference": difference,
        "change": {key: 100 * (value - 1) for key, value in ratio.items()} if ratio else None,
        "detectable": smallest_effect(spread, len(pairs)) if spread else None,
        "verdict": _verdict(measure, difference, len(pairs)),
    }


def analyse(records: Sequence[Json]) -> Json:
    # A run that crashed is cheap, which is no saving.
    unmeasured = dict.fromkeys(name for name in MEASURES if name != "solved")
    records = [record | unmeasured if record["status"] == "error" else record for record in records]
    by_arm = {arm: [record for record in records if record["arm"] == arm] for arm in ARMS}

    def means(task: str, arm: str) -> Json:
        own = [record for record in by_arm[arm] if record["task"] == task]
        return summarise(own, MEANS)

    names = sorted({record["task"] for record in records})
    tasks = [{"id": name, **{arm: means(name, arm) for arm in ARMS}} for name in names]
    return {
        "arms": [_arm(arm, by_arm[arm]) for arm in ARMS],
        "comparisons": [_compare(measure, tasks) for measure in MEASURES],
        "tasks": tasks,
    }
