"""Pipe one corpus's symptoms through another tool's hook command."""

import json
import tempfile
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from neuralmind.benchmark.files import Json, read_json, write_lines
from neuralmind.benchmark.peers.ask import encoder_for_peers
from neuralmind.benchmark.peers.launching import Launcher
from neuralmind.benchmark.peers.workspace import Workspace
from neuralmind.benchmark.suites.replay.tasks import read_cases
from neuralmind.errors import InputError


def injected(printed: str) -> str:
    """What Claude Code would take from a hook's output: the context in its JSON, or else all of it."""
    with suppress(ValueError, RecursionError):
        if isinstance(output := json.loads(printed), dict):
            specific = output.get("hookSpecificOutput")
            return str(specific.get("additionalContext") or "") if isinstance(specific, dict) else ""
    return printed.strip()


def run(
    *, corpus: Path, cases: Path, hook: Json, environment: Path | None, assets: Path, output: Path
) -> None:
    trace = output.with_suffix(".trace")
    trace.unlink(missing_ok=True)
    if environment and (reason := read_json(environment).get("not_run")):
        raise InputError(f"The hook can't be replayed: {reason}.")
    hook = {key: value for key, value in hook.items() if key != "text_key"}
    rows = []
    with tempfile.TemporaryDirectory(prefix="replay-") as folder:
        scratch = Path(folder).resolve()
        encoder = encoder_for_peers(assets, scratch / "encoder") if "{encoder}" in str(hook) else ""
        launcher = Launcher.of(
            hook, environment, scratch / "copy" / corpus.parent.name, trace, encoder=encoder
        )
        for command in filter(None, map(hook.get, ("index", "each"))):
            if not launcher.finds(command):
                raise InputError(f"{command[0]}: no such program. Give its full path, or put it on the PATH.")
        workspace = Workspace(corpus.parent, hook, launcher)
        for commit, group in groupby(read_cases(cases), key=lambda task: task.commit):
            tasks = list(group)
            for task, reply in zip(tasks, workspace.answers(commit, [t.symptom for t in tasks]), strict=True):
                failed = {"error": reply["error"]} if "error" in reply else {}
                rows.append({"id": task.id, "block": injected(reply.get("text", "")), **failed})
    write_lines(output, rows)
