import json
import os
import subprocess
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from neuralmind.agent.clients import CLIENTS
from neuralmind.index.indexer import Index
from neuralmind.util import jsonc
from tests.agent.test_install import contents, read

OTHERS = [name for name in CLIENTS if name != "claude"]
THEIRS = {
    ".codex/config.toml": '# mine\nmodel = "x"  # fast\n\n'
    '[mcp_servers.docs]\ncommand = "docs"\n\n[tui]\nanimations = false\n',
    ".codex/hooks.json": '{"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "a"}]}]}}',
    ".gemini/settings.json": '{\n  // mine\n  "ui": {"theme": "a//b"} /* dark */\n}\n',
    ".cursor/hooks.json": '{\n\t"version": 1,\n\t"hooks": {\n\t\t"stop": [{"command": "a"}]\n\t}\n}\n',
    ".cursor/mcp.json": '{"mcpServers": {"docs": {"url": "http://localhost:1"}}}\n',
    ".zed/settings.json": '// mine\n{\n  "tab_size": 2,\n}\n',
    "opencode.json": '{\n  // mine\n  "mcp": {"docs": {"type": "local", "command": ["docs"]}}\n}\n',
    ".vscode/mcp.json": '{\n  "servers": {\n    "docs": {"command": "docs"}, // mine\n    // "old": {},\n  },\n}\n',
}


@pytest.mark.parametrize("client", OTHERS)
@pytest.mark.parametrize("theirs", ["none", "plain", "windows"])
def test_it_keeps_what_was_there_and_remove_restores_the_bytes(shop, project, command, client, theirs):
    saved = {"plain": lambda text: text, "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n")}
    before = contents(
        project({name: saved[theirs](text) for name, text in THEIRS.items() if theirs in saved})
    )
    hooks_file, planned = CLIENTS[client].hooks_file, command("install", "--client", client, "--dry-run")[1]
    assert '"mcp"' in planned and ("_hook prompt-submit" in planned) == bool(hooks_file)
    assert contents(shop) == before
    assert command("install", "--client", client)[0] == 0
    changed = {path: data for path, data in contents(shop).items() if data and data != before.get(path)}
    assert {*changed} == {shop / name for name in (hooks_file, CLIENTS[client].servers_file) if name}
    assert all(data.count(b"mine") == before.get(path, b"").count(b"mine") for path, data in changed.items())
    assert "Already installed" in command("install", "--client", client)[1]
    command("install", "--client", client, "--remove")
    assert contents(shop) == before


def test_each_client_gets_its_own_format(shop, command):
    command("install", "--command", "uv run neuralmind", *(f"--client={name}" for name in OTHERS))
    entry = {"command": "uv", "args": ["run", "neuralmind", "mcp"]}
    codex = tomllib.loads((shop / ".codex/config.toml").read_text())["mcp_servers"]["neuralmind"]
    assert codex == entry | {"tool_timeout_sec": 600, "env_vars": codex["env_vars"]}
    gemini, cursor = read(shop, ".gemini/settings.json"), read(shop, ".cursor/hooks.json")
    assert gemini["mcpServers"] == {"neuralmind": entry}
    assert gemini["hooks"]["BeforeAgent"][0]["hooks"][0]["timeout"] == 15_000
    assert cursor["version"] == 1 and cursor["hooks"]["beforeSubmitPrompt"][0]["timeout"] == 15
    assert read(shop, ".cursor/mcp.json")["mcpServers"]["neuralmind"]["args"][-1] == "${workspaceFolder}"
    assert read(shop, ".vscode/mcp.json")["servers"]["neuralmind"]["args"][-1] == "${workspaceFolder}"
    assert read(shop, ".github/mcp.json")["mcpServers"]["neuralmind"] == entry | {
        "type": "stdio",
        "tools": ["*"],
    }
    assert read(shop, "opencode.json")["mcp"]["neuralmind"] == {
        "type": "local",
        "command": ["uv", *entry["args"]],
    }
    assert read(shop, ".zed/settings.json") == {"context_servers": {"neuralmind": entry}}
    assert read(shop, ".agents/mcp_config.json") == {"mcpServers": {"neuralmind": entry}}
    assert not (shop / ".claude").exists()


def test_a_new_install_keeps_the_users_arguments_and_widens_an_old_matcher(shop, project, command):
    hook = {"type": "command", "command": "neuralmind _hook post-tool-use"}
    old = {
        "opencode.json": {"mcp": {"neuralmind": {"command": ["/old/neuralmind", "mcp", "--deep"]}}},
        ".claude/settings.json": {"hooks": {"PostToolUse": [{"matcher": "Read", "hooks": [hook]}]}},
    }
    project({name: json.dumps(settings) for name, settings in old.items()})
    command("install", "--command", "neuralmind", "--client=opencode", "--client=claude")
    assert read(shop, "opencode.json")["mcp"]["neuralmind"]["command"] == ["neuralmind", "mcp", "--deep"]
    assert "|Bash|" in read(shop, ".claude/settings.json")["hooks"]["PostToolUse"][0]["matcher"]


@pytest.mark.parametrize(
    ("client", "event", "keys"),
    [
        ("codex", "UserPromptSubmit", ["hookSpecificOutput", "additionalContext"]),
        ("gemini", "BeforeAgent", ["hookSpecificOutput", "additionalContext"]),
        ("cursor", "beforeSubmitPrompt", ["additional_context"]),
        ("copilot", "UserPromptSubmit", ["additionalContext"]),
        ("vscode", "UserPromptSubmit", ["hookSpecificOutput", "additionalContext"]),
    ],
)
def test_the_installed_hook_answers_as_its_client_reads(shop, command, bytecode, client, event, keys):
    command("install", "--client", client)
    Index(shop).read(lambda snapshot: None)
    (item,) = read(shop, CLIENTS[client].hooks_file)["hooks"][event]
    done = subprocess.run(
        ["sh", "-c", item.get("hooks", [item])[0]["command"]],
        input=json.dumps(
            {"hook_event_name": event, "prompt": "the postage of an express parcel is wrong"}
        ).encode(),
        env=os.environ
        | bytecode
        | {"NEURALMIND_HOOK_SECONDS": "120", f"{client.upper()}_PROJECT_DIR": str(shop)},
        cwd=shop,
        capture_output=True,
    )
    output = json.loads(done.stdout)
    for key in keys:
        assert output.pop("hookEventName", event) == event and [*output] == [key]
        output = output[key]
    assert "shop/shipping.py: postage" in output


def test_plain_install_names_the_other_clients_that_it_sees(shop, project, command):
    project({"GEMINI.md": "Be brief.", ".cursor/rules/a.mdc": "x"})
    out = command("install")[1]
    assert "--client antigravity" in out and "--client cursor" in out and "--client gemini" not in out
    assert not (shop / ".gemini").exists()
    command("install", "--client", "antigravity")
    assert json.loads(command("install", "--json")[1]) == {
        "changes": [],
        "written": True,
        "other_clients": ["cursor"],
    }
    assert "--client antigravity --remove" in command("install", "--remove")[1]


@pytest.mark.parametrize(
    ("client", "name", "text"),
    [
        ("codex", ".codex/config.toml", "[mcp_servers\n"),
        ("codex", ".codex/config.toml", "mcp_servers = 3\n"),
        ("codex", ".codex/config.toml", '[mcp_servers.neuralmind]\ncommand = "other"\n'),
        ("gemini", ".gemini/settings.json", '{"a": 1 /* open'),
        ("vscode", ".vscode/mcp.json", '{"servers": {,}}'),
        ("cursor", ".cursor/hooks.json", '{"hooks": {"preCompact": {}}}'),
    ],
)
def test_a_file_that_it_cannot_merge_stops_every_edit(shop, project, command, client, name, text):
    before = contents(project({name: text}))
    status, _, err = command("install", "--client", "claude", "--client", client)
    assert status == 2 and name in err and contents(shop) == before


def test_a_client_without_local_settings_says_so(command):
    status, _, err = command("install", "--client", "gemini", "--local")
    assert status == 2 and "Gemini CLI has no settings" in err


TEXTS = st.text('a/*,"\\]}é', max_size=4)
VALUES = st.recursive(
    TEXTS | st.integers(2, 9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=8,
)
OBJECTS = st.dictionaries(st.sampled_from("abc"), VALUES)


@given(
    OBJECTS, OBJECTS, st.sampled_from([None, 0, 2]), st.sampled_from(["\n", " // note, ]\n", " /* , */\n"])
)
def test_any_json_becomes_any_other(old, new, indent, ending):
    old, new = {"section": old}, {"section": new}
    text = f"// top\n{json.dumps(old, indent=indent).replace(chr(10), ending)}"
    changed = jsonc.changed(text, new)
    assert jsonc.parse(changed, comments=True) == new and changed.startswith("// top\n")


@pytest.mark.parametrize(
    ("client", "name", "text"),
    [
        ("vscode", ".vscode/mcp.json", '{\n  "servers": {\n    // "old": {"command": "x"}\n  }\n}\n'),
        ("cursor", ".cursor/hooks.json", '{\n  "version": 1,\n  "hooks": {\n    // none yet\n  }\n}\n'),
        ("gemini", ".gemini/settings.json", '{\r  "a": 1 // old Mac\r}\r'),
        ("gemini", ".gemini/settings.json", '{\r\n  "a": 1,\n  "b": 2\n}\n'),
    ],
)
def test_a_file_of_comments_or_odd_endings_comes_back_whole(shop, project, command, client, name, text):
    before = contents(project({name: text}))
    assert command("install", "--client", client)[0] == 0 and contents(shop) != before
    command("install", "--client", client, "--remove")
    assert contents(shop) == before


def test_comments_that_were_written_beside_our_entries_outlive_them(shop, command):
    command("install", "--client", "codex", "--client", "gemini")
    toml, settings = shop / ".codex/config.toml", shop / ".gemini/settings.json"
    toml.write_text(f"{toml.read_text()}# [mcp_servers.db]\n[tui]\na = 1\n")
    settings.write_text(settings.read_text().replace('"BeforeAgent": [', '"BeforeAgent": [ // mine'))
    command("install", "--client", "codex", "--client", "gemini", "--remove")
    assert toml.read_text().strip() == "# [mcp_servers.db]\n[tui]\na = 1"
    assert "// mine" in settings.read_text() and "neuralmind" not in settings.read_text()


def test_the_servers_own_arguments_outlive_an_upgrade(shop, project, command):
    entry = {"command": "/old/neuralmind", "args": ["mcp", "packages/api", "--deep"]}
    project({".mcp.json": json.dumps({"mcpServers": {"neuralmind": entry}})})
    command("install", "--command", "neuralmind")
    assert read(shop, ".mcp.json")["mcpServers"]["neuralmind"]["args"] == entry["args"]
