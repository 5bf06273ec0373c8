"""The real clients, from their own npm packages, with an empty home and loopback as their only network."""

import json
import os
import re
import shlex
import sys

import pytest

from neuralmind import NeuralMind
from neuralmind.agent.hooks import failures
from neuralmind.resources import project_dir
from neuralmind.util.fs import cache_dir
from tests.agent.conftest import FILES

PACKAGES = {
    "claude": ("@anthropic-ai/claude-code@2.1.358", "@anthropic-ai/claude-code-*/claude"),
    "codex": ("@openai/codex@0.177.3", ".bin/codex"),
    "copilot": ("@github/copilot@1.0.102", ".bin/copilot"),
    "gemini": ("@google/gemini-cli@0.72.0", ".bin/gemini"),
    "opencode": ("opencode-ai@1.19.5", "opencode-*/bin/opencode"),
}
PROMPTS = [
    "the sales tax on a price is rounded to the wrong cents",
    "no, keep the old rate",
    "customers are charged too much postage when they ship an express parcel",
]
TOOLS = [
    "search",
    "find",
    "show",
    "outline",
    "references",
    "trace",
    "impact",
    "feedback",
    "remember",
    "recall",
]


@pytest.fixture
def shop(project, git):
    git(root := project(FILES).resolve(), "init")
    NeuralMind(root).build()
    return root


@pytest.fixture
def run(shop, succeed, need, tmp_path):
    """Run a command with an empty home, and with loopback as its only network."""
    (home := tmp_path / "home").mkdir()
    (home / ".cache").mkdir()
    (home / ".cache/neuralmind").symlink_to(cache_dir())  # for the vocabulary
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    variables = {
        "PATH": path,
        "HOME": str(home),
        "ORT_DISABLE_TELEMETRY": "1",
        "PYTHONPATH": str(project_dir()),
    }
    namespace = [
        need("unshare", "Install util-linux."),
        "-rn",
        "sh",
        "-c",
        'ip link set lo up && exec "$@"',
        "sh",
    ]
    return lambda *command: succeed([*namespace, *command], env=variables, cwd=shop)


@pytest.fixture
def program(need, folder, succeed):
    def installed(client):
        packages, (package, file) = folder / "clients", PACKAGES[client]
        if not [*(packages / "node_modules").glob(file)]:
            succeed(
                [
                    need("npm", "Install Node.js."),
                    "install",
                    "--prefix",
                    packages,
                    "--ignore-scripts",
                    package,
                ]
            )
        return min((packages / "node_modules").glob(file))

    return installed


@pytest.fixture
def talk(run, program, shop, tmp_path):
    """Send prompts through a client. Gives, for each, the requests that reached the model."""

    def requests(way, prompts=PROMPTS):
        capture = tmp_path / "capture.json"
        arguments = [way, program(way.partition("_")[0]), shop, capture, *prompts]
        run(sys.executable, "-m", "tests.proofs.scripted_clients", *arguments)
        return json.loads(capture.read_text())

    return requests


def check_tools(task):
    offered = json.dumps(task[0]["tools"])
    assert all(re.search(rf'(?:"|neuralmind[_-]+){name}"', offered) for name in TOOLS)
    assert not re.search(r'(?:"|neuralmind[_-]+)hook"', offered)
    assert ["Python project" in json.dumps(each) for each in task[:2]] == [False, True]  # our search's reply


def check_hooks(shop, task, follow_up, subject):
    assert "shop/tax.py: tax_due 6-9" in json.dumps(task[0])
    blocks = [json.dumps(turn[-1]).count("likeliest") for turn in (task, follow_up, subject)]
    assert blocks == [1, 1, 2] and "shop/shipping.py:4-7 postage" in json.dumps(subject[0])
    (session,) = (shop / ".neuralmind/sessions").glob("*.json")
    assert any(end >= 200 for _, end in json.loads(session.read_text())["files"]["shop/cart.py"]["seen"])
    assert failures.recent(shop) == []


@pytest.mark.parametrize("way", ["codex", "codex --local", "gemini", "copilot", "claude --local"])
def test_the_client_gets_our_blocks_and_our_tools(way, run, program, talk, shop):
    client, *flags = way.split()
    advice = run("neuralmind", "install", "--client", client, *flags).stdout
    if client == "claude":
        run(program(client), *shlex.split(advice.splitlines()[-1])[1:])
    turns = talk(client)
    check_tools(turns[0])
    check_hooks(shop, *turns)


def test_the_plugin_needs_no_other_set_up(talk, shop):
    turns = talk("claude_plugin")
    check_tools(turns[0])
    check_hooks(shop, *turns)


def test_opencode_gets_our_tools(run, talk):
    run("neuralmind", "install", "--client", "opencode")
    check_tools(talk("opencode", PROMPTS[:1])[0])


@pytest.mark.parametrize("client", ["claude", "codex"])
@pytest.mark.parametrize("server", ["exit 1", "sleep 60"], ids=["down", "starting"])
def test_a_prompt_goes_through_without_the_server(client, server, run, program, talk):
    command = shlex.join(["sh", "-c", f'[ "$1" = _hook ] || {server}', "neuralmind"])
    advice = run("neuralmind", "install", "--client", client, "--local", "--command", command).stdout
    if client == "claude":
        run(program(client), *shlex.split(advice.splitlines()[-1])[1:])
    (task,) = talk(client, PROMPTS[:1])
    assert PROMPTS[0] in json.dumps(task[0]) and "likeliest" not in json.dumps(task[0])
