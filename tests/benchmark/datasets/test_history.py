import json

import pytest

from neuralmind.benchmark.datasets.git import Repository
from neuralmind.benchmark.datasets.history import Change, fixes
from neuralmind.benchmark.datasets.symptoms import is_fix, strip_giveaways, symptom
from neuralmind.errors import InputError


def mine(root, count, folder=""):
    return list(fixes(Repository(root), folder=folder))[:count]


@pytest.fixture
def repository(shop, git):
    def commit(message, path, old, new):
        (shop / path).write_text((shop / path).read_text().replace(old, new))
        git(shop, "commit", "-am", message)

    (shop / "test_tax.py").write_text("def test_it():\n    assert 1\n")
    git(shop, "init")
    git(shop, "add", ".")
    git(shop, "commit", "-m", "Open the shop")
    (shop / "test_tax.py").write_text("def test_it():\n    assert 2\n")
    commit(
        "Fix tax_due rounding of cents in tax.py for cheap books (#12)", "tax.py", "due, 2)", "due + 1e-9, 2)"
    )
    commit("Add express parcels to Mars", "post/shipping.py", "* 2", "* 3")
    commit("Fix misleading words about picked goods", "cart.py", "has picked", "picked")
    commit("Fix bug", "cart.py", "< 1", "<= 0")
    guard = "    if weight < 0:\n        raise ValueError(weight)\n    base ="
    commit(
        "Prevent shipping costs for express parcels of no weight\n\nSigned-off-by: A <a@b.c>",
        "post/shipping.py",
        "    base =",
        guard,
    )
    return shop


def test_small_fixes_of_code_become_questions_about_their_parents(repository, git):
    newest, oldest = mine(repository, 10)
    assert (newest.q, newest.changes) == (
        "Prevent … costs for express parcels of no weight",
        (Change("post/shipping.py", ((5, 5),), ("postage",)),),
    )
    assert (oldest.q, oldest.changes) == (
        "Fix … rounding of cents for cheap books",
        (Change("tax.py", ((11, 11),), ("tax_due",)),),
    )
    assert newest.commit.parent == git(repository, "rev-parse", "HEAD^")
    assert mine(repository, 1) == mine(repository / ".git", 10, folder="post") == [newest]


def test_a_gold_name_is_removed_in_every_spelling():
    gold = {"src/net/auth_tools.py": ["HTTPClient.get_token"]}
    message = (
        "fix(net): getToken(), `HTTPClient.get_token`, http clients, _get_token_fast "
        "and net\\auth_tools.py:3 time out"
    )
    assert strip_giveaways(message, gold) == "fix: …, …, …, … and … time out"


@pytest.mark.parametrize(
    ("message", "question"),
    [
        ("Fix doubled output of capteesys with --capture=no (#14205)", "Fix doubled output of capteesys"),
        ("capture: fix lost lines of output in snap() when closed", "fix lost lines of output when closed"),
        ("Fix lost lines of output\n\nsnap() forgot them.", "Fix lost lines of output"),
        (
            "Fix lost lines of output\n\nLong pipes close early.\n* fix test",
            "Fix lost lines of output. Long pipes close early.",
        ),
        ("Fix capture so snap keeps long lines of output", ""),
        ("Fix crash in snap\n\nLong pipes close early, and lose lines.", ""),
    ],
)
def test_only_what_still_reads_becomes_a_question(message, question):
    assert symptom(message, {"src/capture.py": ["snap"]}) == question


def test_a_bots_fix_is_left_out(repository, git):
    (repository / "tax.py").write_text((repository / "tax.py").read_text().replace("0.2)", "0.3)"))
    git(
        repository,
        "commit",
        "-am",
        "Fix wrong default rate for toys",
        "--author",
        "helper[bot] <bot@example.invalid>",
    )
    assert len(mine(repository, 9)) == 2
    git(repository, "commit", "--amend", "--no-edit", "--reset-author")
    assert len(mine(repository, 9)) == 3


@pytest.mark.parametrize(
    "subject",
    ["Fix typo in help", "docs: fix link", 'Revert "Fix crash"', "Add a prefix", "Fix tests"]
    + [
        "fix: address review feedback on permissions",
        "fix #6881: add an ini option",
        "fix: use an f-string here",
    ],
)
def test_chores_are_not_fixes(subject):
    assert not is_fix(subject)


def test_a_folder_with_no_history_is_a_clear_error(shop, git):
    with pytest.raises(InputError, match="not a git repository"):
        mine(shop, 5)
    git(shop, "init")
    with pytest.raises(InputError, match="no history at HEAD"):
        mine(shop, 5)


@pytest.mark.slow
def test_eval_asks_the_parent_commits_and_leaves_the_checkout_alone(repository, git, cli):
    (repository / "tax.py").unlink()
    before = git(repository, "status", "--porcelain"), git(repository, "reflog")
    done = cli("eval", repository, "--from-history", 5, "--json")
    found = [(row["gold"], row["rank"], row["shown"]) for row in json.loads(done.stdout)["results"]]
    assert found == [(["post/shipping.py"], 1, True), (["tax.py"], 1, True)]
    assert [row["key_shown"] for row in json.loads(done.stdout)["results"]] == [True, True]
    assert json.loads(done.stdout)["baseline"]["summary"]["mrr"] == 1
    assert done.stderr.splitlines() == [
        "Asking 2 questions",
        "neuralmind: The history holds only 2 usable bug fixes, of the 5 asked for.",
    ]
    assert "BM25" in cli("eval", repository, "--from-history", 1).stdout
    assert (git(repository, "status", "--porcelain"), git(repository, "reflog")) == before


@pytest.mark.slow
def test_benchmark_runs_on_the_history_alone(repository, cli, tmp_path):
    done = cli(
        "benchmark", repository, "--from-history", 2, "--backends", "ripgrep", "--out", tmp_path / "out"
    )
    assert done.returncode == 0, done.stderr
    records = json.loads((tmp_path / "out/bench/results.json").read_text())["records"]
    assert [(row["arm"], row["recall"]) for row in records] == [("neuralmind", 1)] * 2 + [("ripgrep", 1)] * 2
