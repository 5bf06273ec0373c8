"""The copy of NeuralMind that one arm gets: this one, an earlier revision, or any installed command."""

import json
import os
import sys
from pathlib import Path

from neuralmind.agent import install
from neuralmind.benchmark import fingerprint
from neuralmind.benchmark.arms.programs import call
from neuralmind.benchmark.datasets.git import Repository, write_tree
from neuralmind.benchmark.files import Json, digest, new_folder, read_json, write_json
from neuralmind.benchmark.paid.outcome.check import workshop_of
from neuralmind.benchmark.paid.outcome.room import Room
from neuralmind.benchmark.paid.outcome.workshop import last_line
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.util.fs import cache_dir
from neuralmind.util.git import GitError, resolve_commit

# What the agent meets. The command line loads its subcommands by name, so they are listed.
MODULES = ("neuralmind.agent.hooks.main", "neuralmind.agent.install", "neuralmind.cli.mcp")
SETUP_SECONDS = 600


def identify(named: str | None, project: Path) -> Json:
    """The `tool` option as a source and a version. Runs with one version are never reused for another."""
    if named is None:
        return {"source": "here", "version": f"code {digest(fingerprint.closure(MODULES))}"}
    program = Path(named).expanduser().absolute()
    if program.is_file():
        done = (
            call([str(program), "--version"], Path(), os.environ, SETUP_SECONDS)
            if os.access(program, os.X_OK)
            else None
        )
        if not done or done.status != 0:
            raise InputError(f"--config tool: {program} --version failed. Name a neuralmind command.")
        # Many builds print one version. Installing another rewrites the program's file.
        build = digest([str(program), fingerprint.content(program), program.stat().st_mtime_ns])
        return {"source": "program", "program": str(program), "version": f"{done.stdout.strip()}, {build}"}
    try:
        commit = resolve_commit(project, named)
    except GitError:
        raise InputError(
            f'--config tool: "{named}" is neither a program nor a revision of {project}.'
        ) from None
    return {"source": "git", "project": str(project), "commit": commit, "version": f"commit {commit[:12]}"}


def install_tool(tool: Json, out: Path) -> None:
    """Write the command that starts the tool from inside a room, whose environment is bare."""
    with new_folder(out.parent) as folder:
        start, path = [sys.executable, "-P", "-m", "neuralmind"], str(fingerprint.PACKAGE_PARENT)
        if tool["source"] == "program":
            start, path = [tool["program"]], ""
        elif tool["source"] == "git":
            files = Repository(Path(tool["project"])).files(f"{tool['commit']}:neuralmind")
            write_tree(files, folder / "neuralmind")
            path = str(out.parent.resolve())
        # The room's PYTHONPATH holds the repository under repair, which may be one of our own libraries.
        variables = [f"PYTHONPATH={path}", f"NEURALMIND_CACHE_DIR={cache_dir().resolve()}"]
        command = ["env", *variables, "NEURALMIND_SOURCES=none", "NEURALMIND_SYNAPSES=0", *start]
        write_json(folder / out.name, {"version": tool["version"], "command": command})


def _call(room: Room, tool: Json, arguments: list[str], stdin: str = "") -> str:
    done = room.run([*tool["command"], *arguments], SETUP_SECONDS, stdin=stdin)
    if done.status != 0:
        raise NeuralMindError(f"neuralmind {arguments[0]} ({tool['version']}) failed: {last_line(done)}")
    return done.stdout


def write_block(check: Path, tool: Path, out: Path) -> None:
    """Record what the hook would add to one task's prompt, so that a later run can tell whether it changed."""
    workshop, installed = workshop_of(read_json(check)), read_json(tool)
    with workshop.before_fix() as room:
        index(room, installed)
        text = block_for(room, installed, workshop.task.symptom)
    write_json(out, {"id": workshop.task.id, "block": digest(text), "text": text})


def index(room: Room, tool: Json) -> None:
    _call(room, tool, ["status"])


def equip(room: Room, tool: Json | None) -> dict[str, str]:
    """Write the agent's settings beside the checkout, and index it. Without a tool they are empty."""
    if tool:
        index(room, tool)
        # The agent would go on without a server that can't start, and the run would still be paid for.
        _call(room, tool, ["mcp"])
    settings, servers = room.root / "settings.json", room.root / "mcp.json"
    write_json(settings, {"hooks": install.hooks(tool["command"]) if tool else {}})
    write_json(servers, {"mcpServers": {install.NAME: install.server(tool["command"])} if tool else {}})
    return {"settings": str(settings), "mcp_config": str(servers)}


def block_for(room: Room, tool: Json, prompt: str) -> str:
    """What the prompt hook adds to this prompt, or nothing."""
    event = {
        "hook_event_name": "UserPromptSubmit",
        "session_id": "",
        "cwd": str(room.checkout),
        "prompt": prompt,
    }
    printed = _call(room, tool, ["_hook", "prompt-submit"], json.dumps(event))
    return str(json.loads(printed)["hookSpecificOutput"]["additionalContext"]) if printed.strip() else ""
