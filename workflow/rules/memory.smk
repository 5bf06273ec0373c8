"""Project memory: fixtures with their gate, recall under distractors, and time at scale."""


rule memory_fixtures:
    input:
        stamp=stamp(),
        fixtures=lambda wildcards: manifest("memory/fixtures.yaml"),
        baseline=lambda wildcards: manifest("memory/baseline.yaml"),
        synthetic=lambda wildcards: manifest("memory/synthetic.yaml"),
        assets=ASSETS,
    output:
        "work/results/memory.json",
    log:
        "work/logs/memory/fixtures.log",
    resources:
        mem_mb=1500,
    shell:
        "bench suites.memory.fixtures write_results --fixtures {input.fixtures:q} --baseline {input.baseline:q}"
        " --synthetic {input.synthetic:q} --assets {input.assets} --out {output} --log {log}"


rule memory_gate:
    """Hold the fixtures to their committed baseline."""
    input:
        stamp=stamp(),
        results="work/results/memory.json",
        baseline=lambda wildcards: manifest("memory/baseline.yaml"),
    output:
        "work/gates/memory.txt",
    log:
        "work/logs/gate/memory.log",
    resources:
        mem_mb=500,
    localrule: True
    shell:
        "bench suites.memory.fixtures gate --results {input.results} --baseline {input.baseline:q}"
        " --out {output} --log {log}"


def facts(wildcards):
    return project.suites[wildcards.suite].facts


def pinned_conversations(wildcards):
    formats = {"synthetic": lambda: manifest("memory/synthetic.yaml"), "locomo": datasets.locomo, "longmemeval": list}
    return formats[facts(wildcards)["format"]]()


rule recall_under_distractors:
    input:
        # Only a run that is given the user's copy of LongMemEval knows it, so that can't make results stale.
        stamp=stamp(unhashed=["own"]),
        pinned=pinned_conversations,
        own=lambda wildcards: source(options.longmemeval) if facts(wildcards)["format"] == "longmemeval" else [],
        assets=ASSETS,
    output:
        "work/results/{suite}.json",
    params:
        format=lambda wildcards: facts(wildcards)["format"],
        levels=lambda wildcards: options.distractors or facts(wildcards)["levels"],
        limit=options.limit or "",
    wildcard_constraints:
        suite=suites_with(layout="distractors"),
    log:
        "work/logs/memory/{suite}.log",
    resources:
        mem_mb=4000,
    shell:
        "bench suites.memory.distractors write_results --form {params.format} --data {input.pinned:q} {input.own:q}"
        " --levels {params.levels} --limit {params.limit} --assets {input.assets} --out {output} --log {log}"
