"""Time and memory beside a peer."""

from neuralmind.benchmark.config.validation import check_among
from neuralmind.benchmark.dag import arms, paths
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.suites.speed.manifest import read_speed
from neuralmind.errors import InputError

# What runs as a program, under the stopwatch.
_TIMED = [
    "neuralmind.__main__",
    "neuralmind.agent.hooks.main",
    "neuralmind.cli.query",
    "suites.speed.driver",
    "arms.peers.drivers.pypi_neuralmind",
    "arms.peers.drivers.semble_search",
    "arms.peers.drivers.semble_stand_in",
]


def _job(plan: Plan, manifest: Json, part: str) -> Job:
    if part == "commits":
        corpus = manifest["commits"]["corpus"]
        if not plan.read_pins("histories.yaml").get(corpus, {}).get("history"):
            raise InputError(
                f'speed.yaml: commits: "{corpus}" is no corpus with history. Name one from histories.yaml.'
            )
        needs = {"corpus": paths.CORPUS.format(corpus=corpus), "assets": plan.assets}
        return Job("suites.speed.commits:run", needs, given={"plan": manifest["commits"]})
    name = manifest["scale"]["project"] if part == "scale" else part
    about = {"name": name, **manifest["projects"][name]}
    release = {key: about[key] for key in ("release", "folder", "tree")}
    environments = []
    if part == "scale":
        about["copies"] = manifest["scale"]["copies"]
    else:
        about["peers"] = manifest["peers"]
        environments = [arms.peer_environment(plan, peer["environment"]) for peer in manifest["peers"]]
    needs = {"corpus": plan.corpus(f"speed-{name}", release), "assets": plan.assets}
    return Job(
        "suites.speed.measure:run",
        {**needs, "environments": environments},
        given={"plan": about},
        uses=_TIMED,
    )


def speed(plan: Plan) -> Suite:
    manifest = read_speed(plan.manifests / "speed.yaml", arms.peer_manifest(plan)[0])
    every = [*manifest["projects"], "scale", "commits"]
    check_among("--config speed", "part", plan.options.speed, every)
    parts = [
        plan.add(paths.TIMING.format(suite="speed", part=part), _job(plan, manifest, part))
        for part in plan.options.speed or every
    ]
    about = {"peer": manifest["peer"]["name"], "copies": manifest["scale"]["copies"]}
    about["peers"] = [{"name": peer["name"], "note": peer.get("note", "")} for peer in manifest["peers"]]
    return Suite(
        plan.results("speed", Job("suites.speed.report:run", {"parts": parts}, given={"plan": about}))
    )
