"""These tests use only what the manual shows: commands, hooks, MCP tools and the Python API."""

import json
import os

import anyio
import pytest
from mcp import Client

from neuralmind import Settings
from neuralmind.agent import server
from neuralmind.cli.main import main


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """The machine's own agent settings play no part. The downloads are still shared."""
    cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    monkeypatch.setenv("XDG_CACHE_HOME", cache)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("NEURALMIND_LEXICAL", "1")
    for name in ("CLAUDE_PROJECT_DIR", "CLAUDE_CONFIG_DIR"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "home").mkdir()


@pytest.fixture
def repository(project, git):
    """Write files and commit them, ignored or not."""

    def make(files, **where):
        root = project(files, **where)
        for arguments in (["init"], ["add", "-f", "."], ["commit", "-m", "Start"]):
            git(root, *arguments)
        return root

    return make


@pytest.fixture
def run(monkeypatch, capsys):
    """A command in a folder: all that it prints."""

    def command(folder, *arguments, status=0):
        monkeypatch.chdir(folder)
        found = main([*map(str, arguments)])
        printed = capsys.readouterr()
        assert status in (found, None), printed
        return printed.out if "--json" in arguments else printed.out + printed.err

    return command


@pytest.fixture
def data(run):
    return lambda folder, *arguments: json.loads(run(folder, *arguments, "--json"))


@pytest.fixture
def hook(cli):
    """All that a hook prints, in a new session."""

    def call(folder, event="prompt-submit", **payload):
        cli("build", folder)
        sent = json.dumps({"cwd": str(folder), "session_id": os.urandom(4).hex(), **payload})
        return cli("_hook", event, input=sent, cwd=folder, env={"NEURALMIND_HOOK_SECONDS": "60"}).stdout

    return call


@pytest.fixture
def tool():
    def call(root, name, /, **arguments):
        async def talk():
            async with Client(server.create(root, Settings(vectors=False))) as client:
                return await client.call_tool(name, arguments)

        return anyio.run(talk).content[0].text

    return call
