import json
import os
import subprocess
import sys

import pytest

from neuralmind.agent import install
from neuralmind.index.indexer import Index

SETTINGS, SERVERS = ".claude/settings.json", ".mcp.json"
THEIRS = {
    "permissions": {"allow": ["Bash(ls)"]},
    "note": "naïve",
    "hooks": {
        "UserPromptSubmit": [{"hooks": [{"type": "command", "command": "./lint.sh"}]}],
        "Stop": [{"hooks": [{"type": "command", "command": "say done"}]}],
    },
}


def read(root, name):
    return json.loads((root / name).read_bytes())


def contents(root):
    return {path: path.is_file() and path.read_bytes() for path in root.rglob("*")}


def test_the_installed_hook_runs_and_the_snippet_names_the_project(shop, command, bytecode):
    status, out, _ = command("install")
    events = read(shop, SETTINGS)["hooks"]
    assert status == 0 and set(events) == {"UserPromptSubmit", "SessionStart", "PostToolUse"}
    assert {"Read", "Edit", "Write"} <= set(events["PostToolUse"][0]["matcher"].split("|"))
    assert read(shop, SERVERS)["mcpServers"]["neuralmind"]["alwaysLoad"] is True
    assert json.loads(out[out.index("{") :])["mcpServers"]["neuralmind"]["args"][-2:] == ["mcp", str(shop)]

    Index(shop).read(lambda snapshot: None)
    done = subprocess.run(
        ["sh", "-c", events["UserPromptSubmit"][0]["hooks"][0]["command"]],
        input=json.dumps({"cwd": str(shop), "prompt": "the postage of an express parcel is wrong"}),
        env=os.environ | bytecode | {"NEURALMIND_HOOK_SECONDS": "120"},
        capture_output=True,
        text=True,
    )
    assert "shop/shipping.py: postage" in done.stdout


@pytest.mark.parametrize(
    ("indent", "newline", "start"), [(2, "\n", ""), ("\t", "\r\n", "\ufeff")], ids=["plain", "windows"]
)
def test_it_keeps_what_was_there_and_remove_restores_the_bytes(
    shop, project, command, indent, newline, start
):
    def text(value):
        return start + f"{json.dumps(value, indent=indent, ensure_ascii=False)}\n".replace("\n", newline)

    project({SETTINGS: text(THEIRS), SERVERS: text({"mcpServers": {"other": {"command": "other"}}})})
    (shop / SERVERS).chmod(0o600)
    before = contents(shop)
    command("install")
    merged = read(shop, SETTINGS)
    assert merged["hooks"]["UserPromptSubmit"][0] == THEIRS["hooks"]["UserPromptSubmit"][0]
    assert merged["permissions"] == THEIRS["permissions"] and len(merged["hooks"]["UserPromptSubmit"]) == 2
    assert list(read(shop, SERVERS)["mcpServers"]) == ["other", "neuralmind"]
    assert (shop / SERVERS).stat().st_mode & 0o777 == 0o600
    command("install", "--remove")
    assert contents(shop) == before


def test_it_is_idempotent_and_leaves_nothing_behind(shop, command):
    bare = contents(shop)
    command("install")
    installed = contents(shop)
    assert "Already installed" in command("install")[1] and contents(shop) == installed
    command("install", "--remove")
    assert "Nothing to remove" in command("install", "--remove")[1] and contents(shop) == bare


def test_a_dry_run_shows_the_change_and_writes_nothing(shop, command):
    before = contents(shop)
    assert "_hook prompt-submit" in command("install", "--dry-run")[1]
    assert contents(shop) == before


def test_a_moved_copy_replaces_the_old_entries_and_keeps_their_options(shop, command):
    command("install", "--command", "'/old place/neuralmind'")
    settings = read(shop, SETTINGS)
    settings["hooks"]["UserPromptSubmit"][0]["hooks"][0]["timeout"] = 9
    (shop / SETTINGS).write_text(json.dumps(settings))
    command("install", "--command", "uv run neuralmind")
    (group,) = read(shop, SETTINGS)["hooks"]["UserPromptSubmit"]
    (hook,) = group["hooks"]
    assert "(uv run neuralmind _hook prompt-submit)" in hook["command"] and hook["timeout"] == 9
    assert read(shop, SERVERS)["mcpServers"]["neuralmind"]["args"] == ["run", "neuralmind", "mcp"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (SETTINGS, '{"a": 1,}'),
        (SETTINGS, '// mine\n{"a": 1}'),
        (SETTINGS, '{"a": 1, "a": 2}'),
        (SETTINGS, '{"a": NaN}'),
        (SETTINGS, '{"a": 1e999}'),
        (SETTINGS, '{"hooks": []}'),
        (SETTINGS, '{"hooks": {"SessionStart": ["x"]}}'),
        (SETTINGS, b'{"a": "\xe9"}'),
        (SERVERS, "[]"),
        (SERVERS, '{"mcpServers": {"neuralmind": {"command": "something-else"}}}'),
    ],
)
def test_a_file_that_it_cannot_merge_stops_both_edits(shop, project, command, name, text):
    before = contents(project({name: text}))
    status, _, err = command("install")
    assert status == 2 and name in err
    assert contents(shop) == before


def test_a_link_out_of_the_project_is_not_written_through(shop, command, tmp_path):
    (tmp_path / "elsewhere.json").write_text("{}")
    (shop / SERVERS).symlink_to(tmp_path / "elsewhere.json")
    assert command("install")[0] == 2
    assert (tmp_path / "elsewhere.json").read_text() == "{}"


@pytest.mark.parametrize("shell", ["sh", "bash"])
@pytest.mark.parametrize("launcher", ["", "echo broken; echo broken >&2; exit 2", "kill -9 $$"])
def test_a_missing_or_failing_launcher_is_silent_and_exits_0(shop, command, shell, launcher):
    if launcher:
        (shop / "uv").write_text(f"#!/bin/sh\n{launcher}\n")
        (shop / "uv").chmod(0o755)
    assert (
        "is not a program here" in command("install", "--command", f"{shop}/uv run neuralmind")[2]
    ) != bool(launcher)
    for (group,) in read(shop, SETTINGS)["hooks"].values():
        done = subprocess.run([shell, "-c", group["hooks"][0]["command"]], input=b"{}", capture_output=True)
        assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_an_environment_that_needs_activating_gets_a_full_path(tmp_path, monkeypatch):
    (script := tmp_path / "neuralmind").touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    monkeypatch.setattr(sys, "prefix", sys.base_prefix)  # as under conda
    assert install.own_command() == [str(script)]


def test_local_changes_nothing_that_git_shares_and_remove_covers_it(shop, command, git):
    git(shop, "init")
    before, status = contents(shop), git(shop, "status", "--porcelain")
    assert "claude mcp add --scope local neuralmind" in command("install", "--local")[1]
    assert len(read(shop, install.LOCAL_FILE)["hooks"]) == 3 and git(shop, "status", "--porcelain") == status
    assert "Already installed" in command("install", "--local")[1]
    command("install", "--remove")
    assert contents(shop) == before


def test_from_a_subfolder_it_names_the_folder_to_start_in(shop, git, cli):
    git(shop, "init")
    assert f"Start Claude Code in {shop}," in cli("install", cwd=shop / "shop").stdout


def test_local_settings_that_git_tracks_are_left_alone(shop, project, command, git):
    git(project({install.LOCAL_FILE: "{}"}), "init")
    git(shop, "add", "-f", install.LOCAL_FILE)
    assert "git tracks it" in command("install", "--local")[2] and read(shop, install.LOCAL_FILE) == {}
