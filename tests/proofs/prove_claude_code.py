"""The real Claude Code, from its own npm install, on a real task, with loopback as its only network."""

import json
import os
import re
import shlex
import shutil
import sys

import click
import pytest

from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.paid.outcome.tasks import read_repositories
from neuralmind.resources import project_dir
from tests.benchmark.endpoint import text_of

TASK = "envvar-none"
SOURCE, TESTS = "src/click/core.py", "tests/test_options.py"
KEY = "dummy-key-for-the-proof"


@pytest.fixture(scope="module")
def task(need, snakemake, succeed):
    need("npm", "Install Node.js.")
    succeed([need("unshare", "Install util-linux."), "-rn", need("ip", "Install iproute2."), "link"])
    # All that needs a network happens here, before the namespace.
    succeed(snakemake("work/environments/claude-code/ready.json", f"work/outcome/blocks/{TASK}.json"))
    tasks = read_repositories(project_dir() / "manifests/outcome/tasks.yaml")["click"].tasks
    return next(task for task in tasks if task.id == TASK)


@pytest.fixture
def steer(task, folder, snakemake, succeed, tmp_path):
    """Run both arms, with the model making these tool calls. Gives the records by arm, and the capture."""

    def run(*steps, **options):
        files = [tmp_path / name for name in ("steps.json", "models.json", "capture.json")]
        files[0].write_text(json.dumps(steps))
        shutil.rmtree(folder / "work/outcome/runs", ignore_errors=True)
        (folder / "work/results/outcome.json").unlink(missing_ok=True)
        command = snakemake("outcome", task=TASK, seeds=1, workers=1, models=files[1], **options)
        inside = [sys.executable, "-m", "tests.proofs.scripted_claude", *map(str, files), *command]
        # The pipeline keeps what locates its caches. The agent gets none of it: the runner sees to that.
        kept = ("PATH", "HOME", "XDG_CACHE_HOME", "NEURALMIND_SOURCES", "NEURALMIND_CACHE_DIR")
        environment = {name: os.environ[name] for name in kept if name in os.environ}
        environment |= {"DUMMY_KEY": KEY, "CANARY": "from-the-users-shell"}
        namespace = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
        succeed([*namespace, *inside], env=environment, cwd=project_dir())
        results = json.loads((folder / "work/local/bench/outcome/results.json").read_text())
        return {record["arm"]: record for record in results["records"]}, json.loads(files[2].read_text())

    return run


def real_fix(task, folder):
    """The fix's one changed line, as a call of the Edit tool."""
    corpus = folder / "work/corpora/click-tasks"
    before, after = (Corpus(corpus, commit).text(SOURCE).split("\n") for commit in (task.parent, task.fix))
    (n,) = [n for n, (old, new) in enumerate(zip(before, after, strict=True)) if old != new]
    old, new = ("\n".join(lines[n - 1 : n + 1]) for lines in (before, after))
    read = ["Read", {"file_path": SOURCE, "offset": n - 5, "limit": 10}]
    return read, ["Edit", {"file_path": SOURCE, "old_string": old, "new_string": new}]


def test_the_real_fix_is_solved_in_both_arms_and_only_one_sees_us(steer, task, folder):
    records, capture = steer(
        ["mcp__neuralmind__search", {"query": "error hint for a missing option"}],
        ["Bash", {"command": "grep -rn show_envvar src"}],
        ["Bash", {"command": "env; echo commits: $(git log --all --oneline | wc -l)"}],
        *real_fix(task, folder),
    )
    measured = ("status", "solved", "hook_fired", "server_up", "our_calls", "searches", "reads", "turns")
    assert [records["with"][key] for key in measured] == ["finished", True, True, True, 1, 2, 1, 6]
    assert [records["without"][key] for key in measured] == ["finished", True, False, False, 0, 1, 1, 5]
    assert all(record["cost"] > 0 for record in records.values())

    requests = [body for body in capture["requests"] if body.get("tools")]
    ours = [b for b in requests if any(tool["name"] == "mcp__neuralmind__search" for tool in b["tools"])]
    others = [body for body in requests if body not in ours]
    block = json.loads((folder / f"work/outcome/blocks/{TASK}.json").read_text())["text"]
    assert SOURCE in block and (len(ours), len(others)) == (6, 5)
    assert all(block.strip() in text_of(body) for body in ours)
    assert re.search(r"^src/click/\w+\.py:\d+-\d+ ", text_of({"messages": ours[1]["messages"][2:]}), re.M)
    assert not any("mcp__" in json.dumps(body) or block.split("\n")[0] in text_of(body) for body in others)

    seen = text_of(others[-1])
    assert "commits: 1" in seen and "HOME=" in seen and "from-the-users-shell" not in seen
    assert all(KEY in json.dumps(headers) for headers in capture["headers"])
    written = [
        path
        for name in ("outcome/runs", "logs", "stamps", "local")
        for path in (folder / "work" / name).rglob("*")
    ]
    assert not [path for path in written if path.is_file() and KEY.encode() in path.read_bytes()]
    assert not (folder / "bench/outcome").exists()


def test_doing_nothing_is_not_solved(steer):
    records, _ = steer()
    assert [(r["status"], r["solved"], r["turns"]) for r in records.values()] == [("finished", False, 1)] * 2


def test_editing_the_tests_is_not_solved(steer, task, folder):
    name = task.tests[0].partition("::")[2]
    records, capture = steer(
        ["Bash", {"command": f"echo 'def {name}(): pass' > {TESTS}; python -m pytest -q {TESTS}"}]
    )
    assert "1 passed" in text_of(capture["requests"][-1])
    assert [(r["status"], r["solved"]) for r in records.values()] == [("finished", False)] * 2


def test_a_confined_agent_can_fix_the_bug_but_not_see_the_fix(steer, task, folder, need, tmp_path):
    need("bwrap", "Install bubblewrap.")
    (tmp_path / "private").write_text("mine")
    paths = shlex.join(map(str, [tmp_path / "private", folder / "work/corpora", project_dir() / "manifests"]))
    records, capture = steer(
        ["mcp__neuralmind__search", {"query": "error hint for a missing option"}],
        ["Bash", {"command": f"echo in sight: $(ls -d {paths} src 2>/dev/null)."}],
        ["Bash", {"command": f"echo of the release: $(ls {shlex.join(click.__path__)})."}],
        *real_fix(task, folder),
        confine="bubblewrap",
    )
    assert "of the release: __init__.py." in text_of(capture["requests"][-1])
    assert "in sight: src." in text_of(capture["requests"][-1])
    assert [record["solved"] for record in records.values()] == [True, True]
    assert [records["with"][key] for key in ("hook_fired", "server_up", "our_calls")] == [True, True, 1]
    results = [block for body in capture["requests"] for block in body["messages"][-1]["content"]]
    assert not [block for block in results if isinstance(block, dict) and block.get("is_error")]
