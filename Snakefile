"""Pinned repositories in, results and pages out. docs/architecture.md shows how to add to it."""

from pathlib import Path

from neuralmind.benchmark.config.validation import NAME
from neuralmind.benchmark.dag.pipeline import Pipeline, plain_errors

with plain_errors():
    pipeline = Pipeline(Path(workflow.basedir).resolve(), config, lambda: workflow.dag_settings.targets, workflow.is_main_process)

shell.prefix(pipeline.shell_prefix())


onstart:
    # Under its limit on jobs a second, Snakemake keeps a timer going for every job that has ended.
    # After a hundred jobs those take half a core, and only a cluster needs the limit.
    if not workflow.non_local_exec:
        workflow.scheduler.job_rate_limiter = None


wildcard_constraints:
    suite=NAME,
    corpus=NAME,
    backend=NAME,
    config=NAME,
    build=NAME,
    part=NAME,
    model=NAME,
    package=NAME,
    environment=NAME,
    file="[^/]+",


include: "workflow/rules/inputs.smk"
include: "workflow/rules/prepare.smk"
include: "workflow/rules/ask.smk"
include: "workflow/rules/score.smk"
include: "workflow/rules/gates.smk"
include: "workflow/rules/paid.smk"
include: "workflow/rules/training.smk"
include: "workflow/rules/publish.smk"


with plain_errors():
    targets = pipeline.target_names(each.name for each in workflow.rules)

# The targets copy the pages out of work/. Having no output, each always runs, and so repairs an edited page.
for target in targets:

    rule:
        name: target
        default_target: target == "all"
        input: unpack(pipeline.target_inputs(target))
        log: f"work/logs/{target}.log"
        localrule: True
        shell: "step {input.stamp:q} {log:q}"
