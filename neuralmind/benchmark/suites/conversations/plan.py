"""Whole conversations through real hooks, on the field's repositories."""

from pathlib import Path

from neuralmind.benchmark.config.manifests import GitHash
from neuralmind.benchmark.config.validation import Manifest, Name, Share, check_among, read
from neuralmind.benchmark.dag import arms, paths
from neuralmind.benchmark.dag.arms import OURS, Arm
from neuralmind.benchmark.dag.experiment import Experiment
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite
from neuralmind.benchmark.dag.splits import DEV, TEST
from neuralmind.benchmark.suites.field import plan as field
from neuralmind.benchmark.suites.replay.plan import HOOK

MODULE = "suites.conversations.talking"
EVENTS = {"start": "session-start", "prompt": "prompt-submit", "read": "post-tool-use"}


class Events(Manifest):
    start: str
    prompt: str
    read: str
    compact: str = ""


class Floors(Manifest):
    silent: Share
    named: Share
    first: Share


class Fit(Manifest):
    silent: Share
    pull: float
    fewest_repositories: int


class Conversations(Manifest):
    release: GitHash
    peers: dict[Name, Events]
    floors: Floors
    fit: Fit


def _file(plan: Plan) -> Path:
    return plan.manifests / "conversations.yaml"


def manifest_of(plan: Plan) -> Conversations:
    return read(_file(plan), Conversations)


def cases(plan: Plan, split: str) -> dict[str, str]:
    """For those of the field's repositories that have conversations. One that an option names must."""
    folder = plan.manifests / "replay" / "conversations"
    files = {name: folder / f"{name}.yaml" for name in field.cases(plan, split)}
    return {
        name: plan.add(
            paths.CASES.format(suite="conversations", corpus=name),
            Job(
                "suites.conversations.cases:run",
                {"corpus": paths.CORPUS.format(corpus=name)},
                {"conversations": file},
                {"split": split},
            ),
        )
        for name, file in files.items()
        if file.is_file() or plan.options.field_repos
    }


def _hook(about: str, job: Job, needs: list[str], **options: object) -> Arm:
    return Arm(
        arms.backend(about, MODULE, needs=needs, budgeted=False, options={"events": EVENTS} | options), job
    )


def _others(plan: Plan) -> dict[str, Arm]:
    manifest, peers = manifest_of(plan), arms.peer_manifest(plan)[1]
    check_among(str(_file(plan)), "peer", manifest.peers, peers)
    short = manifest.release[:7]
    found = {
        f"release-{short}": _hook(
            f"Our hook as released at `{short}`.", Job(""), [], release=manifest.release
        )
    }
    for name, events in manifest.peers.items():
        peer = arms.peer(plan, name, peers[name])
        options = {"peer": peer.backend.options, "events": events.given()}
        about = f"The hooks of `{peers[name]['environment']}`, as its installer sets them up."
        found[name] = _hook(about, peer.job, [*peer.backend.needs], **options)
    return found


def _results(plan: Plan, name: str, split: str) -> str:
    asked = {OURS: _hook("Our hook.", HOOK, ["index"])} | (_others(plan) if split == TEST else {})
    experiment = Experiment(plan, name, cases(plan, split), asked, "suites.conversations.scoring:score")
    records = [experiment.scores(arm, kept=False) for arm in asked]
    given = {"arms": arms.described(asked), "held_out": split == TEST}
    return plan.results(name, Job("suites.conversations.results:run", {"records": records}, given=given))


def conversations(plan: Plan) -> Suite:
    results = _results(plan, "conversations", DEV)
    if plan.options.field_repos:
        return Suite(results)
    gate = Job(
        "suites.conversations.gate:run",
        {"results": results},
        given={"floors": manifest_of(plan).floors.given()},
    )
    return Suite(results, [plan.add(paths.GATE.format(suite="conversations"), gate)])


def conversations_test(plan: Plan) -> Suite:
    return Suite(_results(plan, "conversations_test", TEST), held_out=True, hook=True)
