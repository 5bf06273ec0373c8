"""The hooks that the MCP server answers, and the settings that send them there."""

import json
import threading

import pytest

from neuralmind import NeuralMind, Settings, __version__
from neuralmind.agent import install, server
from neuralmind.agent.hooks import events, failures
from neuralmind.index import indexer
from neuralmind.resources import project_dir
from neuralmind.util.locking import Busy, Caller, on_behalf_of
from tests.agent.test_install import contents, read
from tests.agent.test_server import talk

TAX = "the sales tax on a price is rounded to the wrong cents"


@pytest.fixture
def served(shop, monkeypatch):
    """Send an event as Claude Code does, and give the context that comes back."""
    monkeypatch.setenv("NEURALMIND_HOOK_SECONDS", "120")
    NeuralMind(shop).build()
    running = server.create(shop, Settings())

    def send(event="UserPromptSubmit", **fields):
        arguments = {"hook_event_name": event, "session_id": "s", "cwd": str(shop), "agent_id": ""} | fields
        result = talk(running, lambda client: client.call_tool("hook", arguments))
        assert not result.is_error
        return (text := result.content[0].text) and json.loads(text)["hookSpecificOutput"]

    return send


def test_the_server_gives_what_the_command_gives_and_shares_its_sessions(served, hook):
    block = served(prompt=TAX)
    assert "shop/tax.py: tax_due 6-9" in block["additionalContext"]
    assert hook("prompt-submit", prompt=TAX, session_id="another") == block
    assert hook("prompt-submit", prompt=TAX) is None


@pytest.mark.parametrize("sent_as", [json.dumps, dict], ids=["claude", "codex"])
def test_a_read_is_noted(served, shop, sent_as):
    given = sent_as({"file_path": "shop/tax.py", "offset": 6, "limit": 4})
    assert served("PostToolUse", tool_name="Read", tool_input=given, tool_response="") == ""
    (session,) = (shop / ".neuralmind/sessions").glob("*.json")
    assert json.loads(session.read_text())["files"]["shop/tax.py"]["seen"] == [[6, 9]]


@pytest.mark.parametrize(
    ("fields", "logged"),
    [
        ({"prompt": 3}, 'no "prompt"'),
        ({"event": "Stop"}, "answers only"),
        ({"cwd": "/no/such"}, "not a folder"),
    ],
)
def test_a_bad_event_is_logged_and_is_no_error(served, shop, fields, logged):
    assert served(**fields) == "" and logged in failures.recent(shop)[-1]


def test_it_searches_no_other_project(served, shop, project, tmp_path):
    other = project({"tax.py": "def sales_tax(price):\n    return round(price)\n"}, tmp_path / "other")
    assert served(prompt=TAX, cwd=str(other)) == "" and not (other / ".neuralmind").exists()
    assert "this server is for" in failures.recent(shop)[-1]


def test_late_work_holds_up_no_prompt_and_counts_as_not_sent(served, shop, monkeypatch):
    go_on, finished, real = threading.Event(), threading.Event(), events.handle

    def slow(*arguments):
        go_on.wait(60)
        real(*arguments)
        finished.set()

    with monkeypatch.context() as patch:
        patch.setattr(events, "handle", slow)
        patch.setenv("NEURALMIND_HOOK_SECONDS", "0.5")
        assert served(prompt=TAX) == "" and "no answer within" in failures.recent(shop)[-1]
    go_on.set()
    assert finished.wait(60) and "tax_due" in served(prompt=TAX)["additionalContext"]


def kinds(settings):
    return [item["hooks"][0]["type"] for items in settings["hooks"].values() for item in items]


def test_only_settings_that_git_does_not_share_name_the_server(shop, command, git):
    git(shop, "init")
    before, status = contents(shop), git(shop, "status", "--porcelain")
    command("install", "--local", "--client=claude", "--client=codex")
    assert git(shop, "status", "--porcelain") == status
    for name in (install.LOCAL_FILE, ".codex/hooks.json"):
        assert kinds(read(shop, name)) == ["mcp_tool", "command", "mcp_tool"]
    command("install", "--remove", "--client=claude", "--client=codex")
    assert contents(shop) == before


def test_a_shared_install_turns_local_hooks_back_into_commands(shop, command, git):
    git(shop, "init")
    command("install", "--client=codex")
    shared = read(shop, ".codex/hooks.json"), git(shop, "status", "--porcelain")
    command("install", "--client=codex", "--local")
    command("install", "--client=codex")
    assert (read(shop, ".codex/hooks.json"), git(shop, "status", "--porcelain")) == shared
    assert kinds(shared[0]) == ["command"] * 3


def test_the_plugin_holds_what_install_would_write():
    plugin = project_dir() / read(project_dir(), ".claude-plugin/marketplace.json")["plugins"][0]["source"]
    hooks = install.hooks(["neuralmind"], served_by="plugin:neuralmind:neuralmind")
    assert read(plugin, "hooks/hooks.json") == {"hooks": hooks}
    assert read(plugin, ".mcp.json") == {"mcpServers": {"neuralmind": install.server(["neuralmind"])}}
    assert read(plugin, ".claude-plugin/plugin.json")["version"] == __version__


@pytest.mark.parametrize("trouble", ["no git", "a rule", "a link"])
def test_local_hooks_that_git_could_share_are_refused(shop, project, command, git, trouble):
    project(
        {"team.json": "{}", ".codex/config.toml": "", ".gitignore": "!hooks.json\n" * (trouble == "a rule")}
    )
    if trouble != "no git":
        git(shop, "init")
    if trouble == "a link":
        (shop / ".codex/hooks.json").symlink_to("../team.json")
    before = contents(shop)
    assert command("install", "--client=codex", "--local")[0] == 2 and contents(shop) == before


def test_a_local_removal_leaves_the_teams_settings(shop, command, git):
    git(shop, "init")
    command("install", "--client=codex")
    git(shop, "add", ".")
    assert "Nothing to remove" in command("install", "--client=codex", "--local", "--remove")[1]


def test_after_a_removal_git_sees_the_users_own_settings_again(shop, project, command, git):
    git(project({".codex/config.toml": 'model = "mine"\n'}), "init")
    before = contents(shop)
    command("install", "--client=codex", "--local")
    command("install", "--client=codex", "--remove")
    assert contents(shop) == before


def test_a_hook_keeps_the_users_changes_and_is_found_when_it_is_alone(shop, project, command):
    mine = {"timeout": 60, "statusMessage": "mine"}
    old = {"type": "command", "command": "neuralmind _hook prompt-submit"} | mine
    project({install.LOCAL_FILE: json.dumps({"hooks": {"UserPromptSubmit": [{"hooks": [old]}]}})})
    command("install", "--local")
    (item,) = read(shop, install.LOCAL_FILE)["hooks"]["UserPromptSubmit"]
    assert mine.items() <= item["hooks"][0].items() and "command" not in item["hooks"][0]
    project({install.LOCAL_FILE: json.dumps({"hooks": {"UserPromptSubmit": [item]}})})
    command("install", "--remove")
    assert not (shop / install.LOCAL_FILE).exists()


@pytest.mark.parametrize("is_first", [True, False])
def test_only_a_first_build_on_another_thread_shortens_a_wait(shop, project, monkeypatch, is_first):
    index, waits = NeuralMind(shop).index, []
    if not is_first:
        index.read(lambda _: None)
        project({"new.py": "x = 1\n"})

    def meanwhile(records, *_):
        with on_behalf_of(Caller(0, on_wait=lambda: waits.append(1))), pytest.raises(Busy):
            index.read(lambda _: None)
        return records

    monkeypatch.setattr(indexer, "track", meanwhile)
    index.read(lambda _: None)
    assert bool(waits) == is_first
