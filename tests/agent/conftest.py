import json
import os
import subprocess
import sys

import pytest

from neuralmind.models.token_counter import TokenCounter

FILES = {
    "shop/tax.py": '''"""Sales tax."""

RATES = {"books": 0.05, "food": 0.0}


def tax_due(price, category):
    """The sales tax on a price, rounded to cents."""
    rate = RATES.get(category, 0.2)
    return round(price * rate, 2)
''',
    "shop/shipping.py": '''"""Parcels."""


def postage(weight, express=False):
    """What it costs to ship a parcel."""
    base = 3 + weight // 500
    return base * 2 if express else base
''',
    "shop/cart.py": '''"""A shopping cart."""

from shop.tax import tax_due


def total(items):
    """What the customer pays for the goods in the cart."""
    return sum(price + tax_due(price, category) for price, category in items)
''',
}


@pytest.fixture(scope="session")
def count():
    """Also puts the vocabulary in the cache, where the hook looks for it."""
    return TokenCounter()


@pytest.fixture
def shop(project, count, monkeypatch):
    monkeypatch.delenv("CLAUDE_PROJECT_DIR", raising=False)
    return project(FILES).resolve()


@pytest.fixture(scope="session")
def bytecode(tmp_path_factory):
    """Variables under which each new process needn't compile the package again."""
    return {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(tmp_path_factory.mktemp("bytecode"))}


@pytest.fixture
def hook(shop, bytecode):
    """Run the real hook command, check that it exits 0, and give the context that it injects."""

    def run(*arguments, stdin=None, env=None, start=("-m", "neuralmind"), **payload):
        sent = json.dumps({"cwd": str(shop), "session_id": "s", **payload}).encode()
        done = subprocess.run(
            [sys.executable, *start, "_hook", *arguments],
            input=sent if stdin is None else stdin,
            capture_output=True,
            cwd=shop,
            env=os.environ | bytecode | {"NEURALMIND_HOOK_SECONDS": "120"} | (env or {}),
        )
        assert (done.returncode, done.stderr) == (0, b"")
        return json.loads(done.stdout)["hookSpecificOutput"] if done.stdout else None

    return run


@pytest.fixture
def handle(shop):
    """Handle one event in this process, and give the context that it sends."""
    from neuralmind.agent.hooks import events

    def run(event, **payload):
        sent = []
        events.handle(
            event, {"cwd": str(shop), "session_id": "s", **payload}, shop, lambda *m: sent.append(m)
        )
        return "\n\n".join(message[1] for message in sent if message[0] == "context")

    return run


@pytest.fixture
def command(shop, monkeypatch, capsys):
    """Run a subcommand in the project, in this process: its status, stdout and stderr."""
    from neuralmind.cli.main import main

    def run(*arguments):
        monkeypatch.chdir(shop)
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run
