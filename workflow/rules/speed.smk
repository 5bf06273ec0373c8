"""Time and memory beside a peer. Each timing rule takes every core, so that nothing runs beside it."""

from neuralmind.benchmark.config.manifests import NAME
from neuralmind.benchmark.config.manifests import suggest
from neuralmind.benchmark.suites.speed.manifest import read_speed
from neuralmind.errors import InputError

SPEED = "neuralmind.benchmark.suites.speed"
SPEED_TIMED = ["neuralmind.agent.hook", "neuralmind.cli.build", "neuralmind.cli.query", "neuralmind.benchmark.peers.drivers.pypi_neuralmind"]
SPEED_PROJECT = "work/speed/projects/{project}/corpus.json"
SPEED_PART = "work/speed/parts/{part}.json"

speed = read_speed(pipeline.manifests / "speed.yaml", peer_environments)
if not pipeline.corpora.get(speed["commits"]["corpus"], {}).get("history"):
    raise InputError(f'speed.yaml: commits: "{speed["commits"]["corpus"]}" is no corpus with history. Name one from histories.yaml.')
speed_all = [*speed["projects"], "scale", "commits"]
speed_chosen = pipeline.list_option("speed")
for speed_part in set(speed_chosen) - set(speed_all):
    raise InputError(f'--config speed: unknown part "{speed_part}". {suggest(speed_part, speed_all)}')
pipeline.register("speed", "work/speed/results.json", usual=not speed_chosen)


def speed_needs(w):
    alone = w.part == "scale"
    name = speed["scale"]["project"] if alone else w.part
    plan = {"name": name, **speed["projects"][name], **({"copies": speed["scale"]["copies"]} if alone else {"peer": speed["peer"]})}
    return {
        "corpus": SPEED_PROJECT.format(project=name),
        "plan": pipeline.spec(f"speed/{w.part}", plan),
        "environment": [] if alone else PEER_ENVIRONMENT.format(**speed["peer"]),
    }


rule speed_project:
    """Unpack one project from its release."""
    input:
        entry=lambda w: pipeline.spec(f"speed/projects/{w.project}", {key: speed["projects"][w.project][key] for key in ("release", "folder", "tree")}),
        code=pipeline.code(f"{SPEED}.release"),
    output: SPEED_PROJECT
    log: "work/logs/speed/project.{project}.log"
    resources: mem_mb=500
    localrule: True
    shell: step(f"{SPEED}.release", "input.entry", "output")


rule time_project:
    """Time both tools on one project, or ours on many copies of one."""
    input:
        unpack(speed_needs),
        assets="work/assets.json",
        code=pipeline.code(*SPEED_TIMED, f"{SPEED}.driver", f"{SPEED}.measure"),
    output: SPEED_PART
    log: "work/logs/speed/{part}.log"
    wildcard_constraints: part=f"(?!commits\\.){NAME}"
    threads: workflow.cores
    resources: mem_mb=6000
    shell: step(f"{SPEED}.measure", "input.corpus", "input.plan", "input.environment", "input.assets", "output")


rule time_commits:
    """Time many commits of one repository against one."""
    input:
        corpus=CORPUS.format(corpus=speed["commits"]["corpus"]),
        plan=pipeline.spec("speed/commits", speed["commits"]),
        assets="work/assets.json",
        code=pipeline.code(f"{SPEED}.commits"),
    output: SPEED_PART.format(part="commits")
    log: "work/logs/speed/commits.log"
    threads: workflow.cores
    resources: mem_mb=2000
    shell: step(f"{SPEED}.commits", "input.corpus", "input.plan", "input.assets", "output")


rule speed_results:
    """Take the medians and their ratios."""
    input:
        parts=expand(SPEED_PART, part=speed_chosen or speed_all),
        plan=pipeline.spec("speed/results", {"peer": speed["peer"]["name"], "copies": speed["scale"]["copies"]}),
        code=pipeline.code(f"{SPEED}.report"),
    output: "work/speed/results.json"
    log: "work/logs/speed/results.log"
    resources: mem_mb=500
    shell: step(f"{SPEED}.report", "input.parts", "input.plan", "output")
