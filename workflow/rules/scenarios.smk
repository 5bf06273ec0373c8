"""Memory scenarios: what each arm hands over, which is free, and what a model does with it, which is not."""

from neuralmind.benchmark.paid.scenarios import design as preregistration


include: "paid.smk"


def preregistered(wildcards):
    files = [*sorted(project.manifests.glob("scenarios/*.yaml")), project.manifests / "memory/notes.yaml"]
    return [source(file) for file in files]


@cache
def scenario_design():
    return preregistration.read_design(project.manifests)


def scenario_models(wildcards):
    if options.judges:
        preregistration.check_panel("--config judges", options.judges)
    return models_named([options.agent_model or scenario_design()["agent"], *(options.judges or scenario_design()["judges"])])


rule hand_over:
    input:
        stamp=stamp(unhashed=["manifests"]),
        design=preregistered,
        assets=ASSETS,
    output:
        "work/results/handover.json",
    params:
        manifests=lambda wildcards: nearby(project.manifests),
    log:
        "work/logs/statistics/handover.log",
    resources:
        mem_mb=1500,
    shell:
        "bench paid.scenarios.handover write_results --manifests {params.manifests:q} --assets {input.assets}"
        " --out {output} --log {log}"


rule play_scenarios:
    """Have the model do each task under each arm, and the judges vote. This costs money."""
    input:
        stamp=stamp(unhashed=["manifests", *SPENDING], rerun_if=every_time),
        design=preregistered,
        assets=ASSETS,
    output:
        "work/paid/scenarios.json",
    params:
        manifests=lambda wildcards: nearby(project.manifests),
        chosen=lambda wildcards: as_json(
            {"scenarios": options.scenario, "arms": options.arms, "runs": options.runs}
            | {"agent": options.agent_model, "judges": options.judges}
        ),
        own_models=bool(options.models),
        models=scenario_models,
        dry_run=lambda wildcards, output: output[0].startswith("work/plans/"),
        budget_usd=lambda wildcards: budget_usd(scenario_design()["budget_usd"]),
        workers=options.workers,
        replies=lambda wildcards: str(options.replies or ""),
    log:
        "work/logs/spend/scenarios.log",
    resources:
        mem_mb=4000,
    localrule: True
    shell:
        "bench paid.scenarios.runs play_all --manifests {params.manifests:q} --chosen {params.chosen:q}"
        " --own-models {params.own_models} --assets {input.assets} --models {params.models:q}"
        " --budget-usd {params.budget_usd} --workers {params.workers} --replies {params.replies:q}"
        " --dry-run {params.dry_run} --out {output} --log {log}"


# Builds every prompt, and estimates the cost. Nothing is sent.
use rule play_scenarios as plan_scenarios with:
    input:
        stamp=stamp(unhashed=["manifests", *SPENDING], rerun_if=newest_in(CALLS)),
        design=preregistered,
        assets=ASSETS,
    output:
        "work/plans/scenarios.json",
    log:
        "work/logs/estimate/scenarios.log",


rule scenario_statistics:
    input:
        stamp=stamp(unhashed=["grades"]),
        played="work/paid/scenarios.json",
        grades=lambda wildcards: source(options.grades),
    output:
        "work/results/scenarios.json",
    log:
        "work/logs/statistics/scenarios.log",
    resources:
        mem_mb=1500,
    shell:
        "bench paid.scenarios.results write_results --played {input.played} --grades {input.grades:q}"
        " --out {output} --log {log}"
