"""The arms that a suite may name: the backends, and the peers with all that must be installed for them."""

import shutil
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from neuralmind.benchmark import fingerprint
from neuralmind.benchmark.arms.peers.scripts import DRIVERS, on_path, scripts
from neuralmind.benchmark.arms.pretrained.manifest import Pretrained
from neuralmind.benchmark.arms.runner import without
from neuralmind.benchmark.config.manifests import Backend
from neuralmind.benchmark.config.peers import read_peers
from neuralmind.benchmark.config.validation import check_among, read, read_each
from neuralmind.benchmark.dag import paths
from neuralmind.benchmark.dag.jobs import Job, in_package, nearby
from neuralmind.benchmark.dag.plan import Plan
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.windows import OURS as OURS
from neuralmind.errors import InputError

# Each is a module of `packers/`.
PACKERS = {
    "ours": "our packer",
    "plain": "the plain packer, which sends whole chunks in rank order",
    "twelve": "a packer that quotes the first twelve lines of each hit",
}


@dataclass(frozen=True)
class Arm:
    backend: Backend
    job: Job = field(default_factory=lambda: Job(""))  # what asking it needs, reads and uses besides
    over: "Arm | None" = None  # the arm that `backend.over` names

    @property
    def is_repacked(self) -> bool:
        return self.backend.module.startswith(in_package("arms.packers."))

    def shown(self, name: str) -> Json:
        ranker = {"ranker": self.backend.over if self.is_repacked else name, "packer": self.backend.packer}
        return (
            {"name": name}
            | {key: getattr(self.backend, key) for key in ("about", "role", "budgeted")}
            | ranker
        )


def backend(about: str, module: str, **more: object) -> Backend:
    return Backend.model_validate({"about": about, "module": in_package(module), **more})


@cache
def backends(plan: Plan) -> dict[str, Backend]:
    found = read_each(file := plan.manifests / "backends.yaml", Backend)
    for name, entry in found.items():
        check_among(f"{file}: {name}", "packer", filter(None, [entry.packer, *entry.packers]), PACKERS)
    return found


def usual(plan: Plan) -> list[str]:
    """Every backend, and then each under its other packers. Peers and models are asked only by name."""
    entries = {
        name: each
        for name, each in backends(plan).items()
        if each.usual and each.role != "peer" and not each.model
    }
    return [*entries, *(f"{name}+{packer}" for name, entry in entries.items() for packer in entry.packers)]


def repacked(name: str, ranker: Arm, packer: str) -> Arm:
    role = "baseline" if ranker.backend.role == "peer" else ranker.backend.role
    about, needs = f"`{name}`'s ranking, under {PACKERS[packer]}.", ["index"] * (packer == "ours")
    return Arm(
        backend(about, f"arms.packers.{packer}", role=role, packer=packer, over=name, needs=needs),
        over=ranker,
    )


def pretrained(plan: Plan, where: str, name: str) -> str:
    manifest = read(plan.manifests / "pretrained.yaml", Pretrained)
    check_among(where, "model", [name], manifest.models)
    entry = manifest.models[name]
    needs = {} if entry.onnx else {"environment": environment(plan, "exporter", {"pip": manifest.exporter})}
    given, local = {"entry": entry.model_dump()}, {"base": nearby(plan.manifests)}
    job = Job(
        "arms.pretrained.download:prepare",
        needs,
        given=given,
        local=local,
        uses=["arms.pretrained.export"],
        pinned=True,
    )
    return plan.add(paths.PRETRAINED.format(model=name), job)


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
    job = Job("arms.environments:install", given={"packages": packages}, local=local, pinned=True)
    return plan.add(paths.ENVIRONMENT.format(environment=name), job)


def peer_environment(plan: Plan, name: str) -> str:
    return environment(plan, name, peer_manifest(plan)[0][name])


def peer(plan: Plan, name: str, entry: Json, module: str = "arms.peers.backend") -> Arm:
    needs = {}
    if wanted := entry.get("environment"):
        needs["environment"] = peer_environment(plan, wanted)
    if "model" in entry:
        hub = {"hub": "hub" in plan.sources}
        job = Job("arms.peers.models:fetch", given={"model": entry["model"]}, local=hub, pinned=True)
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
    drivers = [f"arms.peers.drivers.{file.stem}" for file in files if file.parent == DRIVERS]
    # A tool that nothing here installs is asked again once it appears on the PATH, or changes.
    programs = [fingerprint.content(program) for program in on_path(entry)]
    return Arm(described, Job("", needs, {"scripts": own}, local={"programs": programs}, uses=drivers))


def _arm(plan: Plan, where: str, name: str, above: Sequence[str] = ()) -> Arm:
    known, (ranker, _, packer) = backends(plan), name.rpartition("+")
    if name in above:
        raise InputError(f'backends.yaml: "{name}" is over itself. Correct `over`.')
    if entry := known.get(name):
        here = f"backends.yaml: {name}"
        needs = {"model": pretrained(plan, here, entry.model)} if entry.model else {}
        return Arm(
            entry, Job("", needs), _arm(plan, here, entry.over, [*above, name]) if entry.over else None
        )
    if ranker and packer in PACKERS:
        return repacked(ranker, _arm(plan, where, ranker, [*above, name]), packer)
    peers = peer_manifest(plan)[1]
    check_among(where, "backend", [name], {*known, *usual(plan), *peers})
    return peer(plan, name, peers[name])


def named(plan: Plan, where: str, names: Iterable[str]) -> dict[str, Arm]:
    """Backends and peers by name, in that order. RANKER+PACKER is any of them under another packer."""
    return {name: _arm(plan, where, name) for name in names}


def with_peers(plan: Plan, where: str, others: Iterable[str]) -> dict[str, Arm]:
    """Ours, and the peers that the `peers` option names, or else the usual ones."""
    return named(
        plan, "--config peers" if plan.options.peers else where, [OURS, *(plan.options.peers or others)]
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
