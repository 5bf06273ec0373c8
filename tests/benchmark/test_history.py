import json

import pytest

from neuralmind.benchmark.data.history import Change, is_fix, mine, strip_giveaways
from neuralmind.errors import InputError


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
        "Prevent costs for express parcels of no weight",
        (Change("post/shipping.py", ((5, 5),), ("postage",)),),
    )
    assert (oldest.q, oldest.changes) == (
        "Fix rounding of cents in for cheap books",
        (Change("tax.py", ((11, 11),), ("tax_due",)),),
    )
    assert newest.commit.parent == git(repository, "rev-parse", "HEAD^")
    assert mine(repository, 1) == mine(repository / ".git", 10, folder="post") == [newest]


def test_a_gold_name_is_removed_in_every_spelling():
    change = Change("src/net/auth_tools.py", (), ("HTTPClient.get_token",))
    message = (
        "fix(net): getToken(), `HTTPClient.get_token`, http clients, _get_token_fast "
        "and net\\auth_tools.py:3 time out"
    )
    assert strip_giveaways(message, [change]).replace(",", "").split() == ["fix:", "and", "time", "out"]


@pytest.mark.parametrize(
    "subject", ["Fix typo in help", "docs: fix link", 'Revert "Fix crash"', "Add a prefix", "Fix tests"]
)
def test_chores_are_not_fixes(subject):
    assert not is_fix(subject)


def test_a_folder_with_no_history_is_a_clear_error(shop, git):
    with pytest.raises(InputError, match="not a git repository"):
        mine(shop, 5)
    git(shop, "init")
    with pytest.raises(InputError, match="no history at HEAD"):
        mine(shop, 5)


def test_eval_asks_the_parent_commits_and_leaves_the_checkout_alone(repository, git, cli):
    (repository / "tax.py").unlink()
    before = git(repository, "status", "--porcelain"), git(repository, "reflog")
    done = cli("eval", repository, "--from-history", 5, "--json")
    found = [(row["gold"], row["rank"], row["shown"]) for row in json.loads(done.stdout)["results"]]
    assert found == [(["post/shipping.py"], 1, True), (["tax.py"], 1, True)]
    assert "only 2 usable bug fixes" in done.stderr
    assert (git(repository, "status", "--porcelain"), git(repository, "reflog")) == before


def test_benchmark_runs_on_the_history_alone(repository, cli, tmp_path):
    done = cli(
        "benchmark", repository, "--from-history", 2, "--backends", "ripgrep", "--out", tmp_path / "out"
    )
    assert done.returncode == 0, done.stderr
    records = json.loads((tmp_path / "out/bench/results.json").read_text())["records"]
    assert [(row["arm"], row["recall"]) for row in records] == [("neuralmind", 1)] * 2 + [("ripgrep", 1)] * 2
