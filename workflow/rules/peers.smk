"""The peers as backends: each is installed apart, and asked about a copy of its own."""

import re
import shutil

from neuralmind.benchmark.peers.launching import DRIVERS
from neuralmind.benchmark.peers.manifest import read_peers
from neuralmind.errors import InputError

PEER_ENVIRONMENT = "work/peers/environments/{environment}/ready.json"
PEER_STEP = "neuralmind.benchmark.peers.ask"

peer_environments, peer_entries = read_peers(pipeline.manifests / "peers.yaml")
for peer_name in peer_entries.keys() & pipeline.backends.keys():
    raise InputError(f'peers.yaml: "{peer_name}" is a backend already. Rename the peer.')
pipeline.backends |= {
    name: {"about": peer["about"], "module": PEER_STEP, "role": "peer", "budgeted": False, "needs": [], "options": {}}
    for name, peer in peer_entries.items()
}
# `peers=A,B` asks just those, and so publishes under work/local/.
peers_chosen = pipeline.list_option("peers")


def peer_arms(names=peer_entries):
    return peers_chosen or list(names)


def peer_commands(arms):
    """For a suite's results: how each of its peers was installed and asked."""
    asked = {name: peer_entries[name] for name in arms if name in peer_entries}
    return [
        {"name": name, "install": peer_environments.get(peer.get("environment"), {})} | peer_entry(name)
        for name, peer in asked.items()
    ]


def peer_entry(name):
    return {key: value for key, value in peer_entries[name].items() if key != "about"}


def peer_needs(w):
    peer = peer_entries[w.backend]
    programs = [peer[key][0] for key in ("index", "lines", "each", "mcp") if key in peer]
    # A tool that nothing here installs is asked again once it appears on the PATH, or changes.
    found = [] if "environment" in peer else [Path(path) for path in map(shutil.which, programs) if path]
    return {
        "peer": pipeline.spec(f"peers/{w.backend}", peer_entry(w.backend)),
        "environment": PEER_ENVIRONMENT.format(**peer) if "environment" in peer else [],
        "model": f"work/peers/models/{w.backend}.json" if "model" in peer else [],
        "assets": "work/assets.json" if "{encoder}" in str(peer) else [],
        "programs": pipeline.content(f"peers/{w.backend}", *found, *(f for f in sorted(DRIVERS.glob("*.py")) if f.name in str(peer))),
    }


rule peer_environment:
    """Install one peer's pinned packages."""
    input:
        entry=lambda w: pipeline.spec(f"peer-environments/{w.environment}", peer_environments[w.environment]),
        npm=lambda w: pipeline.spec(f"peer-environments/{w.environment}.npm", "npm" in peer_environments[w.environment] and bool(shutil.which("npm"))),
        code=pipeline.code("neuralmind.benchmark.peers.install"),
    output: PEER_ENVIRONMENT
    log: "work/logs/peers/{environment}.log"
    resources: mem_mb=1000
    localrule: True
    shell: step("neuralmind.benchmark.peers.install", "input.entry", "output")


rule peer_model:
    """Fetch the model of one peer, or record that it can't be had."""
    input:
        entry=lambda w: pipeline.spec(f"peer-models/{w.backend}", {"model": peer_entries[w.backend]["model"], "hub": "hub" in pipeline.sources}),
        code=pipeline.code("neuralmind.benchmark.peers.models"),
    output: "work/peers/models/{backend}.json"
    log: "work/logs/peers/{backend}.model.log"
    resources: mem_mb=500
    localrule: True
    shell: step("neuralmind.benchmark.peers.models", "input.entry", "output")


rule ask_peer:
    """Ask one peer every question of one corpus."""
    input:
        unpack(peer_needs),
        corpus=CORPUS,
        cases=CASES,
        budgets=budgets,
        code=pipeline.code(PEER_STEP),
    output: RUN
    log: "work/logs/retrieve/{suite}.{corpus}.{backend}.{config}.log"
    wildcard_constraints: backend="|".join(map(re.escape, peer_entries)) or "(?!)"
    threads: 1
    resources: mem_mb=4000
    shell: step(PEER_STEP, *(f"input.{name}" for name in ["corpus", "cases", "peer", "environment", "model", "assets", "budgets"]), "output")


ruleorder: ask_peer > retrieve
