"""The graph suite, on made-up repositories whose right answers are plain."""

import json
import shutil
from pathlib import Path

import pytest

from neuralmind.benchmark.arms.programs import Failure
from neuralmind.benchmark.config.datasets import Repository
from neuralmind.benchmark.config.validation import read
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.files import read_lines, write_json, write_lines
from neuralmind.benchmark.suites.graph import asking, cases, results, truth
from neuralmind.benchmark.suites.graph.arms import graphify, repowise
from neuralmind.benchmark.suites.graph.manifest import CoverageGold, GraphManifest, ReferenceGold
from neuralmind.errors import InputError

MANIFESTS = Path(__file__).parents[3] / "manifests"
ARMS = "neuralmind.benchmark.suites.graph.arms"
TREE = {
    "a.py": "class Disk:\n    def save(self): ...\nclass Cloud:\n    def save(self): ...\n",
    "b.py": "from a import Cloud, Disk\nDisk().save()\nCloud().save()\ndef f(x):\n    x.save()\n",
    "tests/test_b.py": "from b import f\ndef test_f():\n    assert f(1)\n",
    "tests/test_none.py": "def test_none():\n    assert 1\n",
}
ROWS = [
    *[("file", "a.py"), ("file", "b.py"), ("definition", "a.py:2", "Disk.save", "method")],
    *[("definition", "tests/test_b.py:2", "test_f", "function"), ("use", "b.py:2", "save", "a.py:2", "save")],
    *[("use", "b.py:3", "save", "a.py:4", "save"), ("use", "b.py:5", "save", "?", "")],
]


@pytest.fixture
def corpus(project, tmp_path):
    project(TREE, tmp_path / "shop/tree")
    write_json(tmp_path / "shop/corpus.json", {"commit": "c"})
    return tmp_path / "shop/corpus.json"


def ask(task, module, corpus, gold):
    out = corpus.with_name(f"{task}.{module}.jsonl")
    asking.ask(task, module, f"{ARMS}.{module}", corpus, gold, out)
    return read_lines(out)


def test_references_are_judged_where_the_checker_knows(corpus, tmp_path):
    gold = truth.gold_of(ROWS, Corpus(corpus.parent), "Python", 10)
    assert [(each.name, each.references) for each in gold.symbols] == [("Disk.save", {"b.py": [2]})]
    assert gold.unchecked == ["tests/test_b.py", "tests/test_none.py"]
    truth.write_gold(gold.model_dump() | {"commit": "c"}, file := tmp_path / "gold.json")
    counts = [
        [row[key] for key in ("true", "right", "wrong", "unjudged")]
        for arm in ("ours", "grep")
        for row in ask("references", arm, corpus, file)
    ]
    assert counts == [[1, 1, 0, 0], [1, 1, 1, 1]]
    truth.write_gold(gold.model_dump() | {"commit": "other"}, file)
    with pytest.raises(InputError, match="another commit"):
        ask("references", "ours", corpus, file)


def test_a_typescript_value_and_type_of_one_name_are_one_symbol(corpus, project, tmp_path):
    text = "export interface Id { n: number }\nexport const Id = make()\nlet a: Id\nuse(Id)\n"
    project({"id.ts": text}, corpus.parent / "tree")
    with asking.arm_for(f"{ARMS}.ours", corpus) as arm:
        assert arm.references(cases.Asked("id.ts", 1, "Id"))[0] == {("id.ts", 3), ("id.ts", 4)}


def test_repowise_is_credited_with_what_it_cuts_from_a_reply_and_with_edges_that_have_no_line():
    def cut(heading, part):
        return f"==== a.py::save :: {heading} ====\n{json.dumps(part, indent=1)}\n"

    def site(line, kind):
        return {"path": "b.py", "line": line, "kind": kind}

    card = {
        "callers": [{"file": "b.py", "name": "three"}, {"file": "b.py", "imports": True}],
        "relations": [
            {"edge_type": "references", "direction": way, "rows": [{"file": "b.py", "line": line}]}
            for way, line in [("in", 1), ("out", 2)]
        ],
    }
    replies = {
        None: {"targets": {"a.py::save": card}, "_meta": {"omitted": {"refs": ["short", "long"]}}},
        "short": {
            "content": "==== a.py::save :: file_summary ====\nProse.\n"
            + cut("callers beyond cap=50", [{"file": "b.py", "line": 4, "call_line": 5}])
            + cut("references.sites not shown", [site(6, "reference")])
        },
        "long": {"content": "==== a.py::save :: refer", "truncated": True},
    }
    arm = object.__new__(repowise.Arm)
    arm._texts = {"b.py": "save\nsave\ndef three():\n" + "    save()\n" * 5}
    arm.tool = lambda *_, symbol_id=None, **__: json.dumps(replies[symbol_id])
    arm.command = lambda *_: cut("references", {"sites": [site(7, "call"), site(8, "definition")]})
    sure, possible = arm.references(cases.Asked("a.py", 1, "save"))
    assert (sure, possible) == ({("b.py", line) for line in (1, 4, 5, 7)}, {("b.py", 6)})


@pytest.mark.parametrize(
    ("printed", "found"),
    [
        ({"a.py": "whole.py", "a.py::a": "namesake.py"}, ["caller.py", "whole.py"]),
        ({"a.py::a": "namesake.py"}, ["caller.py", "namesake.py"]),
        ({}, ["caller.py"]),
    ],
)
def test_graphify_is_asked_about_the_right_namesake_and_keeps_its_answer_if_a_node_is_missing(
    corpus, printed, found
):
    printed = printed | {"a_softcloud_save": "wrong.py", "a_cloud_save": "caller.py"}
    lacking = "exit 4: No unique node match"

    def affected(_commit, *words):
        if words[-1] not in printed:
            raise Failure(lacking)
        return f"- f() [calls] {printed[words[-1]]}:L1\n"

    listed = "Ambiguous:\n  L2\n    id: a_softcloud_save\n  L4\n    id: a_cloud_save\n"
    arm = object.__new__(graphify.Arm)
    arm.corpus, arm.command = corpus.parent, affected
    arm.tool = lambda *_, label: listed if label == "a.py::save" else ""
    diff = "--- a/a.py\n+++ b/a.py\n@@ -4 +4 @@\n-    def save(self): ...\n+    def save(self): pass\n"
    assert arm.other_files(cases.Edited("a.py", diff)) == found
    lacking = "exit 1: a crash"
    with pytest.raises(Failure, match="a crash"):
        arm._affected(None, "b.py")


def test_tests_are_scored_against_coverage(corpus, tmp_path):
    function = {"path": "b.py", "name": "f", "line": 5, "tests": [0]}
    files = ["tests/test_b.py", "tests/test_none.py"]
    write_json(
        gold := tmp_path / "gold.json",
        {"commit": "c", "outcome": "", "test_files": files, "functions": [function]},
    )
    for arm in ("ours", "grep", "file_names"):
        (row,) = ask("tests", arm, corpus, gold)
        assert (row["true"], row["right"], row["named"], row["files"]) == (1, 1, 1, 2)


def test_a_commit_is_asked_at_its_parent_and_sees_no_later_history(project, git, tmp_path):
    root = project({"a.py": "x = 0\n", "x.txt": "0", "y.txt": "0"} | {f"{n}.md": "" for n in range(12)})
    git(root, "init")
    for number, other in enumerate(["x.txt", "x.txt", "y.txt"]):
        project({"a.py": f"x = {number}\n", other: str(number), f"new{number}.txt": "new"})
        git(root, "add", "-A")
        git(root, "commit", "-m", "change")
    shutil.copytree(root / ".git", tmp_path / "shop/git")
    cases.commits(corpus := tmp_path / "shop/corpus.json", 10, asked := tmp_path / "commits.jsonl")
    assert [(row["path"], row["gold"]) for row in read_lines(asked)] == [
        ("a.py", ["x.txt"]),
        ("a.py", ["y.txt"]),
    ]
    # Each other file changes with a.py for the first time, so only a look ahead could find it.
    for arm in ("co_change", "ours"):
        assert [row["right"] for row in ask("other_files", arm, corpus, asked)] == [0, 0]


def test_shares_are_ratios_of_totals(tmp_path):
    found = {"neuralmind": [(1, 1), (9, 4)], "co-change": [(1, 1), (9, 3)]}
    rows = [
        {"task": "other_files", "corpus": "shop", "arm": arm, "true": true, "right": right}
        for arm, counts in found.items()
        for true, right in counts
    ]
    write_lines(records := tmp_path / "records.jsonl", rows)
    shop = Repository(url="https://example.invalid/shop", commit="0" * 40, language="Go")
    results.write_results([records], [], {"shop": shop}, "dev", out := tmp_path / "results.json")
    ours = json.loads(out.read_text())["summaries"][0]
    assert (ours["recall"]["value"], ours["lift"]["value"]) == (0.5, 1.25)


def test_the_committed_gold_is_of_the_pinned_commits():
    manifest = read(MANIFESTS / "graph.yaml", GraphManifest)
    for folder, kind, pins in (
        ("references", ReferenceGold, manifest.references),
        ("coverage", CoverageGold, manifest.coverage),
    ):
        gold = {
            file.stem: kind.model_validate_json(file.read_text())
            for file in (MANIFESTS / "graph" / folder).iterdir()
        }
        assert {name: each.commit for name, each in gold.items()} == {
            name: pin.commit for name, pin in pins.items()
        }
