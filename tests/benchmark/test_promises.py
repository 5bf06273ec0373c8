"""What was written against a release, or stored with one, keeps working."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import pytest
import yaml

from neuralmind import Memories
from neuralmind.benchmark.measures.comparison import read_outcomes
from neuralmind.benchmark.report.ledger import read_ledger
from neuralmind.cli.main import main
from neuralmind.memory.synapses.store import Synapses

RELEASED = Path(__file__).parents[1] / "released"
FILES = RELEASED / "598b8d9"
STANDING = [
    "Indent with four spaces.",
    "Amounts of money are integer cents. «Toujours»",
    "Run the tests, tag, then upload.",
    "Deploy on Fridays.",
    "Staging is reset nightly.",
]


@pytest.fixture(params=["598b8d9", "cdcc059"])
def files(request):
    return RELEASED / request.param


@pytest.fixture(params=["in git", "outside git"])
def upgraded(request, files, shop, git, monkeypatch):
    """The shop, with all that a release stored in it, where that release kept it."""
    stores = shop / ".neuralmind"
    stores.mkdir()
    if request.param == "in git":
        git(shop, "init")
        if files.name != "598b8d9":
            (stores := shop / ".git/neuralmind").mkdir()
    for name, folder in [
        ("memory.db", stores),
        ("synapses.db", stores),
        ("eval-history.jsonl", shop / ".neuralmind"),
    ]:
        shutil.copy(files / name, folder)
    monkeypatch.chdir(shop)
    return shop


def as_released(memories, files=FILES):
    exported = json.loads((files / "export.json").read_bytes())["memories"]
    found = json.loads(json.dumps([asdict(memory) for memory in memories.list(None, retired=True)]))
    return [{key: memory[key] for key in exported[0]} for memory in found], exported


def test_a_program_for_the_release_runs(shop, git):
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Open"]):
        git(shop, *arguments)
    variables = {name: value for name, value in os.environ.items() if name != "CLAUDE_PROJECT_DIR"}
    done = subprocess.run(
        [sys.executable, RELEASED / "program.py"], cwd=shop, env=variables, capture_output=True, text=True
    )
    assert done.stdout == "All of it works.\n", done.stderr


def test_a_backend_for_the_release_is_run_and_scored(new_checkout):
    checkout = new_checkout()
    shutil.copy(RELEASED / "backend.py", checkout.root / "neuralmind/benchmark/backends/theirs.py")
    entry = {"about": "Theirs.", "module": "neuralmind.benchmark.backends.theirs", "role": "baseline"}
    entry |= {"needs": ["index", "encoder", "gold"], "budgeted": True}
    checkout.append(
        "manifests/backends.yaml",
        yaml.safe_dump({"theirs": entry, "absent": entry | {"options": {"absent": True}}}),
    )
    checkout.run("core")
    records = [row for row in checkout.json("bench/results.json")["records"] if row["arm"] == "theirs"]
    assert [(row["id"], row["rank"], row["shown"]) for row in records[:4]] == [
        ("a", 1, True),
        ("b", None, False),
        ("c", 1, True),
        ("d", 1, True),
    ]
    assert records[4]["abstained"] and "it is not installed" in checkout.text("reports/retrieval.md")


def test_memories_open_whole_before_and_after_a_write(upgraded, files):
    memories = Memories(upgraded)
    found, exported = as_released(memories, files)
    assert found == exported and [memory.text for memory in memories.list()][:4] == STANDING[:4]
    # Only a store under .git, which no clone brings, is known to be the user's.
    assert bool(memories.trust()) != (upgraded / ".git").exists() or files.name == "598b8d9"
    assert memories.recall("how do we indent").memories[0].text == STANDING[0]
    new = memories.add("Indent with eight spaces.", supersedes=exported[0]["id"])
    assert memories.startup().memories == (new,)
    assert as_released(memories, files)[0][3:-1] == exported[3:]


def test_what_version_2_forgot_stays_forgotten(tmp_path):
    exported = json.loads((RELEASED / "cdcc059/export.json").read_bytes())
    (trace,) = exported["forgotten"]
    gone = {"id": trace["id"], "text": "The old staging host.", "time": "2026-12-05"}
    memories = Memories(tmp_path)
    memories.merge(json.dumps(exported))
    assert as_released(memories, RELEASED / "cdcc059")[0] == exported["memories"]
    assert memories.take_in(json.dumps(exported | {"memories": [gone], "forgotten": []})).passed_over == 1


def test_the_held_out_ledger_opens_whole(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bench").mkdir()
    file = shutil.copy(RELEASED / "cdcc059/held_out.json", tmp_path / "bench")
    assert json.loads(read_ledger().dump()) == json.loads(Path(file).read_bytes())


def test_an_export_imports_whole_but_for_its_approval(tmp_path):
    memories = Memories(tmp_path)
    memories.merge((FILES / "export.json").read_bytes())
    found, exported = as_released(memories)
    (approved,) = [memory for memory in exported if memory["text"] == "Staging is reset nightly."]
    approved["quarantined"] = "it was added as untrusted"
    assert found == exported


def test_an_export_changes_nothing_in_the_store_that_wrote_it(upgraded, files):
    before = Memories(upgraded).export()
    Memories(upgraded).trust()
    assert Memories(upgraded).merge((files / "export.json").read_bytes()) == []
    assert Memories(upgraded).export() == before


def test_synapses_open_whole(upgraded):
    shown = Synapses(upgraded).learned(unconfirmed=True)
    assert {(use.path, use.strength) for use in shown.uses} == {("tax.py", 1), ("cart.py", -1)}
    assert "post/shipping.py" in shown.commits[0].paths and Synapses(upgraded).switched() is False
    assert main(["memory", "trust"]) == 0 and Synapses(upgraded).learned() == shown


def test_eval_history_opens_whole(upgraded, files, capsys):
    assert main(["eval", "--report", "--json"]) == 0
    rows = [json.loads(line) for line in (files / "eval-history.jsonl").read_text().splitlines()]
    assert json.loads(capsys.readouterr().out)["runs"] == rows
    assert main(["eval", "--report"]) == 0 and "per_file" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["results.json", "eval.json"])
def test_results_compare(name, files, capsys):
    assert read_outcomes(files / name)
    assert main(["compare", str(files / name), str(files / name), "--check"]) == 0
    assert "100%" in capsys.readouterr().out


def test_results_render(new_checkout):
    checkout = new_checkout()
    (checkout.root / "bench").mkdir()
    shutil.copy(FILES / "results.json", checkout.root / "bench")
    checkout.run("pages")
    assert "| ripgrep | 1.00 | – | 100% (4/4; 51–100) |" in checkout.text("reports/retrieval.md")


@pytest.mark.parametrize("repaired", [False, True])
def test_installed_settings_are_repaired_and_removed(shop, files, monkeypatch, repaired):
    monkeypatch.chdir(shop)
    (shop / ".claude").mkdir()
    settings = Path(shutil.copy(files / "settings.json", shop / ".claude"))
    shutil.copy(files / "mcp.json", shop / ".mcp.json")
    if repaired:
        assert main(["install", "--command", "/gone/neuralmind"]) == 0
        hooks = [
            hook
            for groups in json.loads(settings.read_text())["hooks"].values()
            for group in groups
            for hook in group["hooks"]
        ]
        assert [subprocess.run(hook["command"], shell=True).returncode for hook in hooks] == [0, 0, 0]
    assert main(["install", "--remove"]) == 0
    assert not settings.exists() and not (shop / ".mcp.json").exists()
