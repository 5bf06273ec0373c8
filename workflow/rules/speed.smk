"""Time and memory. Each job asks for more cores than there are, so nothing runs beside it."""

from functools import cache

from neuralmind.benchmark.config.manifests import Pin
from neuralmind.benchmark.suites.speed.manifest import read_speed
from neuralmind.benchmark.workflow.arms import environment_file
from neuralmind.cli.main import COMMANDS

# What runs as a program, under the stopwatch.
TIMED = [
    "neuralmind.__main__",
    "neuralmind.agent.hooks.main",
    *(module for module, _ in COMMANDS.values() if ".measure." not in module),
    "neuralmind.benchmark.suites.speed.driver",
    "neuralmind.benchmark.arms.peers.drivers.pypi_neuralmind",
    "neuralmind.benchmark.arms.peers.drivers.semble_search",
    "neuralmind.benchmark.arms.peers.drivers.semble_stand_in",
]


@cache
def speed_manifest():
    return read_speed(project.manifests / "speed.yaml", arms.environments)


def timed(wildcards):
    """A project beside the peers, or through each of our interfaces; or for the part `scale`, many copies of one."""
    speed, at_scale = speed_manifest(), wildcards.part == "scale"
    if sampled := speed["sampled"].get(wildcards.part):
        return {"name": wildcards.part, **sampled, "interfaces": speed.get("interfaces", {})}
    name = speed["scale"]["project"] if at_scale else wildcards.part
    beside = {"copies": speed["scale"]["copies"]} if at_scale else {"peers": speed["peers"]}
    return {"name": name, **speed["projects"][name], **beside}


def timed_corpus(wildcards):
    plan = timed(wildcards)
    pin = Pin.model_construct(url="", commit="", release=plan["release"], folder=plan["folder"], tree=plan["tree"])
    return expand(CORPUS, corpus=datasets.add_pins({f"speed-{plan['name']}": pin}))


rule time_project:
    input:
        stamp=stamp(uses=TIMED),
        corpus=timed_corpus,
        assets=ASSETS,
        environments=lambda wildcards: [environment_file(peer["environment"]) for peer in timed(wildcards).get("peers", [])],
    output:
        "work/timings/speed/{part}.json",
    params:
        plan=lambda wildcards: as_json(timed(wildcards)),
    wildcard_constraints:
        part=none_of(["commits"], ".json"),
    log:
        "work/logs/timing/{part}.log",
    threads: 1024
    resources:
        mem_mb=6000,
    shell:
        "bench suites.speed.measure time_project --corpus {input.corpus} --plan {params.plan:q}"
        " --assets {input.assets} --environments {input.environments} --out {output} --log {log}"


def history_timed(wildcards):
    if not datasets.pin(corpus := speed_manifest()["commits"]["corpus"]).history:
        raise InputError(f'speed.yaml: commits: "{corpus}" is no corpus with history. Name one from histories.yaml.')
    return CORPUS.format(corpus=corpus)


rule time_commits:
    input:
        stamp=stamp(),
        corpus=history_timed,
        assets=ASSETS,
    output:
        "work/timings/speed/commits.json",
    params:
        commits=lambda wildcards: speed_manifest()["commits"]["count"],
    log:
        "work/logs/timing/commits.log",
    threads: 1024
    resources:
        mem_mb=6000,
    shell:
        "bench suites.speed.commits time_commits --corpus {input.corpus} --count {params.commits}"
        " --out {output} --log {log}"


def speed_parts(wildcards):
    every = [*speed_manifest()["projects"], "scale", "commits", *speed_manifest()["sampled"]]
    check_among("--config speed", "part", options.speed, every)
    return expand("work/timings/speed/{part}.json", part=options.speed or every)


rule speed_statistics:
    input:
        stamp=stamp(),
        parts=speed_parts,
    output:
        "work/results/speed.json",
    params:
        peers=lambda wildcards: as_json(
            [{"name": peer["name"], "note": peer.get("note", "")} for peer in speed_manifest()["peers"]]
        ),
        copies=lambda wildcards: speed_manifest()["scale"]["copies"],
    log:
        "work/logs/statistics/speed.log",
    resources:
        mem_mb=1500,
    shell:
        "bench suites.speed.results write_results --parts {input.parts} --peers {params.peers:q}"
        " --copies {params.copies} --out {output} --log {log}"


rule time_recall:
    """How much longer a recall takes in a large store of memories."""
    input:
        stamp=stamp(),
        grammar=lambda wildcards: manifest("memory/notes.yaml"),
        assets=ASSETS,
    output:
        "work/results/memory_scale.json",
    log:
        "work/logs/timing/memory_scale.log",
    threads: 1024
    resources:
        mem_mb=6000,
    shell:
        "bench suites.memory.scale write_results --grammar {input.grammar:q} --assets {input.assets}"
        " --out {output} --log {log}"
