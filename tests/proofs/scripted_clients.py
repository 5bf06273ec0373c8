"""Talk to Codex or Gemini CLI through a scripted endpoint, and keep its requests. Started in a network namespace.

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

QUERY, READ = "what the customer pays", "shop/cart.py"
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


def codex_says(number):
    calls = [
        {"namespace": "mcp__neuralmind", "name": "search", "arguments": json.dumps({"query": QUERY})},
        {"name": "exec_command", "arguments": json.dumps({"cmd": f"sed -n '1,200p' {READ}", "login": False})},
    ]
    item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]}
    if number < len(calls):
        item = {"type": "function_call", "call_id": f"call_{number}", **calls[number]}
    return [
        {"type": "response.created", "response": {"id": f"r{number}"}},
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": f"r{number}"}},
    ]


def gemini_says(number):
    calls = [
        {"name": "mcp_neuralmind_search", "args": {"query": QUERY}},
        {"name": "read_file", "args": {"file_path": READ}},
    ]
    part = {"functionCall": calls[number]} if number < len(calls) else {"text": "Done."}
    return [{"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}]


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
    set_up, says = {"codex": (codex, codex_says), "gemini": (gemini, gemini_says)}[client]
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
            if not body.get("tools"):
                return self.send_error(404)
            events = says(sum(map(len, requests)))
            requests[-1].append(body)
            self.send_response(200)
            self.send_header("content-type", "text/event-stream")
            self.end_headers()
            self.wfile.write("".join(f"data: {json.dumps(event)}\n\n" for event in events).encode())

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
                cwd=project,
                env=os.environ | variables,
                stdin=subprocess.DEVNULL,
                check=True,
                timeout=180,
            )
    Path(capture).write_text(json.dumps(requests))


if __name__ == "__main__":
    main(*sys.argv[1:])
