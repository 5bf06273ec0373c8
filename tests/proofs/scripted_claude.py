"""Run a command beside a scripted endpoint that steers Claude Code. Started inside a network namespace.

python -m tests.proofs.scripted_claude STEPS MODELS CAPTURE COMMAND…
"""

import json
import socket
import subprocess
import sys
from pathlib import Path

from tests.benchmark.endpoint import Say, Scripted


def main(steps_file, models_file, capture_file, *command):
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "this must run with loopback alone"
    steps = json.loads(Path(steps_file).read_text())

    def script(body):
        offered = {tool["name"] for tool in body.get("tools", [])}
        possible = [step for step in steps if step[0] in offered]
        turn = sum(message["role"] == "assistant" for message in body["messages"])
        return Say(calls=[possible[turn]]) if turn < len(possible) else "Done."

    with Scripted(script) as server:
        entry = server.entry("anthropic", id="claude-sonnet-4-6", key="DUMMY_KEY")
        Path(models_file).write_text(json.dumps({"sonnet": entry}))
        status = subprocess.run(command).returncode
        Path(capture_file).write_text(json.dumps({"requests": server.requests, "headers": server.headers}))
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
