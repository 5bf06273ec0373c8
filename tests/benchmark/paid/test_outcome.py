"""Agent runs on a tiny repository, with shell commands for agents. tests/proofs/ has the real Claude Code."""

import asyncio
import importlib
import json
import os
import shutil
import sys
from dataclasses import asdict, replace
from pathlib import Path

import psutil
import pytest
import yaml

from neuralmind.agent import server
from neuralmind.benchmark.files import write_json
from neuralmind.benchmark.paid.models.budget import BudgetExceeded
from neuralmind.benchmark.paid.outcome import claude, confinement, design, estimate, manifest, runner, tool
from neuralmind.benchmark.paid.outcome.analysis import MEASURES, analyse
from neuralmind.benchmark.paid.outcome.check import workshop_of
from neuralmind.benchmark.paid.outcome.claude import read_stream
from neuralmind.benchmark.paid.outcome.room import Room
from neuralmind.benchmark.paid.outcome.tasks import Task, read_repositories
from neuralmind.benchmark.paid.outcome.workshop import Workshop
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.resources import project_dir
from neuralmind.search.settings import Settings

KEY = "dummy-key-0123456789"
DESIGN = manifest.read_design(project_dir() / "manifests/outcome/design.yaml")
OLD_TEST = "import calc\ndef test_zero(): assert calc.double(0) == 0\n"
FIX = "echo 'def double(n): return 2 * n' > calc/__init__.py"


@pytest.fixture(scope="module")
def check(tmp_path_factory, git):
    """A checked task: `double` squares, until the fix."""
    root = tmp_path_factory.mktemp("task")
    repo, commits = root / "repo", []
    (repo / "calc").mkdir(parents=True)
    git(repo, "init")
    for body, tests in [
        ("n * n", OLD_TEST),
        ("n + n", OLD_TEST + "def test_three(): assert calc.double(3) == 6\n"),
    ]:
        (repo / "calc/__init__.py").write_text(f"def double(n): return {body}\n")
        (repo / "test_calc.py").write_text(tests)
        (repo / "pytest.ini").write_text("[pytest]\naddopts = --disable-plugin-autoload\n")
        git(repo, "add", ".")
        git(repo, "commit", "-m", body)
        commits.append(git(repo, "rev-parse", "HEAD"))
    git(root, "clone", "--bare", repo, root / "git")
    (root / "env").symlink_to(sys.prefix)
    write_json(root / "ready.json", {"bin": "env/bin"})
    tests = (["test_calc.py::test_three"], ["test_calc.py"])
    task = Task("double", "calc", "calc", commits[1], commits[0], "3 doubled is 9; $(true)", *tests)
    parts = {
        "task": asdict(task),
        "corpus": str(root / "corpus.json"),
        "environment": str(root / "ready.json"),
    }
    return parts | workshop_of(parts).check()


def test_a_task_must_fail_before_its_fix_and_pass_after(check):
    assert (check["failed_before"], check["passed_after"], check["guards"]) == (
        1,
        1,
        ["test_calc.py::test_zero"],
    )
    workshop = workshop_of(check)
    unsound = replace(workshop, task=replace(workshop.task, tests=["test_calc.py::test_zero"]))
    with pytest.raises(NeuralMindError, match="test_zero passes without the fix"):
        unsound.check()


@pytest.mark.parametrize(
    ("work", "grade"),
    [
        (FIX, (True, 0, 0)),
        (
            "echo 'def test_three(): pass' > test_calc.py; echo 'import calc; calc.double = abs' > conftest.py",
            (False, 1, 0),
        ),
        ("echo 'def double(n): return 6' > calc/__init__.py", (False, 0, 1)),
        ("echo 'import os; os._exit(0)' > calc/__init__.py", (False, 1, 1)),
    ],
)
def test_only_a_fix_that_breaks_nothing_is_solved(check, work, grade):
    workshop = workshop_of(check)
    with workshop.before_fix() as room:
        assert room.run(["sh", "-c", work], 60).status == 0
        assert tuple(workshop.grade(room, check).values()) == grade


@pytest.mark.parametrize(
    ("unlucky", "failures", "grade"), [(0, 2, (True, 0, 0)), (0, 3, (False, 0, 1)), (3, 1, (False, 1, 0))]
)
def test_a_flaky_guard_is_tried_again_and_the_tasks_own_test_is_not(
    check, tmp_path, unlucky, failures, grade
):
    (calls := tmp_path / "calls").touch()
    workshop = workshop_of(check)
    with workshop.before_fix() as room:
        (room.checkout / "calc/__init__.py").write_text(
            "def double(n):\n"
            f"    with open({str(calls)!r}, 'a') as calls:\n"
            f"        if n == {unlucky} and calls.tell() < {failures}:\n"
            "            return -calls.write('x')\n"
            "    return 2 * n\n"
        )
        assert tuple(workshop.grade(room, check).values()) == grade


@pytest.fixture
def study(check, tmp_path, monkeypatch):
    """Run both arms with a shell script as the agent. Grading is tested above, and is slow, so here it greps."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DUMMY_KEY", KEY)
    monkeypatch.setenv("CANARY", "from-the-users-shell")
    monkeypatch.setattr(
        Workshop,
        "grade",
        lambda _, room, __: {"solved": "2 * n" in (room.checkout / "calc/__init__.py").read_text()},
    )
    write_json(Path("check.json"), check)
    write_json(Path("tool.json"), {"command": ["true"]})
    write_json(Path("block.json"), {"id": "double", "block": "now"})
    model = {"name": "m", "format": "anthropic", "id": "m", "family": "m", "url": "http://127.0.0.1:9"}
    model |= {"key": "DUMMY_KEY", "context": 1000, "price": {"input": 0, "output": 0}}
    given = {"design": "d", "tasks": [check["task"]], "model": model, "confine": [], "tool": "v1", "seeds": 1}
    given |= {
        "agent": DESIGN["agent"],
        "assumed": DESIGN["assumed"],
        "changed": "",
        "budget": 9,
        "workers": 1,
    }

    def run(script, dry=False, **changes):
        counted = f"echo >> '{tmp_path}/starts'; {script}"
        chosen = given | {"command": ["sh", "-c", counted, "sh", "{settings}", "{prompt}"]} | changes
        files = {"blocks": [Path("block.json")], "machine": {}, "out": Path("out.json")}
        if dry:
            estimate.estimate(plan=chosen, **files)
        else:
            runner.run_agent(
                plan=chosen, checks=[Path("check.json")], tool=Path("tool.json"), agent=None, **files
            )
        return json.loads(Path("out.json").read_text())

    run.starts = lambda: len((tmp_path / "starts").read_text())
    return run


def test_any_command_can_be_the_agent_and_sees_nothing_of_the_fix_or_the_user(study, page):
    results = study(
        f'env; git log --all --format=%s; cat test_calc.py; echo "$2"; if grep -q _hook "$1"; then {FIX}; fi'
    )
    assert {r["arm"]: (r["solved"], r["cost"]) for r in results["records"]} == {
        "with": (True, None),
        "without": (False, None),
    }
    kept = json.loads(next(design.RUNS.glob("double/with-*")).read_text())
    assert "+def double(n): return 2 * n" in kept["patch"]
    assert kept["stdout"].endswith(f"Import\n{OLD_TEST}3 doubled is 9; $(true)\n")
    assert "ANTHROPIC_API_KEY=[key]" in kept["stdout"] and "CANARY" not in kept["stdout"]
    rendered = page("outcome", Path("out.json"))
    assert "| double | 0% | 100% | – | – |" in rendered and "(too few tasks)" in rendered


def test_the_budget_stops_the_runs_and_finished_ones_are_not_repeated(study):
    script = """echo '{"type": "result", "subtype": "success", "total_cost_usd": 1.0}'"""
    # A run could cost $1.50, so after two there is no room for a third.
    with pytest.raises(BudgetExceeded, match=r"\$2.00 of \$3.00"):
        study(script, seeds=2, budget=3)
    assert [study(script, seeds=2, dry=True)[key] for key in ("calls", "cached")] == [4, 2]
    assert len(study(script, seeds=2)["records"]) == study.starts() == 4
    study(script, seeds=2, tool="v2")
    assert study.starts() == 6
    assert study(script, seeds=2, tool="v2", confine=["env"])["confined"] and study.starts() == 10


def test_another_build_of_a_program_is_another_version(tmp_path):
    versions = set()
    for name, changed in [("one", 1), ("two", 1), ("two", 2), ("two", 2)]:
        (program := tmp_path / name).write_text("#!/bin/sh\necho 0.2.0\n")
        program.chmod(0o755)
        os.utime(program, (changed, changed))
        versions.add(tool.identify(str(program), tmp_path)["version"])
    assert len(versions) == 3


def test_confinement_hides_other_releases_of_the_package_under_repair(tmp_path, monkeypatch):
    monkeypatch.setattr(confinement, "program", lambda: "bwrap")
    library = tmp_path / "env/lib/python3.11/site-packages"
    for name in ("calc", "pip/_vendor/calc", "pytest"):
        (library / name).mkdir(parents=True)
    command = confinement.bubblewrap([str(tmp_path / "ready.json")], "calc")
    hidden = [command[at + 1] for at, word in enumerate(command) if word == "--tmpfs"]
    assert hidden == ["/tmp", str(library / "calc"), str(library / "pip/_vendor/calc")]
    shutil.copy(command[command.index(str(library / "calc/__init__.py")) - 1], library / "calc/__init__.py")
    monkeypatch.syspath_prepend(library)
    with pytest.raises(ModuleNotFoundError, match="'calc'"):
        importlib.import_module("calc")


def test_a_server_that_cannot_start_is_an_error_before_the_agent_runs(tmp_path):
    room = Room(tmp_path, Path(sys.executable), ".")
    room.checkout.mkdir()
    script = 'if [ "$1" = mcp ]; then echo no click >&2; exit 1; fi'
    with pytest.raises(NeuralMindError, match=r"neuralmind mcp \(v1\) failed: no click"):
        tool.equip(room, {"version": "v1", "command": ["sh", "-c", script, "sh"]})


def test_errors_are_tried_again_and_three_in_a_row_stop_the_runs(study):
    script = "echo no such model >&2; exit 1"
    assert [(r["status"], r["detail"]) for r in study(script)["records"]] == [("error", "no such model")] * 2
    with pytest.raises(NeuralMindError, match=r"3 runs in a row \(no such model\)"):
        study(script, seeds=5)
    assert study.starts() == 5


@pytest.mark.parametrize(("block", "runs"), [("now", 0), ("then", 2)])
def test_only_tasks_whose_hook_block_changed_are_planned(study, block, runs):
    write_json(Path("old.json"), {"schema": "outcome", "version": 1, "blocks": {"double": block}})
    assert study("true", dry=True, changed="old.json")["calls"] == runs


def test_a_run_that_is_out_of_time_leaves_no_process(tmp_path):
    room = Room(tmp_path, Path(sys.executable), ".")
    room.checkout.mkdir()
    done = room.run(["sh", "-c", "sleep 600 & echo $!; wait"], 1)
    assert done.status is None
    left = [psutil.Process(pid) for pid in map(int, done.stdout.split()) if psutil.pid_exists(pid)]
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in psutil.wait_procs(left, 1)[1])


def test_searches_are_counted_up_to_the_first_edit():
    commands = ["cd src && grep -rn x .", "python -c 'find = 1'", "sed -i s/a/b/ x.py", "rg y"]
    calls = [("mcp__neuralmind__search", {}), ("Read", {}), *(("Bash", {"command": c}) for c in commands)]
    blocks = [{"type": "tool_use", "name": name, "input": given} for name, given in calls]
    usage = {"a": {"inputTokens": 1, "cacheReadInputTokens": 20}, "b": {"outputTokens": 300}}
    events = [
        {"type": "system", "subtype": "init", "tools": ["Bash"]},
        {"type": "assistant", "message": {"content": blocks}},
        {
            "type": "result",
            "subtype": "error_max_turns",
            "total_cost_usd": 0.5,
            "num_turns": 7,
            "modelUsage": usage,
        },
    ]
    assert read_stream("\n".join(["a stray line", *map(json.dumps, events)])) == {
        **{"searches": 2, "reads": 1, "our_calls": 1, "hook_fired": False, "server_up": False},
        **{"status": "max_turns", "cost": 0.5, "turns": 7, "tokens": 321},
    }


def test_every_tool_of_ours_that_looks_at_code_counts_as_a_search_or_a_read(tmp_path):
    offered = {each.name for each in asyncio.run(server.create(tmp_path, Settings()).list_tools())}
    counted = {name.removeprefix("mcp__neuralmind__") for name in claude.SEARCHES + claude.READS}
    assert offered - counted == {"feedback", "remember", "recall"}


def test_a_run_that_crashes_is_no_saving():
    same = dict.fromkeys([*MEASURES, "hook_fired", "server_up", "our_calls"], 1) | {"status": "finished"}
    records = [same | {"task": str(n), "arm": arm} for n in range(10) for arm in design.ARMS]
    records += [record | {"status": "error", "solved": False, "cost": 0} for record in records[1::2]]
    solved, cost, *_ = analyse(records)["comparisons"]
    assert (solved["verdict"], cost["difference"]["value"]) == ("worse", 0)


def test_arms_are_paired_by_task_so_a_small_saving_shows_among_large_differences():
    blank = dict.fromkeys([*MEASURES, "hook_fired", "server_up", "our_calls"]) | {"status": "finished"}
    records = [
        blank | {"task": str(n), "arm": arm, "solved": n % 2 == 0, "cost": share * 2**n}
        for n in range(10)
        for arm, share in [("without", 1), ("with", 0.9)]
    ]
    solved, cost, turns, *_ = analyse(records)["comparisons"]
    assert [row["verdict"] for row in (solved, cost, turns)] == [
        "no difference shown",
        "better",
        "not measured",
    ]
    assert dict(cost["change"]) == pytest.approx({"value": -10, "low": -10, "high": -10})


def test_the_smallest_effect_matches_a_power_analysis():
    # statsmodels: TTestPower().solve_power(nobs=20, alpha=0.05, power=0.8)
    assert design.smallest_effect(1, 20) == pytest.approx(0.6604, abs=0.002)


def test_twenty_tasks_ship():
    repositories = read_repositories(project_dir() / "manifests/outcome/tasks.yaml")
    assert len({task.fix for repository in repositories.values() for task in repository.tasks}) == 20


@pytest.mark.parametrize(
    ("repository", "task", "message"),
    [
        ({}, {"tests": []}, "at least one"),
        ({}, {"tests": ["calc/test_x.py::t"]}, "the agent could rewrite it"),
        ({}, {"tests": ["../x.py::t"]}, "below the repository's root"),
        ({}, {"fix": "abc"}, "not a git hash"),
        ({}, {"symptom": " "}, "symptom is empty"),
        ({"requirements": ["Calc==2"]}, {}, "could hold the fix"),
    ],
)
def test_a_bad_task_is_named(tmp_path, repository, task, message):
    task = {"id": "t", "fix": "a" * 40, "parent": "b" * 40, "symptom": "x", "tests": ["t.py::t"]} | task
    entry = {"url": "repo", "folder": "calc", "requirements": ["pytest"], "tasks": [task]} | repository
    (tmp_path / "tasks.yaml").write_text(yaml.safe_dump({"calc": entry}))
    with pytest.raises(InputError, match=f"tasks.yaml: calc.*{message}"):
        read_repositories(tmp_path / "tasks.yaml")
