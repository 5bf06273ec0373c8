"""Pinned repositories in, results and pages out. docs/architecture.md shows how to add to it."""

from pathlib import Path

from neuralmind.benchmark.pipeline import Pipeline, plain_errors, step

project = Path(workflow.basedir).resolve()
stages = ["inputs.smk", "local.smk", "retrieval.smk"]
suites = sorted({path.name for path in project.glob("workflow/rules/*.smk")} - {*stages, "render.smk"})

with plain_errors():
    pipeline = Pipeline(project, config, lambda: workflow.dag_settings.targets, workflow.is_main_process)
    for file in [*stages, *suites, "render.smk"]:

        include: f"workflow/rules/{file}"

    pipeline.check()

# A rule with no output always runs, and so repairs whatever differs from what was rendered.
for target in pipeline.target_names():

    rule:
        name: target
        default_target: target == "all"
        input: site="work/site/files.json", extras=lambda _: pipeline.extras()
        params: destination=lambda _: str(pipeline.destination())
        log: f"work/logs/{target}.log"
        localrule: True
        shell: step("publish", "input.site", "params.destination")
