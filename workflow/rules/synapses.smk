"""Real history, replayed in time order with and without synapses."""

from neuralmind.benchmark.config.datasets import Synapses


def synapses_manifest():
    found = read(project.manifests / "synapses.yaml", Synapses)
    return found.model_copy(update={"fixes": options.from_history or found.fixes})


def histories_replayed():
    return [OWN] if OWN in datasets.pins else getattr(synapses_manifest(), options.synapse_split)


rule replay_history:
    input:
        stamp=stamp(),
        corpus=CORPUS,
        assets=ASSETS,
    output:
        "work/synapses/{corpus}.jsonl",
    params:
        fixes=lambda wildcards: synapses_manifest().fixes,
        budget=lambda wildcards: synapses_manifest().budget,
        settings=lambda wildcards: as_json(synapses_manifest().settings),
    log:
        "work/logs/synapses/{corpus}.log",
    resources:
        mem_mb=4000,
    shell:
        "bench suites.synapses.replay replay --corpus {input.corpus} --fixes {params.fixes}"
        " --settings {params.settings:q} --budget {params.budget} --out {output} --log {log}"


rule synapse_statistics:
    input:
        stamp=stamp(),
        records=lambda wildcards: expand("work/synapses/{corpus}.jsonl", corpus=histories_replayed()),
    output:
        "work/results/synapses.json",
    params:
        rule=lambda wildcards: as_json(project.keep_rule),
        fixes=lambda wildcards: synapses_manifest().fixes,
        budget=lambda wildcards: synapses_manifest().budget,
        settings=lambda wildcards: as_json(synapses_manifest().settings),
    log:
        "work/logs/statistics/synapses.log",
    resources:
        mem_mb=1500,
    shell:
        "bench suites.synapses.results write_results --records {input.records} --rule {params.rule:q}"
        " --settings {params.settings:q} --fixes {params.fixes} --budget {params.budget} --out {output} --log {log}"
