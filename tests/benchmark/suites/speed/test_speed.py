"""The speed suite's bookkeeping. No test here depends on how long anything takes."""

import json
import shutil
import sys

import anyio
import pytest

from neuralmind import Settings
from neuralmind.agent.server import create
from neuralmind.benchmark.files import read_json, read_lines, write_json
from neuralmind.benchmark.results import Row
from neuralmind.benchmark.suites.speed import commits, measure, tools
from neuralmind.benchmark.suites.speed import results as report
from neuralmind.benchmark.suites.speed.history import commit_all
from neuralmind.benchmark.suites.speed.manifest import read_speed
from neuralmind.cli.main import COMMANDS
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.resources import project_dir

QUESTIONS = [f"how is the sales tax of order {number} rounded" for number in range(8)]
ONCE = dict.fromkeys(("first", "peer_first", "later", "hook", "edit", "warm"), 1)
SERVER = 'import sys\nfor _ in sys.stdin: print(\'{"text": "x", "hits": []}\', flush=True)'
# It answers from its index, so it sees an edit only after it has built again.
TOY = {
    "variables": {},
    "index": ["sh", "-c", "find . -name '*.py' -exec cat {} + > index.txt"],
    "query": ["sh", "-c", "cat index.txt", "{question}"],
    "hook": ["cat"],
    "lines": [sys.executable, "-c", SERVER],
}


def timings(tool, *seconds, answered=None):
    return [
        {"project": "rich", "measure": "hook", "tool": tool, "turn": turn, "seconds": value}
        | {"answered": answered is None or turn in answered}
        for turn, value in enumerate(seconds)
    ]


def test_a_ratio_is_of_medians():
    (row,) = report.ratios(timings("neuralmind", 1, 2, 90) + timings("peer", 5, 6, 7), "tool", "neuralmind")
    assert row["ratio"] == 3


def test_a_ratios_interval_pairs_the_turns():
    (row,) = report.ratios(timings("neuralmind", 1, 2, 8) + timings("peer", 2, 6, 32), "tool", "neuralmind")
    assert row["interval"] == {"low": 2, "high": 4}


@pytest.mark.parametrize(("answered", "ratio"), [([2], 3), ([], None)])
def test_our_silence_earns_no_speed(answered, ratio):
    records = timings("neuralmind", 0.1, 0.1, 2, answered=answered) + timings("peer", 9, 9, 6)
    (row,) = report.ratios(records, "tool", "neuralmind")
    assert row["ratio"] == ratio


def test_the_cost_of_many_commits_is_in_units_of_the_first():
    rows = report.commit_costs([{"index": 4, "ask": 1}, {"index": 1, "ask": 4}])
    assert [row["ratio"] for row in rows] == [1.25, 2]


def test_no_text_file_is_the_same_in_two_copies(project, tmp_path):
    measure.write_copies(project({"a/b.py": "x = 1\n"}), 3, tmp_path / "copies")
    assert len({file.read_bytes() for file in tmp_path.glob("copies/*/a/b.py")}) == 3


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("warm: 21", "warm: 500", "each timing takes a new question"),
        ("hook: 7", "hook: 0", "above zero"),
        ("project: django", "project: djngo", 'Did you mean "django"'),
    ],
)
def test_a_bad_manifest_is_refused_before_anything_is_timed(tmp_path, old, new, message):
    shutil.copytree(project_dir() / "manifests/questions/speed", tmp_path / "questions/speed")
    (tmp_path / "speed.yaml").write_text(
        (project_dir() / "manifests/speed.yaml").read_text().replace(old, new)
    )
    with pytest.raises(InputError, match=message):
        read_speed(tmp_path / "speed.yaml", ["pypi-neuralmind", "semble"])


@pytest.fixture
def time_toys(corpus, tmp_path, monkeypatch, encoder):
    monkeypatch.setattr(tools, "SETTLE_SECONDS", 0)
    monkeypatch.setattr(tools, "COMMITS", 3)
    write_json(tmp_path / "assets.json", {"encoder": ""})

    def run(part, ours=TOY, **more):
        monkeypatch.setattr(measure, "OUR_ENTRY", ours)
        plan = {"name": "rich", "edit": "tax.py", "questions": QUESTIONS, "repeats": ONCE, **more}
        files = {"corpus": tmp_path / "corpus.json", "assets": tmp_path / "assets.json"}
        measure.time_project(
            **files,
            plan=plan,
            environments=[None] * len(more.get("peers", [])),
            out=tmp_path / f"{part}.json",
        )
        return read_json(tmp_path / f"{part}.json")["interfaces" if "interfaces" in more else "records"]

    return run


def test_our_real_commands_answer_every_timing_and_no_question_is_used_twice(time_toys, tmp_path):
    records = time_toys("rich", tools.OUR_ENTRY, peers=[TOY | {"name": "toy"}])
    ours = {r["measure"]: r["answered"] for r in records if r["tool"] == "neuralmind"}
    measures = ["first_outside", "first", "later", "hook", "served_hook", "edit", "warm", "find"]
    assert ours == dict.fromkeys(measures, True)
    assert records[1]["peak_mb"] > 0
    trace = [json.dumps(event) for event in read_lines(tmp_path / "rich.trace")]
    # Ours gets the first outside git too, and the hook's through the server too.
    assert [sum(question in event for event in trace) for question in QUESTIONS] == [3, 2, 3, 2, 2, 0, 0, 0]


def test_a_made_up_history_ends_at_the_files_as_they_are(project, git):
    commit_all(root := project({"a.py": "x = 1\n", "b/c.py": "y = 2\n"}), 5)
    assert not git(root, "status", "--porcelain")
    assert len(git(root, "log", "--oneline", "--", "b/c.py").splitlines()) == 7


def test_each_interface_gets_a_timing_for_each_sample_after_the_first(time_toys, tmp_path, page):
    samples = [{"question": question, "file": "tax.py"} for question in QUESTIONS[:3]]
    entry = {"command": ["query", "{question}"], "tool": "search", "arguments": {"query": "{question}"}}
    built, asked = time_toys("shop", tools.OUR_ENTRY, samples=samples, interfaces={"asking": entry})
    assert [len(built["command"]), len(asked["command"]), len(asked["warm"])] == [1, 2, 2]
    report.write_results([tmp_path / "shop.json"], [Row(name="toy", note="")], 2, tmp_path / "results.json")
    row = next(line for line in page("speed", tmp_path / "results.json").split("\n") if "asking" in line)
    assert row.count(" MB") == 2 and row.count("s |") == 3


def test_every_tool_and_every_everyday_command_is_timed(tmp_path):
    entries = read_speed(project_dir() / "manifests/speed.yaml", ["pypi-neuralmind", "semble"])["interfaces"]
    tools_offered = {tool.name for tool in anyio.run(create(tmp_path, Settings()).list_tools)}
    assert {entry.get("tool") for entry in entries.values()} >= tools_offered
    untimed = COMMANDS.keys() - {entry["command"][0] for entry in entries.values()}
    assert untimed == {"benchmark", "compare", "eval", "prepare", "mcp"}


def test_a_stale_answer_after_an_edit_counts_as_none(time_toys):
    stale = TOY | {"index": ["sh", "-c", "test -f index.txt || cat *.py > index.txt"]}
    records = time_toys("rich", stale, peers=[TOY | {"name": "toy"}])
    assert [r["answered"] for r in records if r["measure"] == "edit"] == [False, True]


def test_a_failing_command_stops_the_run(time_toys):
    with pytest.raises(NeuralMindError, match=r"a command failed \(exit 1"):
        time_toys("rich", peers=[TOY | {"name": "toy", "hook": ["false"]}])


def test_the_page_shows_every_part_and_marks_a_missed_target(time_toys, tmp_path, project, git, page):
    other = {"name": "semble", "note": "On stand-ins.", "setup": ["touch", "{home}/model"], "hook": []}
    peers = [TOY | {"name": "toy", "note": ""}, TOY | other | {"query": ["ls", "{home}/model"]}]
    time_toys("rich", peers=peers)
    time_toys("scale", copies=2)
    root = project({"a.py": "x = 1\n"}, tmp_path / "history/git")
    git(root, "init")
    git(root, "add", ".")
    for message in ("Start", "Go on"):
        git(root, "commit", "--allow-empty", "-m", message)
    commits.time_commits(tmp_path / "history/corpus.json", 2, tmp_path / "commits.json")
    parts = [tmp_path / f"{name}.json" for name in ("rich", "scale", "commits")]
    report.write_results(
        parts, [Row(name=peer["name"], note=peer["note"]) for peer in peers], 2, tmp_path / "results.json"
    )
    results = read_json(tmp_path / "results.json")
    assert [row["measure"] for row in results["against_others"]] == [
        "first_outside",
        "first",
        "memory",
        "later",
        "edit",
        "warm",
    ]
    for row in results["against_peer"] + results["against_others"]:
        row |= {"ratio": 4, "interval": {"low": 2.75, "high": 5}, "base": row["base"] | {"n": 3}}
    write_json(tmp_path / "results.json", results)
    rendered = page("speed", tmp_path / "results.json")
    for text in [
        "| 10×: **missed** |",
        "| 4.00× (2.75 to 5.00) | 3×: met, within the noise |",
        "| 2×: met |",
        "On stand-ins.",
        "## At 2 times the size",
        "## 2 commits against one",
    ]:
        assert text in rendered
    assert "| The prompt hook, new process | 4.00× |" in rendered
