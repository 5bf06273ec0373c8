"""Symptoms of real bugs through a real prompt hook, scored against their fixes."""

from neuralmind.benchmark.config.datasets import ReplayFloors


rule bug_cases:
    """Check one repository's tasks, and deal it a share of the prompts that deserve silence."""
    input:
        stamp=stamp(),
        corpus=CORPUS,
        tasks=lambda wildcards: manifest(f"replay/{wildcards.corpus}.yaml"),
        silent=lambda wildcards: manifest("replay/silent.yaml"),
    output:
        "work/cases/bugs/{corpus}.jsonl",
    params:
        number=lambda wildcards: datasets.with_tasks.index(wildcards.corpus),
        among=lambda wildcards: len(datasets.with_tasks),
    log:
        "work/logs/cases/bugs.{corpus}.log",
    priority: 1
    resources:
        mem_mb=1000,
    shell:
        "bench suites.replay.cases pinned --corpus {input.corpus} --tasks {input.tasks:q} --silent {input.silent:q}"
        " --number {params.number} --among {params.among} --out {output} --log {log}"


rule fix_cases:
    """Mine one repository's newest bug fixes as tasks."""
    input:
        stamp=stamp(),
        corpus=CORPUS,
    output:
        "work/cases/fixes/{corpus}.jsonl",
    params:
        fixes=lambda wildcards: options.from_history or datasets.histories.fixes,
    log:
        "work/logs/cases/fixes.{corpus}.log",
    priority: 1
    resources:
        mem_mb=1000,
    shell:
        "bench suites.replay.cases mined --corpus {input.corpus} --count {params.fixes} --out {output} --log {log}"


def task_sets(wildcards):
    """By name. With the user's own history, that is the only set."""
    sets = {each.name.rpartition(".")[2]: each for each in project.experiments(wildcards.suite)}
    return {name: each for name, each in sets.items() if OWN in each.datasets} or sets


def other_hooks(wildcards):
    found = {name: arm for each in task_sets(wildcards).values() for name, arm in each.arms.items() if name != OURS}
    return as_json([{"name": name, "about": arm.about} for name, arm in found.items()])


rule replay_statistics:
    """Summarise the replay, and write each block under work/replay/SUITE/ARM/blocks/."""
    input:
        stamp=stamp(),
        records=lambda wildcards: [file for each in task_sets(wildcards).values() for file in targets.records(each)],
    output:
        "work/results/{suite}.json",
    params:
        arms=other_hooks,
        sets=lambda wildcards: [name for name, each in task_sets(wildcards).items() for arm in each.arms],
    wildcard_constraints:
        suite=suites_with(layout="replay"),
    log:
        "work/logs/statistics/{suite}.log",
    resources:
        mem_mb=1500,
    shell:
        "bench suites.replay.results write_results --arms {params.arms:q} --sets {params.sets}"
        " --records {input.records} --blocks work/replay/{wildcards.suite} --out {output} --log {log}"


rule replay_gate:
    """List the tasks whose blocks differ from the published ones, and hold the floors."""
    input:
        stamp=stamp(),
        results="work/results/{suite}.json",
        since=lambda wildcards: source(options.since),
    output:
        "work/replay/{suite}/changed.txt",
    params:
        # The floors are for all the tasks together.
        floors=lambda wildcards: as_json(
            read(project.manifests / "replay_floors.yaml", ReplayFloors) if datasets.repos == list(datasets.core) else {}
        ),
        # The committed file is no input, or each publishing would have the gate run again.
        since=lambda wildcards: str(options.since or project.suites[wildcards.suite].results),
    log:
        "work/logs/gate/{suite}.log",
    resources:
        mem_mb=500,
    localrule: True
    shell:
        "bench suites.replay.results gate --results {input.results} --floors {params.floors:q}"
        " --since {params.since:q} --blocks work/replay/{wildcards.suite} --out {output} --log {log}"
