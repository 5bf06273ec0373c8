"""Memory scenarios: what each arm hands over, which is free, and what a model does with it, which is not."""

from neuralmind.benchmark.paid.models.paid import paid_of
from neuralmind.benchmark.paid.scenarios import design as scenario_manifests

SCENARIOS = "neuralmind.benchmark.paid.scenarios"

scenario_design = scenario_manifests.read_design(pipeline.manifests)
scenario_options = {
    "scenarios": pipeline.list_option("scenario"),
    "arms": pipeline.list_option("arms"),
    "runs": paid_of(pipeline).count("runs", 0),
    "agent": str(pipeline.option("agent_model", "")),
    "judges": pipeline.list_option("judges"),
}
if scenario_options["judges"]:
    scenario_manifests.check_panel("--config judges", scenario_options["judges"])
scenario_grades = pipeline.path_option("grades")
scenario_as_registered = not any(scenario_options.values())

pipeline.register("handover", "work/scenarios/handover.json")
paid_of(pipeline).register(
    "scenarios", "work/scenarios/results.json", "work/plans/scenarios.json", usual=scenario_as_registered
)


def scenario_stamp(_):
    return pipeline.content("scenarios", pipeline.manifests / "scenarios", pipeline.manifests / "memory/notes.yaml")


def scenario_inputs(dry_run):
    agent, judges = (scenario_options[key] or scenario_design[key] for key in ("agent", "judges"))
    usual = scenario_as_registered and not pipeline.option("models")
    return {
        "stamp": scenario_stamp(None),
        "chosen": pipeline.spec("scenarios/options", {"options": scenario_options, "usual": usual}),
        "client": paid_of(pipeline).spec("scenarios", [agent, *judges], scenario_design["budget_usd"], dry_run=dry_run),
        "assets": "work/assets.json",
        "code": pipeline.code(f"{SCENARIOS}.runs"),
    }


SCENARIO_RUNS = step(f"{SCENARIOS}.runs", "input.client", "params.manifests", "input.chosen", "input.assets", "output")


rule score_handovers:
    """Count the needed and the harmful memories in what each arm hands over."""
    input:
        stamp=scenario_stamp,
        assets="work/assets.json",
        code=pipeline.code(f"{SCENARIOS}.handover"),
    output: "work/scenarios/handover.json"
    params: manifests=nearby(pipeline.manifests)
    log: "work/logs/scenarios/handover.log"
    resources: mem_mb=1000
    shell: step(f"{SCENARIOS}.handover", "params.manifests", "input.assets", "output")


rule scenario_plan:
    """Build every prompt, and estimate the cost. Nothing is sent."""
    input: unpack(lambda _: scenario_inputs(dry_run=True))
    output: "work/plans/scenarios.json"
    params: manifests=nearby(pipeline.manifests)
    log: "work/logs/scenarios/plan.log"
    resources: mem_mb=2000
    shell: SCENARIO_RUNS


rule scenario_calls:
    """Have one model do each task under each arm, and three others grade it. This costs money."""
    input: unpack(lambda _: scenario_inputs(dry_run=False))
    output: "work/scenarios/runs.json"
    params: manifests=nearby(pipeline.manifests)
    log: "work/logs/scenarios/calls.log"
    resources: mem_mb=2000
    localrule: True
    shell: SCENARIO_RUNS


rule scenario_verdicts:
    """Apply the tests and the rule, write the blind sheet, and compare a person's grades with the judges'."""
    input:
        runs="work/scenarios/runs.json",
        stamp=lambda _: pipeline.content("grades", *filter(None, [scenario_grades])),
        code=pipeline.code(f"{SCENARIOS}.report"),
    output: "work/scenarios/results.json"
    params: grades=nearby(scenario_grades or "")
    log: "work/logs/scenarios/verdicts.log"
    resources: mem_mb=1000
    shell: step(f"{SCENARIOS}.report", "input.runs", "params.grades", "output")
