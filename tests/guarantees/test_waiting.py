"""Readers don't wait for readers, every wait has a deadline, and a cancel is heard."""

import fcntl
import json
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from neuralmind import NeuralMind, NeuralMindError
from neuralmind.agent import server
from neuralmind.index import store

FILES = {"a.py": "def quokka():\n    return 1\n", "b.py": "def wombat():\n    return 2\n"}
PATIENCE = 30  # seconds; only a test that fails waits this long


@pytest.fixture
def root(project):
    NeuralMind(root := project(FILES)).build()
    return root


@contextmanager
def another_writer(root):
    with (root / ".neuralmind/index/.lock").open("r+b") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def test_an_index_that_another_program_has_locked_is_busy_and_not_damaged(root, monkeypatch):
    monkeypatch.setattr(store, "BUSY_SECONDS", 0.1, raising=False)
    file = root / ".neuralmind/index/index.db"
    with closing(sqlite3.connect(file)) as db:
        db.execute("BEGIN EXCLUSIVE")
        with pytest.raises(NeuralMindError, match="busy"):
            NeuralMind(root).query("quokka")
    mind = NeuralMind(root)
    assert mind.query("quokka").notes == () and mind.index.added == 0


@pytest.mark.parametrize("same_engine", [False, True])
def test_a_slow_reader_holds_up_neither_a_reader_nor_a_writer(root, same_engine):
    slow, reading, done = NeuralMind(root), threading.Event(), threading.Event()

    def read_slowly(snapshot, ranking):
        reading.set()
        done.wait(PATIENCE)
        return [snapshot.document(path).path for path in snapshot.paths]

    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(slow.ranked, "quokka", read_slowly)
        assert reading.wait(PATIENCE)
        (root / "b.py").rename(root / "c.py")
        try:
            second = pool.submit((slow if same_engine else NeuralMind(root)).query, "wombat").result(
                PATIENCE / 3
            )
        finally:
            done.set()
    assert second.hits[0].path == "c.py" and first.result() == ["a.py", "c.py"]


def test_the_server_gives_up_on_a_writer_and_says_why(root, tool, monkeypatch):
    monkeypatch.setattr(server, "WAIT_SECONDS", 0.1)
    with another_writer(root):
        assert "def quokka" in tool(root, "search", query="quokka")
        (root / "new.py").write_text("x = 1\n")
        assert "is busy" in tool(root, "search", query="quokka")


def test_a_cancelled_call_lets_the_server_end(root):
    start = "from neuralmind.agent import server; server.WAIT_SECONDS = 999; import neuralmind.__main__"
    hello = {
        "protocolVersion": "2025-11-25",
        "capabilities": {},
        "clientInfo": {"name": "test", "version": "1"},
    }
    (root / "new.py").write_text("x = 1\n")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        another_writer(root),
        subprocess.Popen([sys.executable, "-c", start, "mcp", root], **pipes) as process,
    ):

        def send(method, params=None, **more):
            message = {"jsonrpc": "2.0", "method": method, "params": params or {}, **more}
            print(json.dumps(message), file=process.stdin, flush=True)

        try:
            send("initialize", hello, id=1)
            process.stdout.readline()
            send("notifications/initialized")
            send("tools/call", {"name": "search", "arguments": {"query": "quokka"}}, id=2)
            send("tools/call", {"name": "recall", "arguments": {"query": "quokka"}}, id=3)
            assert json.loads(process.stdout.readline())["id"] == 3
            send("notifications/cancelled", {"requestId": 2})
            process.stdin.close()
            assert process.wait(PATIENCE / 3) == 0
        finally:
            process.kill()
