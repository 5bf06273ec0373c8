"""Time this project beside its peers on one project, or alone on one and on many copies of it."""

import shutil
import tempfile
from functools import partial
from pathlib import Path

from neuralmind.benchmark.arms.peers.launcher import Launcher, flat_encoder
from neuralmind.benchmark.arms.programs import Failure
from neuralmind.benchmark.datasets.download import encoder_of
from neuralmind.benchmark.files import Json, write_json
from neuralmind.benchmark.suites.speed import machine
from neuralmind.benchmark.suites.speed.interfaces import time_interfaces
from neuralmind.benchmark.suites.speed.timing import Session
from neuralmind.benchmark.suites.speed.tools import OUR_ENTRY, OURS, Tool
from neuralmind.errors import NeuralMindError
from neuralmind.util.encoding import examine


def _files(tree: Path) -> list[Path]:
    return [path for path in sorted(tree.rglob("*")) if path.is_file()]


def write_copies(tree: Path, count: int, root: Path) -> None:
    """No text file is the same in two copies, so that no cache by content can share their work."""
    for file in _files(tree):
        data = file.read_bytes()
        binary = examine(data).is_binary
        for number in range(count):
            copy = root / f"copy{number}" / file.relative_to(tree)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(data if binary else data + b"\n" * number)


def _beside_peers(tree: Path, plan: Json, ours: Tool, peers: list[Tool]) -> list[Json]:
    session, repeats, tools = Session(plan["name"], plan["questions"]), plan["repeats"], [ours, *peers]
    for tool in tools:
        tool.check_out(partial(shutil.copytree, tree))
    firsts = dict.fromkeys(tools, repeats["first"]) | {peers[0]: repeats["peer_first"]}
    session.first(firsts, outside_git=[ours, *peers[1:]])
    ours.learn()
    session.later(tools, repeats["later"])
    session.hook([tool for tool in tools if tool.has_hook], repeats["hook"])
    session.edit({tool: tool.fresh_answer for tool in tools}, repeats["edit"], plan["edit"])
    with session.warm(tools, repeats["warm"]):
        pass
    if ours.has_server:
        session.find(ours, peers[0], repeats["warm"])
    return session.records


def _at_scale(tree: Path, plan: Json, ours: Tool) -> list[Json]:
    records, repeats = [], plan["repeats"]
    for copies in (1, plan["copies"]):
        session = Session(plan["name"], plan["questions"])
        ours.check_out(partial(write_copies, tree, copies))
        session.first({ours: 1})
        ours.learn()
        session.later([ours], repeats["later"])
        session.hook([ours], repeats["hook"])
        edited = f"copy0/{plan['edit']}"
        session.edit({ours: ours.fresh_answer}, repeats["edit"], edited)
        with session.warm([ours], repeats["warm"]) as asks:
            session.edit(asks, repeats["edit"], edited, "warm_edit")
            session.note_memory(ours)
        records += [record | {"copies": copies} for record in session.records]
    return records


def time_project(corpus: Path, plan: Json, assets: Path, environments: list[Path], out: Path) -> None:
    """`plan` has `peers`, whose `environments` are given, or `interfaces`, or else a number of `copies`."""
    tree, trace, load = corpus.parent / "tree", out.with_suffix(".trace").resolve(), machine.load()
    trace.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory(prefix="speed-") as scratch:
        folder = Path(scratch).resolve()
        encoder = flat_encoder(encoder_of(assets), folder / "encoder")

        def installed(name: str, entry: Json, ready: Path | None) -> Tool:
            tool = Tool(
                name, entry, Launcher.of(entry, ready, folder / name / "project", trace, encoder=encoder)
            )
            tool.install()
            return tool

        try:
            ours = installed(OURS, OUR_ENTRY, None)
            if entries := plan.get("peers"):
                peers = [
                    installed(peer["name"], peer, at) for peer, at in zip(entries, environments, strict=True)
                ]
                records = _beside_peers(tree, plan, ours, peers)
            elif "interfaces" in plan:
                ours.check_out(partial(shutil.copytree, tree))
                records = [*time_interfaces(ours, plan)]
            else:
                records = _at_scale(tree, plan, ours)
        except Failure as failure:
            raise NeuralMindError(
                f"speed on {plan['name']}: a command failed ({failure}). See {trace}."
            ) from None
    files, kind = _files(tree), "interfaces" if "interfaces" in plan else "records"
    lines = sum(file.read_bytes().count(b"\n") for file in files if file.suffix == ".py")
    project = {"name": plan["name"], "files": len(files), "python_lines": lines}
    write_json(out, {"machine": machine.describe(), "load": load, "project": project, kind: records})
