"""Memory scenarios: what each arm hands over, which is free, and what a model does with it, which is not."""

from dataclasses import replace

from neuralmind.benchmark.dag.jobs import Job, nearby
from neuralmind.benchmark.dag.plan import Plan, Suite, file_job
from neuralmind.benchmark.paid.scenarios.design import check_panel, read_design
from neuralmind.benchmark.paid.spending import with_client


def _job(plan: Plan, step: str, **given: object) -> Job:
    reads = {"design": [plan.manifests / "scenarios", plan.manifests / "memory/notes.yaml"]}
    return Job(step, {"assets": plan.assets}, reads, given, {"manifests": nearby(plan.manifests)})


def handover(plan: Plan) -> Suite:
    return Suite(plan.results("handover", _job(plan, "paid.scenarios.handover:run")))


def scenarios(plan: Plan) -> Suite:
    options, design = plan.options, read_design(plan.manifests)
    if options.judges:
        check_panel("--config judges", options.judges)
    chosen = {
        "scenarios": options.scenario,
        "arms": options.arms,
        "runs": options.runs,
        "agent": options.agent_model,
        "judges": options.judges,
    }
    usual = not any(chosen.values()) and not options.models
    job = _job(plan, "paid.scenarios.runs:run", chosen={"options": chosen, "usual": usual})
    names = [options.agent_model or design["agent"], *(options.judges or design["judges"])]
    calls = with_client(plan, "scenarios", job, names, design["budget_usd"])
    verdicts = file_job("paid.scenarios.report:run", "grades", options.grades, {"runs": calls.results})
    return replace(calls, results=plan.results("scenarios", verdicts))
