"""An agent on real bugs, with and without NeuralMind; and, free of charge, the check of its tasks."""

from neuralmind.benchmark.config.manifests import Pin
from neuralmind.benchmark.files import digest
from neuralmind.benchmark.paid.outcome import claude, confinement, tool
from neuralmind.benchmark.paid.outcome import manifest as outcome_manifest
from neuralmind.benchmark.paid.outcome.tasks import read_repositories


include: "paid.smk"


@cache
def task_repositories():
    return read_repositories(options.tasks or project.manifests / "outcome/tasks.yaml")


def chosen_tasks():
    every = {task.id: task for each in task_repositories().values() for task in each.tasks}
    check_among("--config task", "task", options.task, every)
    return {name: task for name, task in every.items() if name in options.task or not options.task}


def task_corpus(wildcards):
    repo = chosen_tasks()[wildcards.name].repo
    return expand(CORPUS, corpus=datasets.add_pins({f"{repo}-tasks": Pin(**task_repositories()[repo].corpus)}))


def task_environment(task):
    return arms.add_environment(f"{task.repo}-tasks", pip=task_repositories()[task.repo].requirements)


def for_each_task(folder):
    return expand("work/outcome/{folder}/{name}.json", folder=folder, name=chosen_tasks())


rule check_task:
    """Show that one task's hidden tests fail before its fix, and pass after it."""
    input:
        stamp=stamp(uses=["neuralmind.benchmark.paid.outcome.recorder"]),
        corpus=task_corpus,
        environment=lambda wildcards: task_environment(chosen_tasks()[wildcards.name]),
    output:
        "work/outcome/checks/{name}.json",
    params:
        task=lambda wildcards: as_json(asdict(chosen_tasks()[wildcards.name])),
    log:
        "work/logs/outcome/check.{name}.log",
    resources:
        mem_mb=4000,
    shell:
        "bench paid.outcome.check check_task --task {params.task:q} --corpus {input.corpus}"
        " --environment {input.environment} --out {output} --log {log}"


rule task_statistics:
    input:
        stamp=stamp(),
        checks=lambda wildcards: for_each_task("checks"),
    output:
        "work/results/outcome_tasks.json",
    log:
        "work/logs/statistics/outcome_tasks.log",
    resources:
        mem_mb=500,
    shell:
        "bench paid.outcome.check write_results --checks {input.checks} --out {output} --log {log}"


@cache
def tool_under_test():
    return tool.identify(options.tool or None, project.root)


rule install_tool:
    """Prepare the version of NeuralMind that the agent is given."""
    input:
        stamp=stamp(),
        assets=ASSETS,
    output:
        "work/outcome/tool/ready.json",
    params:
        tool=lambda wildcards: as_json(tool_under_test()),
    log:
        "work/logs/outcome/tool.log",
    resources:
        mem_mb=1000,
    localrule: True
    shell:
        "bench paid.outcome.tool install_tool --tool {params.tool:q} --out {output} --log {log}"


rule hook_block:
    """Record what the hook adds to one task's prompt."""
    input:
        stamp=stamp(),
        check="work/outcome/checks/{name}.json",
        tool="work/outcome/tool/ready.json",
    output:
        "work/outcome/blocks/{name}.json",
    log:
        "work/logs/outcome/block.{name}.log",
    resources:
        mem_mb=4000,
    shell:
        "bench paid.outcome.tool write_block --check {input.check} --tool {input.tool} --out {output} --log {log}"


@cache
def outcome_design():
    return outcome_manifest.read_design(project.manifests / "outcome/design.yaml")


def agent_environment():
    release = f"{claude.PACKAGE}@{outcome_design()['agent']['claude']}"
    return [] if options.agent else [arms.add_environment("claude-code", npm=[release])]


# Known from the start, so that it can be installed by name before the network is taken away.
with plain_errors():
    agent_environment()


def outcome_plan(wildcards):
    """The design under this run's options."""
    registered, tasks = outcome_design(), [asdict(task) for task in chosen_tasks().values()]
    model = pick(model_catalog(), options.agent_model or registered["agent"]["model"])
    if not options.agent and model.format != "anthropic":
        raise InputError(f'Claude Code speaks the anthropic format, and "{model.name}" does not.')
    return as_json(
        {"design": digest([registered, tasks]), "tasks": tasks, "model": asdict(model), "command": options.agent}
        | {"seeds": options.seeds or registered["seeds"], "agent": registered["agent"], "assumed": registered["assumed"]}
    )


def outcome_machine(wildcards):
    """How the plan is carried out here."""
    if options.confine == [confinement.NAME]:
        confinement.program()  # so that its absence is told before any job starts
    # Not every environment: a peer's may hold a late release of the very package under repair.
    visible = ["work/outcome/tool/ready.json", *agent_environment(), *map(task_environment, chosen_tasks().values())]
    return as_json(
        {"confine": options.confine, "visible": visible, "tool": tool_under_test()["version"]}
        | {"changed": str(options.changed or ""), "budget": budget_usd(outcome_design()["budget_usd"])}
        | {"workers": options.workers}
    )


rule plan_agent_runs:
    """List the runs that are due, with their likely cost. Nothing is sent."""
    input:
        stamp=stamp(unhashed=["machine"], rerun_if=newest_in(outcome_manifest.RUNS)),
        blocks=lambda wildcards: for_each_task("blocks") if options.changed else [],
    output:
        "work/plans/outcome.json",
    params:
        plan=outcome_plan,
        machine=outcome_machine,
    log:
        "work/logs/estimate/outcome.log",
    resources:
        mem_mb=2000,
    shell:
        "bench paid.outcome.estimate estimate --plan {params.plan:q} --machine {params.machine:q}"
        " --blocks {input.blocks} --out {output} --log {log}"


rule run_agent:
    """Run the agent on each task, with and without the tool. This costs money."""
    input:
        stamp=stamp(unhashed=["machine"], rerun_if=every_time),
        checks=lambda wildcards: for_each_task("checks"),
        blocks=lambda wildcards: for_each_task("blocks"),
        tool="work/outcome/tool/ready.json",
        agent=lambda wildcards: agent_environment(),
    output:
        "work/results/outcome.json",
    params:
        plan=outcome_plan,
        machine=outcome_machine,
    log:
        "work/logs/spend/outcome.log",
    resources:
        mem_mb=4000,
    localrule: True
    shell:
        "bench paid.outcome.runner run_agent --plan {params.plan:q} --machine {params.machine:q}"
        " --checks {input.checks} --blocks {input.blocks} --tool {input.tool} --agent {input.agent}"
        " --out {output} --log {log}"
