"""The dry run: the agent runs that are due, their likely cost, and the smallest effect they could detect."""

from pathlib import Path

from neuralmind.benchmark.files import Json, write_json
from neuralmind.benchmark.paid.models.catalog import Model
from neuralmind.benchmark.paid.models.plans import plan_of
from neuralmind.benchmark.paid.outcome import design


def _notes(plan: Json, tasks: int) -> list[str]:
    assumed = plan["assumed"]
    notes = [
        f"A call is one agent run: {tasks} tasks, 2 arms, {plan['seeds']} seeds. A run is assumed to take "
        f"{assumed['turns']:g} turns from a prompt of {assumed['first_prompt']:,} tokens, each adding "
        f"{assumed['added_per_turn']:,} and writing {assumed['output_per_turn']:,}, with prompt caching."
    ]
    effect = design.detectable(assumed, tasks, plan["seeds"])
    if effect["solved"] is None:
        return [*notes, "With fewer than two tasks, no effect can be detected."]
    notes.append(
        f"The smallest effect that it could detect (two-sided 5%, power 80%) is {100 * effect['solved']:.0f} "
        f"points in the share solved, or {effect['cost']:.0%} in cost. That assumes {assumed['solved']:.0%} "
        f"solved, and a standard deviation of {assumed['cost_sd']:.0%} in a task's change of cost."
    )
    if effect["solved"] > 1 - assumed["solved"]:
        notes.append(
            "At that rate there is no room for a detectable gain in the share solved, only for a loss."
        )
    return notes


def estimate(plan: Json, machine: Json, blocks: list[Path], out: Path) -> None:
    plan |= machine
    model, tasks = Model(**plan["model"]), design.chosen_tasks(plan, blocks)
    read, written, cost = design.likely_run(model, plan["assumed"])
    rows = []
    for arm in design.ARMS:
        kept = [trial.file.is_file() for trial in design.trials(plan, tasks) if trial.arm == arm]
        n, cached = len(kept), sum(kept)
        rows.append(
            {"purpose": f"{arm} NeuralMind", "model": model.id, "calls": n, "cached": cached}
            | {"input_tokens": n * read, "output_tokens": n * written, "cost": n * cost}
            | {"most": n * plan["agent"]["run_usd"], "due": (n - cached) * cost}
        )
    write_json(out, plan_of("outcome", rows, [model.shown()], plan["budget"], _notes(plan, len(tasks))))
