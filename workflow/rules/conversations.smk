"""Whole conversations through real hooks, and the fit of our hook's rule for follow-ups."""

from neuralmind.benchmark.config.training import Conversations


def conversations_manifest():
    return read(project.manifests / "conversations.yaml", Conversations)


rule conversation_cases:
    input:
        stamp=stamp(),
        corpus=CORPUS,
        conversations=lambda wildcards: manifest(f"replay/conversations/{wildcards.corpus}.yaml"),
    output:
        "work/cases/conversations/{corpus}.jsonl",
    params:
        split=lambda wildcards: datasets.split_of(wildcards.corpus),
    log:
        "work/logs/cases/conversations.{corpus}.log",
    priority: 1
    resources:
        mem_mb=1000,
    shell:
        "bench suites.conversations.cases cases --corpus {input.corpus} --conversations {input.conversations:q}"
        " --split {params.split} --out {output} --log {log}"


rule conversation_statistics:
    input:
        stamp=stamp(),
        records=records,
    output:
        "work/results/{suite}.json",
    params:
        arms=lambda wildcards: as_json(
            [{"name": name, "about": arm.about} for name, arm in experiment(wildcards.suite).arms.items()]
        ),
        split=lambda wildcards: project.suites[wildcards.suite].split,
    wildcard_constraints:
        suite=suites_with(layout="conversations"),
    log:
        "work/logs/statistics/{suite}.log",
    resources:
        mem_mb=1500,
    shell:
        "bench suites.conversations.results write_results --arms {params.arms:q} --split {params.split}"
        " --records {input.records} --out {output} --log {log}"


rule conversation_gate:
    input:
        stamp=stamp(),
        results="work/results/conversations.json",
    output:
        "work/gates/conversations.txt",
    params:
        # The floors are for all the repositories together.
        floors=lambda wildcards: as_json({} if options.field_repos else conversations_manifest().floors),
    log:
        "work/logs/gate/conversations.log",
    resources:
        mem_mb=500,
    localrule: True
    shell:
        "bench suites.conversations.results gate --results {input.results} --floors {params.floors:q}"
        " --out {output} --log {log}"


rule followup_examples:
    """Gather the features of one repository's prompts."""
    input:
        stamp=stamp(),
        corpus=CORPUS,
        index=lambda wildcards: project.index(wildcards.corpus),
        turns="work/cases/conversations/{corpus}.jsonl",
        questions="work/cases/field/{corpus}.jsonl",
    output:
        "work/tuning/followups/{corpus}.pickle",
    log:
        "work/logs/tuning/followups.{corpus}.log",
    resources:
        mem_mb=2000,
    shell:
        "bench training.followups gather --corpus {input.corpus} --index {input.index} --turns {input.turns}"
        " --questions {input.questions} --out {output} --log {log}"


rule hook_tuning:
    """Write the file that would replace neuralmind/agent/hooks/followup_weights.json."""
    input:
        stamp=stamp(),
        examples=lambda wildcards: expand("work/tuning/followups/{corpus}.pickle", corpus=experiment("conversations").datasets),
    output:
        "work/tuning/followup_weights.json",
    params:
        plan=lambda wildcards: as_json(conversations_manifest().fit),
    log:
        "work/logs/tuning/followup_weights.log",
    resources:
        mem_mb=1000,
    shell:
        "bench training.followups fit --examples {input.examples} --plan {params.plan:q} --out {output} --log {log}"
