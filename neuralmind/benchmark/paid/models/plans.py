"""A dry run's plan: writing it, printing it, and gathering every suite's for the page of costs."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from neuralmind.benchmark.files import Json, read_json, write_json
from neuralmind.benchmark.paid.models.client import Client
from neuralmind.benchmark.results import Results, Row


class CostResults(Results):
    SCHEMA = "costs"

    plans: list[Row]


def make_plan(suite: str, client: Client, notes: Sequence[str] = ()) -> Json:
    models = [model.shown() for model in client.models.values()]
    ending = [
        f"Its provider stops serving {model.id} on {model.shutdown}. From then on, name another model "
        "with the option for its role, such as grader=NAME, and add any that is new with models=FILE."
        for model in client.models.values()
        if model.shutdown
    ]
    return plan_of(suite, client.plan(), models, client.budget.limit, [*notes, *ending])


def plan_of(suite: str, rows: list[Json], models: list[Json], budget: float, notes: Sequence[str]) -> Json:
    totals = {key: sum(row[key] for row in rows) for key in ("calls", "cached", "cost", "most", "due")}
    return {"suite": suite, **totals, "budget": budget, "models": models, "rows": rows, "notes": list(notes)}


def write_plan(path: Path, suite: str, client: Client, notes: Sequence[str] = ()) -> None:
    """Write what a dry client was asked. `notes` say what the estimate assumes or leaves out."""
    write_json(path, make_plan(suite, client, notes))


def describe(plan: Json) -> str:
    lines = [f"Plan for {plan['suite']}. Nothing was sent."]
    width = max((len(f"{row['purpose']} ({row['model']})") for row in plan["rows"]), default=0)
    for row in plan["rows"]:
        lines.append(
            f"  {row['purpose'] + ' (' + row['model'] + ')':{width}}  {row['calls']:6,} calls  "
            f"{row['input_tokens']:11,} in  {row['output_tokens']:9,} out  ${row['cost']:7.2f}"
        )
    lines.append(
        f"Likely cost ${plan['cost']:.2f} at the manifest's prices, or ${plan['most']:.2f} if every call "
        f"runs to its limit. {plan['cached']:,} of {plan['calls']:,} are cached, which leaves ${plan['due']:.2f}."
    )
    short = ", so the run would stop early" if plan["due"] > plan["budget"] else ""
    return "\n".join([*lines, f"The budget is ${plan['budget']:.2f}{short}.", *plan["notes"]])


def _uncached(value: Mapping[str, object]) -> Json:
    """What one machine has cached is no part of a published figure."""
    return {key: item for key, item in value.items() if key not in ("cached", "due")}


def show(plans: list[Path]) -> None:
    """Print what these dry runs found."""
    print("\n\n".join(describe(read_json(path)) for path in plans))


def write_results(plans: list[Path], out: Path) -> None:
    show(plans)
    found = [_uncached(plan) | {"rows": [*map(_uncached, plan["rows"])]} for plan in map(read_json, plans)]
    CostResults(plans=[Row(**plan) for plan in found]).write(out)
