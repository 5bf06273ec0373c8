"""What the user hid from the agent stays hidden."""

import json
import sqlite3
import zlib
from contextlib import closing

import pytest

from neuralmind import NeuralMind

FILES = {
    "private/pricing.py": 'def wholesale_margin(cost):\n    """The wholesale margin."""\n    return cost * 7331\n',
    "shop/cart.py": "def retail_margin(cost):\n    return cost * 2\n",
}
PROMPT = "wholesale_margin gives the wrong margin"


def deny(*rules, kind="deny"):
    return json.dumps({"permissions": {kind: [*rules]}})


@pytest.mark.parametrize(
    "rules",
    [
        {".claude/settings.json": deny("Read(./private/**)")},
        {".cursorignore": "private/"},
        {".geminiignore": "private"},
    ],
)
def test_no_interface_sends_a_hidden_file(repository, run, data, hook, tool, rules):
    root = repository(FILES | rules)
    answers = [hook(root, prompt=PROMPT)]
    for command in (
        ["query", PROMPT],
        ["find", "cost"],
        ["refs", "cost"],
        ["show", "wholesale_margin"],
        ["outline"],
    ):
        answers += [run(root, *command, status=None), run(root, *command, "--json", status=None)]
    answers += [run(root, "show", "private/pricing.py", status=2), run(root, "outline", "private", status=2)]
    answers += [tool(root, name, query="cost") for name in ("search", "find")]
    answers += [tool(root, name, name="wholesale_margin") for name in ("show", "references")]
    assert not [answer for answer in answers if "7331" in answer or "wholesale margin" in answer]
    (skipped,) = data(root, "status")["skipped"]
    assert skipped == {"path": "private/pricing.py", "reason": f"hidden from agents: by {next(iter(rules))}"}
    assert "7331" in run(root, "show", "wholesale_margin", "--show-hidden")
    assert "7331" not in run(root, "find", "cost")


@pytest.mark.parametrize(
    ("file", "text"),
    [
        (".claude/settings.json", deny("Read(/private/**)")),
        (".claude/settings.json", deny("Read(private)", kind="ask")),
        (".claude/settings.json", deny("Read(/{root}/private/*.py)")),
        (".claude/settings.json", deny("Read(//**/pricing.py)")),
        (".claude/settings.json", deny("Bash(rm *)", "Read(*.py)", "Read(!cart.py)")),
        (".claude/settings.local.json", "\ufeff" + deny("Read(**/PRIVATE/**)")),
        ("../home/.claude/settings.json", deny("Read(~/../project/private/**)")),
        ("../home/.claude/settings.json", deny("Read(pricing.py)")),
        ("../.claude/settings.json", deny("Read(./project/private/**)")),
        (".claude/settings.json", '// mine\n{"permissions": {"deny": ["Read(private)",],},}'),
        ("private/.cursorignore", "*.py"),
        (".cursorignore", "# mine\r\nprivate/\r\n!private/pricing.py\r\n".encode("utf-16")),
        (".geminiignore", "*\n!shop/\n!cart.py\n"),
        (".aiexclude", "pri?ate/[a-z]ricing.*"),
    ],
)
def test_every_way_to_name_a_file_hides_it_and_no_other(repository, project, run, file, text):
    root = repository(FILES)
    project({file: text.replace("{root}", str(root)) if isinstance(text, str) else text})
    found = run(root, "find", "return cost")
    assert "7331" not in found and "cost * 2" in found


@pytest.mark.parametrize(
    "rule",
    ["Edit(private/**)", "Read(/pricing.py)", "Read(//private/**)", "Read(~/private/**)", "Read(priv)"],
)
def test_a_rule_for_another_place_hides_nothing(repository, run, rule):
    assert "7331" in run(repository(FILES | {".claude/settings.json": deny(rule)}), "find", "cost")


def test_a_new_rule_holds_at_once_and_takes_the_text_out_of_the_index(repository, project):
    mind = NeuralMind(root := repository(FILES))
    assert all("7331" in mind.query(PROMPT).context for _ in range(3))
    project({"../home/.claude/settings.json": deny("Read(private/**)")})
    assert "7331" not in mind.query(PROMPT).context
    with closing(sqlite3.connect(root / ".neuralmind/index/index.db")) as db:
        assert [b"7331" in zlib.decompress(text) for (text,) in db.execute("SELECT packed FROM texts")] == [
            False
        ]


def test_the_rules_hold_in_a_worktree_and_in_an_ignored_folder(repository, project, git, run, tool):
    root = repository(FILES | {".gitignore": "vendor/\n"})
    project(
        {
            ".claude/settings.local.json": deny("Read(/private/**)", "Read(/vendor/**)"),
            "vendor/a.py": "x = 7331",
        }
    )
    git(root, "worktree", "add", "../side")
    assert "7331" not in run(root.parent / "side", "find", "cost")
    assert "7331" not in run(root, "find", "vendor", "x") + tool(root, "find", query="x", path="vendor")


def test_rules_that_cannot_be_read_stop_the_answer(repository, run):
    root = repository(FILES | {".claude/settings.json": deny("Read(private/**)")[:-1]})
    said = run(root, "query", PROMPT, status=2)
    assert ".claude/settings.json" in said and "7331" not in said


def test_what_a_hidden_file_holds_does_not_show_in_an_answer(repository, run):
    root = repository(FILES | {".cursorignore": "private/"})
    run(root, "build")
    run(root, "find", "0000")  # the first says that it scans the files
    assert run(root, "find", "7331") == run(root, "find", "9999")


def test_an_evaluation_reads_no_hidden_file(repository, project, git, run):
    root = repository(FILES | {".cursorignore": "private/"})
    project({"private/pricing.py": FILES["private/pricing.py"].replace("7331", "7332")})
    git(root, "commit", "-am", "Fix totals that come out too low for bulk buyers")
    assert "no commit is a small bug fix" in run(root, "eval", "--from-history", "1", status=2)
    assert "hidden from agents" in run(root, "benchmark", "--from-history", "1", status=2)
    project({".neuralmind.eval.yaml": "- {q: margin, gold: private/pricing.py, symbols: wholesale}"})
    assert "hidden from agents" in run(root, "eval", status=2)


def denying(pattern):
    return json.dumps({"permissions": {"deny": [f"Read({pattern})"]}})


@pytest.mark.parametrize("in_git", [True, False])
@pytest.mark.parametrize(
    ("ignored", "rule_file", "rule"),
    [
        (".cursorignore", "pkg/.cursorignore", "private/"),
        ("settings.local.json", "pkg/.claude/settings.local.json", denying("./private/**")),
        (".claude/", "pkg/.claude/settings.json", denying("./private/**")),
    ],
)
def test_a_git_ignored_rule_file_in_a_subfolder_counts_and_is_not_indexed(
    project, git, in_git, ignored, rule_file, rule
):
    root = project(
        {".gitignore": ignored, rule_file: rule, "pkg/private/p.py": "quokka = 1", "a.py": "quokka = 2"}
    )
    if in_git:
        git(root, "init")
    assert NeuralMind(root).index.read(lambda snapshot: snapshot.paths) == [".gitignore", "a.py"]


@pytest.mark.parametrize("settings", [denying("**/*.py"), '{"permissions": Read'])
def test_an_examples_settings_hide_nothing_outside_its_folder(project, settings):
    root = project(
        {"example/.claude/settings.json": settings, "example/e.py": "quokka = 1", "a.py": "quokka = 2"}
    )
    assert [match.path for match in NeuralMind(root).find("quokka").matches] == ["a.py"]


def test_a_relative_rule_holds_where_its_link_leads(project):
    root = project({".claude/settings.json": denying("./priv/**"), "data/private/p.py": "quokka = 1"})
    (root / "priv").symlink_to("data/private")
    assert not NeuralMind(root).find("quokka").matches
