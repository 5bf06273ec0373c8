"""Ask one peer every question of one corpus, and write its windows as any backend's are written."""

import json
import tempfile
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from neuralmind.benchmark.dag import stamps
from neuralmind.benchmark.files import Json, one_line, read_json, read_lines, write_lines
from neuralmind.benchmark.peers.launching import DRIVERS, Launcher, flat_encoder
from neuralmind.benchmark.peers.workspace import Workspace
from neuralmind.index import assets as pinned

JOURNALS = Path("work/peers/journals")


class Journal:
    """Replies as they come. Peers are slow, so a run that is killed, or given more questions, resumes."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.replies: dict[str, Json] = {}
        for line in path.read_bytes().splitlines() if path.exists() else []:
            with suppress(ValueError):  # the line that a kill cut short
                self.replies |= json.loads(line)

    def add(self, key: str, reply: Json) -> None:
        self.replies[key] = reply
        # A failure may have been the machine's, so the next run tries again.
        if "error" not in reply:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a", encoding="utf-8") as file:
                file.write("\n" + one_line({key: reply}))


def _identity(peer: Json, corpus: Path, inputs: list[Json]) -> str:
    """A hash of all that a reply depends on, but for the commit and the question."""
    asking = stamps.closure([Workspace.__module__])
    code = [value for module, value in asking.items() if module.startswith(f"{__package__}.")]
    drivers = [
        stamps.source_hash(file.read_bytes()) for file in DRIVERS.glob("*.py") if file.name in str(peer)
    ]
    pin = [read_json(corpus).get(key) for key in ("commit", "folder")]
    return stamps.digest([peer, code, sorted(drivers), pin, inputs])


def _row(case: Json, reply: Json) -> Json:
    """Repeats of a file are dropped, so that they cost the peer no rank. `places` keeps the hits as they came."""
    if "error" in reply:
        return {"id": case["id"], "windows": [reply], "places": []}
    files = list(dict.fromkeys(hit["path"] for hit in reply["hits"]))
    window = {"text": reply["text"], "hits": files, "matched": bool(files)}
    return {"id": case["id"], "windows": [window], "places": reply["hits"]}


def encoder_for_peers(assets: Path, folder: Path) -> str:
    ours = pinned.encoder_folder(pinned.sources_from_environment(), read_json(assets)["encoder"] or None)
    return str(
        flat_encoder([pinned.encoder_file(ours, pin) for pin in (pinned.MODEL, pinned.TOKENIZER)], folder)
    )


def run(
    *,
    corpus: Path,
    cases: Path,
    peer: Json,
    environment: Path | None,
    model: Path | None,
    assets: Path | None,
    budgets: Json,
    output: Path,
) -> None:
    inputs = [read_json(path) for path in (environment, model) if path]
    if lacking := [each for each in inputs if "not_run" in each]:
        write_lines(output, lacking[:1])
        return
    name, identity = corpus.parent.name, _identity(peer, corpus, inputs)
    place = JOURNALS / output.parent.name / f"{cases.parent.name}.{name}.{identity}"
    # Nothing pins a tool that has no environment, so its earlier replies may be another version's.
    if not environment:
        (place / "replies.jsonl").unlink(missing_ok=True)
    journal, asked = Journal(place / "replies.jsonl"), read_lines(cases)

    def key(case: Json) -> str:
        return stamps.digest([case["commit"], case["q"]])

    with tempfile.TemporaryDirectory(prefix="peer-") as scratch:
        folder = Path(scratch).resolve()
        values = {"model": read_json(model)["folder"]} if model else {}
        values |= {"encoder": encoder_for_peers(assets, folder / "encoder")} if assets else {}
        launcher = Launcher.of(peer, environment, folder / "copy" / name, place / "trace.jsonl", **values)
        for command in filter(None, map(peer.get, ("index", "lines", "each", "mcp"))):
            if not launcher.finds(command):
                write_lines(output, [{"not_run": f"{Path(command[0]).name} is not installed"}])
                return
        workspace = Workspace(corpus.parent, peer, launcher)
        waiting = [case for case in asked if key(case) not in journal.replies]
        for commit, group in groupby(waiting, key=lambda case: case["commit"]):
            batch = list(group)
            for case, reply in zip(batch, workspace.answers(commit, [c["q"] for c in batch]), strict=True):
                journal.add(key(case), reply)
    rows = [_row(case, journal.replies[key(case)]) for case in asked]
    write_lines(output, [{"budgets": [budgets["budget"]]}, *rows])
