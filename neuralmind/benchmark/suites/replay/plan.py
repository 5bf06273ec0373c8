"""Symptoms through a real prompt hook, scored against their fixes."""

from collections.abc import Mapping, Sequence

from neuralmind.benchmark.config.peers import check_peer
from neuralmind.benchmark.config.validation import Count, Manifest, Share, check_among, read
from neuralmind.benchmark.dag import arms, paths
from neuralmind.benchmark.dag.arms import OURS, Arm
from neuralmind.benchmark.dag.experiment import Experiment
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite
from neuralmind.benchmark.dag.registry import entries
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.suites.replay.hooks import hook_entry
from neuralmind.benchmark.suites.retrieval.selection import OWN, selection
from neuralmind.benchmark.suites.swebench.plan import issues
from neuralmind.errors import InputError

POOLS = {"pooled": ["pinned", "swebench"]}
# Our hook runs as a program, whose subcommands are loaded by name.
HOOK = Job("", uses=["neuralmind.cli.main", "neuralmind.agent.hooks.main"])


class Replay(Manifest):
    peers: list[str]
    histories: list[str]
    fixes: Count


class Floors(Manifest):
    named: Share = 0
    first: Share = 0
    excerpt_shown: Share = 0
    excerpt_on_gold: Share = 0
    excerpt_on_fix: Share = 0
    on_gold_of_shown: Share = 0
    silent: Share = 0


def _ours() -> dict[str, Arm]:
    hook = arms.backend("Our hook.", "suites.replay.ours", needs=["index"], budgeted=False)
    return {OURS: Arm(hook, HOOK)}


def _others(plan: Plan, usual: Mapping[str, Json]) -> dict[str, Arm]:
    """The user's hook, or else the usual ones."""
    command, index = plan.options.hook, plan.options.hook_index
    if index and not command:
        raise InputError("--config hook_index prepares for another tool's hook. Add hook=COMMAND.")
    if command:
        usual = {
            "other": check_peer("--config hook", hook_entry(command) | ({"index": index} if index else {}))
        }
    return {name: arms.peer(plan, name, entry, "suites.replay.others") for name, entry in usual.items()}


def _pinned(plan: Plan) -> dict[str, str]:
    folder, cases = plan.manifests / "replay", {}
    names = [name for name in selection(plan).repos if (folder / f"{name}.yaml").exists()]
    for number, name in enumerate(names):
        reads = {"tasks": folder / f"{name}.yaml", "silent": folder / "silent.yaml"}
        needs, given = {"corpus": paths.CORPUS.format(corpus=name)}, {"number": number, "among": len(names)}
        cases[name] = plan.add(
            paths.CASES.format(suite="replay.pinned", corpus=name),
            Job("suites.replay.cases:pinned", needs, reads, given),
        )
    return cases


def _mined(plan: Plan, corpora: Sequence[str], count: int) -> dict[str, str]:
    return {
        name: plan.add(
            paths.CASES.format(suite="replay.history", corpus=name),
            Job(
                "suites.replay.cases:mined",
                {"corpus": paths.CORPUS.format(corpus=name)},
                given={"count": count},
            ),
        )
        for name in corpora
    }


def _results(plan: Plan, suite: str, sets: Mapping[str, tuple[dict[str, str], dict[str, Arm]]]) -> str:
    """`sets` has the cases and the arms of each set of tasks."""
    records: list[str] = []
    labels: list[Json] = []
    others: dict[str, Arm] = {}
    for name, (cases, asked) in sets.items():
        experiment = Experiment(
            plan, f"replay.{name}", cases, asked, "suites.replay.scoring:score", labels={"set": name}
        )
        records += experiment.records()
        labels += [{"arm": arm, "set": name} for arm in asked]
        others |= {arm: each for arm, each in asked.items() if arm != OURS}
    about = {"labels": labels, "arms": arms.described(others), "pools": POOLS}
    return plan.add(
        paths.REPLAY_RESULTS.format(suite=suite),
        Job("suites.replay.results:run", {"records": records}, given={"plan": about}),
    )


def replay(plan: Plan) -> Suite:
    results = _results(plan, "replay", {"pinned": (_pinned(plan), _ours() | _others(plan, {}))})
    if selection(plan).repos != list(plan.core):
        return Suite(results)
    since = plan.options.since
    gate = Job(
        "suites.replay.gate:run",
        {"results": results},
        # The committed file is no input, or each publishing would have the gate run again.
        {"chosen": [since] if since else []},
        {"floors": read(plan.manifests / "replay_floors.yaml", Floors).given()},
        {"since": str(since or entries(plan)["replay"].results)},
    )
    return Suite(results, [plan.add(paths.REPLAY_CHANGES.format(suite="replay"), gate)])


def replay_extended(plan: Plan) -> Suite:
    if selection(plan).own and (count := plan.options.from_history):
        sets = {"history": (_mined(plan, [OWN], count), _ours() | _others(plan, {}))}
        return Suite(_results(plan, "replay_extended", sets))
    file, peers = plan.manifests / "replay.yaml", arms.peer_manifest(plan)[1]
    manifest, found = read(file, Replay), issues(plan)
    check_among(str(file), "peer", manifest.peers, peers)
    check_among(str(file), "history", manifest.histories, plan.read_pins("histories.yaml"))
    # The repository that the hook was tuned on is replayed only if `swebench_repos` names it.
    reports = {
        name: cases
        for name, cases in found.cases.items()
        if plan.options.swebench_repos or name not in found.dev
    }
    sets = {
        "pinned": (_pinned(plan), _ours() | _others(plan, {name: peers[name] for name in manifest.peers})),
        "history": (_mined(plan, manifest.histories, manifest.fixes), _ours()),
        "swebench": (reports, _ours()),
    }
    return Suite(_results(plan, "replay_extended", sets))
