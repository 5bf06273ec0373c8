"""Pinned repositories in, results and pages out. docs/architecture.md shows how to add to it."""

from pathlib import Path

from neuralmind.benchmark.dag.pipeline import Pipeline, nearby, plain_errors, step

project = Path(workflow.basedir).resolve()
# Suites build on the stages, and the pages on the suites. Other files come between, by name.
order = {"inputs": -4, "local": -3, "retrieval": -2, "peers": -1, "render": 1}
rule_files = sorted(project.glob("workflow/rules/*.smk"), key=lambda path: (order.get(path.stem, 0), path.name))

with plain_errors():
    pipeline = Pipeline(project, config, lambda: workflow.dag_settings.targets, workflow.is_main_process)
    for file in rule_files:

        include: f"workflow/rules/{file.name}"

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
