"""The arms that a suite may name: the backends, and the peers with all that must be installed for them."""

import shutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from neuralmind.benchmark.config.checking import check_among, read_each
from neuralmind.benchmark.config.manifests import Backend
from neuralmind.benchmark.config.peers import read_peers
from neuralmind.benchmark.dag import paths, stamps
from neuralmind.benchmark.dag.jobs import Job, in_package
from neuralmind.benchmark.dag.plan import Plan
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.peers.scripts import DRIVERS, on_path, scripts
from neuralmind.benchmark.run.runner import without
from neuralmind.errors import InputError

OURS = "neuralmind"


@dataclass(frozen=True)
class Arm:
    backend: Backend
    job: Job = field(default_factory=lambda: Job(""))  # what asking it needs, reads and uses besides

    def shown(self) -> Json:
        return {key: getattr(self.backend, key) for key in ("about", "role", "budgeted")}


def backend(about: str, module: str, **more: object) -> Backend:
    return Backend.model_validate({"about": about, "module": in_package(module), **more})


@cache
def backends(plan: Plan) -> dict[str, Arm]:
    return {name: Arm(entry) for name, entry in read_each(plan.manifests / "backends.yaml", Backend).items()}


@cache
def peer_manifest(plan: Plan) -> tuple[dict[str, Json], dict[str, Json]]:
    """The environments and the peers."""
    environments, peers = read_peers(plan.manifests / "peers.yaml")
    for name in peers.keys() & backends(plan).keys():
        raise InputError(f'peers.yaml: "{name}" is a backend already. Rename the peer.')
    return environments, peers


def environment(plan: Plan, name: str, packages: Json) -> str:
    # One that npm's absence left empty is installed once npm appears.
    local = {"npm": "npm" in packages and bool(shutil.which("npm"))}
    job = Job("run.environments:install", given={"packages": packages}, local=local, pinned=True)
    return plan.add(paths.ENVIRONMENT.format(environment=name), job)


def peer_environment(plan: Plan, name: str) -> str:
    return environment(plan, name, peer_manifest(plan)[0][name])


def peer(plan: Plan, name: str, entry: Json, module: str = "peers.backend") -> Arm:
    needs = {}
    if wanted := entry.get("environment"):
        needs["environment"] = peer_environment(plan, wanted)
    if "model" in entry:
        hub = {"hub": "hub" in plan.sources}
        job = Job("peers.models:fetch", given={"model": entry["model"]}, local=hub, pinned=True)
        needs["model"] = plan.add(paths.MODEL.format(backend=name), job)
    described = backend(
        entry["about"],
        module,
        role="peer",
        budgeted=False,
        options=without(entry, "about"),
        needs=["encoder"] * ("{encoder}" in str(entry)),
    )
    files = scripts(entry)
    own = [file for file in files if file.parent != DRIVERS]
    drivers = [f"peers.drivers.{file.stem}" for file in files if file.parent == DRIVERS]
    # A tool that nothing here installs is asked again once it appears on the PATH, or changes.
    programs = [stamps.content(program) for program in on_path(entry)]
    return Arm(described, Job("", needs, {"scripts": own}, local={"programs": programs}, uses=drivers))


def named(plan: Plan, where: str, names: Iterable[str]) -> dict[str, Arm]:
    """Backends and peers by name, in that order."""
    wanted, known = list(dict.fromkeys(names)), backends(plan)
    peers = peer_manifest(plan)[1] if set(wanted) - set(known) else {}
    check_among(where, "backend", wanted, [*known, *peers])
    return {name: known[name] if name in known else peer(plan, name, peers[name]) for name in wanted}


def with_peers(plan: Plan, where: str, usual: Iterable[str]) -> dict[str, Arm]:
    """Ours, and the peers that the `peers` option names, or else the usual ones."""
    return named(
        plan, "--config peers" if plan.options.peers else where, [OURS, *(plan.options.peers or usual)]
    )


def how_asked(plan: Plan, arms: Mapping[str, Arm]) -> list[Json]:
    """For a suite's results: how each of its peers was installed and asked."""
    environments, peers = peer_manifest(plan)
    return [
        {"name": name, "install": environments.get(peers[name].get("environment", ""), {})}
        | arm.backend.options
        for name, arm in arms.items()
        if name in peers
    ]


def described(arms: Mapping[str, Arm]) -> list[Json]:
    return [{"name": name, "about": arm.backend.about} for name, arm in arms.items()]
