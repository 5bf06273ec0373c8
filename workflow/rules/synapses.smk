"""Synapses on real history. `synapse_split=dev` uses the tuning repositories, and `repo=… from_history=N` your own."""

from neuralmind.benchmark.measures.keep_rule import read_rule
from neuralmind.benchmark.config.manifests import check_entry
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.errors import InputError

synapse_file = pipeline.manifests / "synapses.yaml"
synapse_keys = {"dev": list, "test": list, "fixes": int, "budget": int, "settings": dict}
synapse_plan = check_entry(str(synapse_file), read_yaml(synapse_file), synapse_keys)
synapse_split = pipeline.option("synapse_split", "test")
if synapse_split not in ("dev", "test"):
    raise InputError(f'--config synapse_split: give dev or test, not "{synapse_split}".')
synapse_corpora = list(selection.own) if selection.mined else synapse_plan[synapse_split]
synapse_plan = {key: synapse_plan[key] for key in ("budget", "settings")} | {"fixes": selection.mined or synapse_plan["fixes"]}
synapse_rule = read_rule(pipeline.manifests / "keep_rule.yaml")

for synapse_corpus in set(synapse_corpora) - set(pipeline.corpora):
    raise InputError(f'{synapse_file}: unknown corpus "{synapse_corpus}". Pin it in histories.yaml.')
pipeline.register("synapses", "work/synapses/results.json", usual=synapse_split == "test" and not selection.mined)


rule replay_with_synapses:
    """Ask one repository's fixes in time order, with and without what the earlier ones taught."""
    input:
        corpus=CORPUS,
        plan=pipeline.spec("synapses/plan", synapse_plan),
        assets="work/assets.json",
        code=pipeline.code("synapses"),
    output: "work/synapses/{corpus}.jsonl"
    log: "work/logs/synapses/{corpus}.log"
    resources: mem_mb=1500
    shell: step("synapses", "input.corpus", "input.plan", "output")


rule synapse_verdict:
    """Apply the keep rule."""
    input:
        plan=pipeline.spec("synapses/verdict", synapse_plan | {"rule": synapse_rule}),
        runs=expand("work/synapses/{corpus}.jsonl", corpus=synapse_corpora),
        code=pipeline.code("synapses_verdict"),
    output: "work/synapses/results.json"
    log: "work/logs/synapses.log"
    resources: mem_mb=1000
    shell: step("synapses_verdict", "input.plan", "input.runs", "output")
