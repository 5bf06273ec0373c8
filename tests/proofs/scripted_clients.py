"""Talk to a coding client through a scripted endpoint, and keep its requests. Started in a network namespace.

python -m tests.proofs.scripted_clients CLIENT PROGRAM PROJECT CAPTURE PROMPT…

The model answers the first prompt with a search and a read, and says "Done." to all else.
"""

import json
import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from neuralmind.benchmark.paid.outcome.claude import VARIABLES
from neuralmind.resources import project_dir
from tests.benchmark.endpoint import Say, anthropic_events

QUERY, READ, MODEL = "what the customer pays", "shop/cart.py", "claude-sonnet-4-6"
CODEX = """model = "scripted"
model_provider = "scripted"
[model_providers.scripted]
name = "scripted"
base_url = "{url}/v1"
env_key = "DUMMY_KEY"
[projects."{project}"]
trust_level = "trusted"
[analytics]
enabled = false
"""
GEMINI = {
    "security": {"auth": {"selectedType": "gemini-api-key"}},
    "privacy": {"usageStatisticsEnabled": False},
    "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
}


def codex_says(number, body):
    calls = [
        {"namespace": "mcp__neuralmind", "name": "search", "arguments": json.dumps({"query": QUERY})},
        {"name": "exec_command", "arguments": json.dumps({"cmd": f"sed -n '1,200p' {READ}", "login": False})},
    ]
    item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]}
    if number < len(calls) and "mcp__neuralmind" in json.dumps(body["tools"]):
        item = {"type": "function_call", "call_id": f"call_{number}", **calls[number]}
    return [
        {"type": "response.created", "response": {"id": f"r{number}"}},
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": f"r{number}"}},
    ]


def gemini_says(number, body):
    calls = [
        {"name": "mcp_neuralmind_search", "args": {"query": QUERY}},
        {"name": "read_file", "args": {"file_path": READ}},
    ]
    part = {"functionCall": calls[number]} if number < len(calls) else {"text": "Done."}
    return [{"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}]


def anthropic_says(number, body):
    """Claude Code, Copilot CLI and OpenCode each have their own names for our tool and for the one that reads."""
    file = str(Path(READ).absolute())
    reads = {"Read": {"file_path": file}, "view": {"path": file}, "read": {"filePath": file}}
    offered = [tool["name"] for tool in body["tools"]]
    calls = [(name, {"query": QUERY}) for name in offered if "neuralmind" in name and name.endswith("search")]
    calls += [(name, reads[name]) for name in offered if name in reads]
    return anthropic_events(Say(calls=[calls[number]]) if number < len(calls) else Say("Done."), body, number)


def claude(program, project, home, url):
    start = [program, "--model", MODEL, "--dangerously-skip-permissions"]  # for a user who approves
    variables = {"ANTHROPIC_API_KEY": "dummy", "ANTHROPIC_BASE_URL": url, "IS_SANDBOX": "1", **VARIABLES}
    return [*start, "-p"], [*start, "--continue", "-p"], variables


def claude_plugin(program, project, home, url):
    first, later, variables = claude(program, project, home, url)
    for words in ["marketplace", "add", str(project_dir())], ["install", "neuralmind@neuralmind"]:
        subprocess.run([program, "plugin", *words], env=os.environ | variables, check=True, timeout=60)
    return first, later, variables


def copilot(program, project, home, url):
    (home / ".copilot").mkdir()
    (home / ".copilot/config.json").write_text(json.dumps({"trustedFolders": [project]}))
    start = [program, "--allow-all", "--no-auto-update"]
    provider = {"TYPE": "anthropic", "BASE_URL": url, "API_KEY": "dummy"}
    variables = {f"COPILOT_PROVIDER_{name}": value for name, value in provider.items()}
    variables |= {"COPILOT_MODEL": MODEL, "COPILOT_OFFLINE": "true"}
    return [*start, "-p"], [*start, "--continue", "-p"], variables


def opencode(program, project, home, url):
    provider = {"anthropic": {"options": {"baseURL": f"{url}/v1", "apiKey": "dummy"}}}
    settings = {"provider": provider, "model": f"anthropic/{MODEL}", "autoupdate": False, "share": "disabled"}
    variables = {"OPENCODE_CONFIG_CONTENT": json.dumps(settings), "OPENCODE_DISABLE_MODELS_FETCH": "1"}
    return [program, "run", "--pure"], [program, "run", "--pure", "--continue"], variables | {"PWD": project}


def codex(program, project, home, url):
    (home / ".codex").mkdir()
    (home / ".codex/config.toml").write_text(CODEX.format(url=url, project=project))
    # The flags stand for a user's approval under /hooks, and for a sandbox that can't start inside ours.
    flags = ["--dangerously-bypass-hook-trust", "-c", 'sandbox_mode="danger-full-access"']
    return [program, "exec", *flags], [program, "exec", *flags, "resume", "--last"], {"DUMMY_KEY": "dummy"}


def gemini(program, project, home, url):
    (home / ".gemini").mkdir()
    (home / ".gemini/settings.json").write_text(json.dumps(GEMINI))
    (home / ".gemini/trustedFolders.json").write_text(json.dumps({project: "TRUST_FOLDER"}))
    start = [program, "--model", "gemini-2.5-flash", "--approval-mode", "yolo"]  # for a user who approves
    variables = {"GEMINI_API_KEY": "dummy", "GOOGLE_GEMINI_BASE_URL": url}
    return [*start, "--prompt"], [*start, "--resume", "latest", "--prompt"], variables


def main(client, program, project, capture, *prompts):
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "this must run with loopback alone"
    set_up = {each.__name__: each for each in (claude, claude_plugin, codex, copilot, gemini, opencode)}[
        client
    ]
    says, requests = {"codex": codex_says, "gemini": gemini_says}.get(client, anthropic_says), []
    os.chdir(project)

    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
            if not body.get("tools"):
                return self.send_error(404)
            events = says(sum(map(len, requests)), body)
            requests[-1].append(body)
            self.send_response(200)
            self.send_header("content-type", "text/event-stream")
            self.end_headers()
            for event in events:
                name = f"event: {event['type']}\n" if "type" in event else ""
                self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        first, later, variables = set_up(
            program, project, Path.home(), f"http://127.0.0.1:{server.server_port}"
        )
        for prompt in prompts:
            requests.append([])
            command = [*(later if requests[1:] else first), prompt]
            subprocess.run(
                command,
                env=os.environ | variables,
                stdin=subprocess.DEVNULL,
                check=True,
                timeout=180,
            )
    Path(capture).write_text(json.dumps(requests))


if __name__ == "__main__":
    main(*sys.argv[1:])
