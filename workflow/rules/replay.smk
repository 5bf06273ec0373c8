"""Symptoms through a real prompt hook, scored against their fixes. docs/agents.md lists the options."""

import os
import shutil
from dataclasses import asdict

from neuralmind.benchmark.config.manifests import check_entry
from neuralmind.benchmark.peers.manifest import check_peer
from neuralmind.benchmark.suites.replay import gate as replay_gate
from neuralmind.benchmark.suites.replay.hooks import hook_entry
from neuralmind.benchmark.suites.replay.hooks import words
from neuralmind.benchmark.suites.replay.tasks import read_chat
from neuralmind.benchmark.suites.replay.tasks import read_tasks
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.errors import InputError

REPLAY = "neuralmind.benchmark.suites.replay"
REPLAY_CASES = "work/replay/cases/{set}/{corpus}.jsonl"
REPLAY_POOLS = {"pooled": ["pinned", "swebench"]}
REPLAY_BLOCKS = "work/replay/runs/{arm}/{set}/{corpus}.jsonl"

replay_file = pipeline.manifests / "replay.yaml"
replay_keys = {"peers": list, "histories": list, "fixes": int}
replay_plan = check_entry(str(replay_file), read_yaml(replay_file), replay_keys)
replay_floors_file = pipeline.manifests / "replay_floors.yaml"
replay_floors = replay_gate.check_floors(str(replay_floors_file), read_yaml(replay_floors_file))
for replay_kind, replay_known in [("peers", peer_entries), ("histories", pipeline.corpora)]:
    for replay_name in set(replay_plan[replay_kind]) - set(replay_known):
        raise InputError(f'{replay_file}: "{replay_name}" is not in {replay_kind}.yaml. Add it there.')

replay_hooks = {name: peer_entries[name] for name in replay_plan["peers"]}
replay_command, replay_index = pipeline.option("hook"), pipeline.option("hook_index")
if replay_command:
    replay_entry = hook_entry(words("hook", replay_command))
    replay_entry |= {"index": words("hook_index", replay_index)} if replay_index else {}
    replay_hooks = {"other": check_peer("--config hook", replay_entry)}
elif replay_index:
    raise InputError("--config hook_index prepares for another tool's hook. Add hook=COMMAND.")
replay_since = pipeline.path_option("since") or Path(pipeline.suites["replay"]["results"])

replay_pinned = [name for name in selection.repos if (pipeline.manifests / "replay" / f"{name}.yaml").exists()]
# The repository that the hook was tuned on is replayed only if `swebench_repos` names it.
replay_swebench = [name for name, entry in swebench_corpora.items() if swebench_chosen or entry["repo"] not in swebench["dev"]]
replay_histories = list(selection.own) if selection.mined else replay_plan["histories"]


def replay_runs(suite):
    """Each arm, set of tasks and corpus of a suite."""
    arms = ["neuralmind", *(replay_hooks if replay_command else [])]
    if suite == "replay":
        chosen = [(arm, "pinned", replay_pinned) for arm in arms]
    elif selection.mined:
        chosen = [(arm, "history", replay_histories) for arm in arms]
    else:
        chosen = [(arm, "pinned", replay_pinned) for arm in ["neuralmind", *replay_hooks]]
        chosen += [("neuralmind", "history", replay_histories), ("neuralmind", "swebench", replay_swebench)]
    return [{"arm": arm, "set": name, "corpus": corpus} for arm, name, corpora in chosen for corpus in corpora]


def replay_cases_of(run):
    return (SWEBENCH_ISSUES if run["set"] == "swebench" else REPLAY_CASES).format(**run)


def replay_files(pattern):
    return lambda w: [pattern.format(**run) for run in replay_runs(w.replay)]


def replay_report_plan(w):
    runs = replay_runs(w.replay)
    others = [name for name in replay_hooks if any(run["arm"] == name for run in runs)]
    arms = [{"name": name, "about": replay_hooks[name]["about"]} for name in others]
    return pipeline.spec(f"replay/{w.replay}", {"runs": runs, "arms": arms, "pools": REPLAY_POOLS})


def replay_case_plan(w):
    if w.set == "history":
        plan = {"count": selection.mined or replay_plan["fixes"]}
    else:
        # The prompts that deserve silence are dealt out among the repositories.
        chat = read_chat(pipeline.manifests / "replay" / "silent.yaml")
        tasks = read_tasks(pipeline.manifests / "replay" / f"{w.corpus}.yaml")
        tasks += chat[replay_pinned.index(w.corpus) :: len(replay_pinned)]
        plan = {"manifest": f"manifests/replay/{w.corpus}.yaml", "tasks": [asdict(task) for task in tasks]}
    return pipeline.spec(f"replay/cases/{w.set}/{w.corpus}", plan)


def replay_other_needs(w):
    hook = replay_hooks[w.arm]
    # A tool that nothing here installs is replayed again when a file on its command line changes.
    named = [shutil.which(word) or word for key in ("index", "each") for word in hook.get(key, [])]
    return {
        "hook": pipeline.spec(f"replay/hooks/{w.arm}", hook),
        "environment": PEER_ENVIRONMENT.format(**hook) if "environment" in hook else [],
        "programs": [] if "environment" in hook else pipeline.content("replay/hook", *map(Path, filter(os.path.isfile, named))),
    }


replay_usual = not replay_command and selection.repos == list(pipeline.core)
pipeline.register(
    "replay",
    "work/replay/replay/replay-results.json",
    usual=replay_usual,
    also=["work/replay/replay/changed.txt"] if selection.repos == list(pipeline.core) else [],
)
pipeline.register(
    "replay_extended",
    "work/replay/replay_extended/replay-results.json",
    usual=replay_usual and not (selection.mined or swebench_own or swebench_chosen),
)


rule replay_cases:
    """Check one corpus's tasks against its tree, or mine them from its history."""
    input:
        corpus=CORPUS,
        plan=replay_case_plan,
        code=pipeline.code(f"{REPLAY}.cases"),
    output: REPLAY_CASES
    log: "work/logs/replay/cases.{set}.{corpus}.log"
    wildcard_constraints: set="pinned|history"
    resources: mem_mb=1000
    priority: 1
    shell: step(f"{REPLAY}.cases", "input.corpus", "input.plan", "output")


rule replay_our_hook:
    """Pipe each symptom through `neuralmind _hook prompt-submit`."""
    input:
        corpus=CORPUS,
        cases=replay_cases_of,
        index=lambda w: f"work/index/{w.corpus}/{pipeline.build('baseline')}/ready.json",
        code=pipeline.code("neuralmind.cli.main", "neuralmind.agent.hook", f"{REPLAY}.ours"),
    output: REPLAY_BLOCKS
    log: "work/logs/replay/{arm}.{set}.{corpus}.log"
    wildcard_constraints: arm="neuralmind", set=NAME
    resources: mem_mb=1500
    shell: step(f"{REPLAY}.ours", "input.corpus", "input.cases", "input.index", "output")


rule replay_other_hook:
    """Pipe each symptom through another tool's hook."""
    input:
        unpack(replay_other_needs),
        corpus=CORPUS,
        cases=REPLAY_CASES,
        assets="work/assets.json",
        code=pipeline.code(f"{REPLAY}.others"),
    output: REPLAY_BLOCKS
    log: "work/logs/replay/{arm}.{set}.{corpus}.log"
    wildcard_constraints: arm=f"(?!neuralmind/){NAME}", set=NAME
    resources: mem_mb=4000
    shell: step(f"{REPLAY}.others", *(f"input.{name}" for name in ["corpus", "cases", "hook", "environment", "assets"]), "output")


rule replay_report:
    """Score every block, and write each under ARM/blocks/ beside the results."""
    input:
        plan=replay_report_plan,
        corpora=replay_files(CORPUS),
        cases=lambda w: [*map(replay_cases_of, replay_runs(w.replay))],
        blocks=replay_files(REPLAY_BLOCKS),
        code=pipeline.code(f"{REPLAY}.report"),
    output: "work/replay/{replay,replay|replay_extended}/replay-results.json"
    log: "work/logs/replay/{replay}.log"
    resources: mem_mb=1500
    shell: step(f"{REPLAY}.report", "input.plan", "input.corpora", "input.cases", "input.blocks", "output")


rule replay_floors:
    """List the tasks whose blocks differ from the published ones, and hold the floors."""
    input:
        results="work/replay/replay/replay-results.json",
        floors=pipeline.spec("replay/floors", replay_floors),
        chosen=pipeline.content("replay/since", *filter(None, [pipeline.path_option("since")])),
        code=pipeline.code(f"{REPLAY}.gate"),
    output: "work/replay/replay/changed.txt"
    log: "work/logs/replay/floors.log"
    resources: mem_mb=500
    localrule: True
    shell: step(f"{REPLAY}.gate", "input.results", "input.floors", "output") + " --since {replay_since:q}"
