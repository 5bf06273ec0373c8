"""The field suite's questions, the splits, and what each target may ask."""

import hashlib
import json
import shutil
from collections import Counter

import pytest
import yaml

from neuralmind.benchmark.datasets.questions import Question, read_questions
from neuralmind.benchmark.results import Rate
from neuralmind.benchmark.suites.field import agreement
from neuralmind.errors import InputError
from neuralmind.resources import project_dir

MANIFESTS = project_dir() / "manifests"
FIELD = yaml.safe_load((MANIFESTS / "field.yaml").read_bytes())["repositories"]
TEST = {
    f"https://github.com/{name}".lower()
    for name in yaml.safe_load((MANIFESTS / "splits.yaml").read_bytes())["test"]
}


def test_the_suite_is_as_wide_as_it_says():
    questions = {name: read_questions(MANIFESTS / f"questions/field/{name}.yaml") for name in FIELD}
    every = [question for each in questions.values() for question in each]
    dev = [name for name, entry in FIELD.items() if entry["url"].lower() not in TEST]
    kinds = Counter(question.kind for name in dev for question in questions[name])
    assert len(every) >= 720 and len(FIELD) - len(dev) == 6 and len(kinds) == 12 and min(kinds.values()) >= 30
    assert len({entry["language"] for entry in FIELD.values()}) >= 10
    assert 2 * sum(entry["kind"] == "application" for entry in FIELD.values()) >= len(FIELD) >= 15
    assert 4 * sum(question.kind in ("config", "markup", "tests", "howto") for question in every) >= len(
        every
    )
    core = [question for file in MANIFESTS.glob("questions/*.yaml") for question in read_questions(file)]
    assert all(bool(question.key_lines) == bool(question.gold) for question in every + core)
    again = [
        question for file in MANIFESTS.glob("questions/field-again/*") for question in read_questions(file)
    ]
    assert 5 * agreement(every, again)["answerable"]["n"] >= len(every)


def test_agreement_counts_each_kind_of_label():
    first = [
        Question("a", "a", ("x", "y"), key_lines=("x:1-2",)),
        Question("b", "b", ()),
        Question("c", "c", ("x",)),
    ]
    again = [Question("a", "a", ("x",), key_lines=("x:3",)), Question("b", "b", ("x",))]
    found = {name: (rate["k"], rate["n"]) for name, rate in agreement(first, again) if isinstance(rate, Rate)}
    assert found == {"answerable": (1, 2), "same_files": (0, 1), "a_file": (1, 1)} | {
        "same_key_lines": (0, 1),
        "a_key_line": (0, 1),
        "near_key_lines": (1, 1),
    }
    with pytest.raises(InputError, match="no such question"):
        agreement(first, [Question("a", "reworded", ())])


def test_only_the_targets_that_name_them_ask_the_test_repositories(dry_run):
    assert not dry_run("all", "extended", "encoders", "tuning", "hook_tuning").cloned & TEST
    held_out = dry_run("held_out")
    issues = {
        f"https://github.com/{words[5]}".lower()
        for words in held_out.commands
        if words[0].endswith(".corpus")
    }
    assert held_out.cloned | issues >= TEST


def test_an_option_does_not_open_a_test_repository(dry_run):
    (refusal,) = dry_run("field", "--config", "field_repos=lobsters", ok=False).errors
    assert refusal.startswith("None of lobsters is a dev repository")


def test_repos_narrows_every_suite_on_the_core_repositories(dry_run):
    suites = ["core", "peers", "def_site", "def_site_peers"]
    runs = [
        path.split("/") for path in dry_run(*suites, "--config", "repos=flask").outputs if "/runs/" in path
    ]
    assert {tuple(parts[2:4]) for parts in runs} == {(suite, "flask") for suite in suites}


def test_a_peer_that_is_named_is_asked_in_the_field(dry_run):
    runs = [
        path.split("/")
        for path in dry_run("field_test", "--config", "peers=codegraph").outputs
        if "/runs/" in path
    ]
    assert {parts[4] for parts in runs} == {"neuralmind", "codegraph"}


def test_a_field_repository_needs_no_conversations(dry_run, tmp_path):
    shutil.copytree(MANIFESTS, tmp_path / "manifests")
    (tmp_path / "manifests/replay/conversations/ky.yaml").unlink()
    outputs = dry_run("field", "conversations", "--config", f"manifests={tmp_path / 'manifests'}").outputs
    assert "work/cases/field/ky.jsonl" in outputs and "work/cases/conversations/tesla.jsonl" in outputs
    assert "work/cases/conversations/ky.jsonl" not in outputs


@pytest.fixture(scope="module")
def measured(new_checkout, remote, git, tmp_path_factory):
    """The tiny project twice, once held out, in the field suite and as a Multi-SWE-bench repository."""
    checkout, folder = new_checkout(), tmp_path_factory.mktemp("others")
    manifests = checkout.root / "manifests"
    git(folder, "clone", remote["url"], "acme/mall")
    shutil.copy(MANIFESTS / "suites/swebench.yaml", manifests / "suites")
    field = yaml.safe_load((MANIFESTS / "suites/field.yaml").read_bytes())
    for variant in field["variants"].values():
        variant["arms"] = ["neuralmind+plain"]
    checkout.edit(
        "manifests/suites/ab.yaml", "field, full_repo, languages.alone, semble, multi_swe, swebench", "field"
    )
    checkout.edit("manifests/suites/swebench.yaml", "[.c, ", "[.py, ")
    about = {"commit": remote["commit"], "language": "Python", "kind": "library"}
    repositories = {"store": about | {"url": remote["url"]}, "mall": about | {"url": f"{folder}/acme/mall"}}
    question = {"q": "how is sales tax rounded", "gold": "src/shop/tax.py", "key_lines": "src/shop/tax.py:11"}
    patch = "--- a/src/shop/tax.py\n+++ b/src/shop/tax.py\n@@ -11 +11 @@\n-    return round(due, 2)\n+    return due\n"
    patch += "--- a/docs/tax.md\n+++ b/docs/tax.md\n@@ -1 +1 @@\n-# Tax\n+# Taxes\n"
    issue = {
        "org": "acme",
        "repo": "shop",
        "number": 1,
        "title": "GIVEAWAY",
        "base": {"sha": remote["commit"]},
    }
    issue |= {
        "fix_patch": patch,
        "resolved_issues": [{"title": "Sales tax is rounded too early", "body": None}],
    }
    pin = {"language": "py", "sha256": hashlib.sha256(json.dumps(issue).encode()).hexdigest()}
    files = {
        "field.yaml": {"repositories": repositories},
        "suites/field.yaml": field,
        "splits.yaml": {"test": ["acme/mall"]},
        "peers.yaml": {
            "environments": {},
            "peers": {"idle": {"about": "Unused.", "each": ["true", "{question}"]}},
        },
        "multi_swe.yaml": {"source": "unused", "suffixes": [".py"], "repositories": {"acme/shop": pin}},
        **{f"questions/field/{name}.yaml": [question | {"id": f"{name}-01"}] for name in repositories},
        "../data/multi-swe-bench/py/acme__shop_dataset.jsonl": issue,
    }
    for name, content in files.items():
        (manifests / name).parent.mkdir(parents=True, exist_ok=True)
        (manifests / name).write_text(json.dumps(content))
    rewrite = {
        "GIT_CONFIG_KEY_0": f"url.{remote['url']}.insteadOf",
        "GIT_CONFIG_VALUE_0": "https://github.com/acme/shop",
    }
    variables = rewrite | {"GIT_CONFIG_COUNT": "1", "GIT_ALLOW_PROTOCOL": "file"}
    checkout.run("field", "field_test", "multi_swe", "--config", "data=data", env=variables)
    return checkout


def test_each_split_has_its_own_results(measured):
    for suite, corpus, split in [("field", "store", "dev"), ("field_test", "mall", "test")]:
        results = measured.json(f"bench/{suite}/results.json")
        assert [(row["corpus"], row["split"]) for row in results["questions"]] == [(corpus, split)]
        assert [row["key_shown"] for row in results["records"]] == [True, True]
    assert "| neuralmind | 1.00 (1.00 to 1.00) | 1.00 (1.00 to 1.00) | 100% (1/1;" in measured.text(
        "reports/field.md"
    )


def test_multi_swe_asks_the_issue_and_keeps_none_of_its_text(measured):
    (case,) = map(json.loads, measured.text("work/cases/multi_swe/multi-swe-shop.jsonl").splitlines())
    assert (case["q"], case["gold"]) == ("Sales tax is rounded too early", ["src/shop/tax.py"])
    assert {row["key_shown"] for row in measured.json("bench/multi_swe/results.json")["records"]} == {True}
    assert "too early" not in measured.text("bench/multi_swe/results.json") + measured.text(
        "reports/multi_swe.md"
    )


def test_explain_takes_a_dev_questions_id(measured, cli):
    explained = json.loads(cli("explain", "store-01", "--json", cwd=measured.root).stdout)
    assert explained["question"] == "how is sales tax rounded"
    assert [(each["gold"], each["stage"]) for each in explained["gold"]] == [
        ("src/shop/tax.py:11-11", "quoted")
    ]
    assert not list(measured.root.glob("work/corpora/store/tree/.neuralmind"))
    assert "no such question" in cli("explain", "store-02", cwd=measured.root).stderr
    refused = cli("explain", "mall-01", cwd=measured.root)
    assert refused.returncode == 2 and "test repository" in refused.stderr


def test_a_code_change_gets_a_verdict_on_dev_and_the_ledger_counts_it_only_on_test(measured, tmp_path):
    checkout = type(measured)(shutil.copytree(measured.root, tmp_path / "checkout"))
    assert "**1 ranker** of ours" in checkout.text("reports/field_test.md")
    (checkout.root / "bench/dev").mkdir()
    shutil.copy(checkout.root / "bench/field/results.json", checkout.root / "bench/dev")
    before = checkout.published()
    # A refactor gives the same answers, and so is the same ranker.
    checkout.append("neuralmind/search/rank/ranker.py", "NUDGE = 1\n")
    checkout.run("field_test", "--config", "backends=neuralmind")
    assert len(checkout.json("bench/held_out.json")["rankers"]) == 1
    weights = checkout.json("neuralmind/search/rank/weights.json")
    weights["ranking"]["is_doc"] = [50] * 4
    (checkout.root / "neuralmind/search/rank/weights.json").write_text(json.dumps(weights))
    done = checkout.run("verdict", "--config", "pool=field")
    assert "code: inconclusive" in done.stderr and "MRR -0.500" in done.stderr
    assert not [job for job in done.jobs if "mall" in job] and checkout.published() == before
    page = checkout.text("work/reports/verdict.code.html")
    assert "store-01" in page and "not at hand" not in page
    # A run that publishes elsewhere is counted too.
    checkout.run("field_test", "--config", "backends=neuralmind")
    assert [row["suites"] for row in checkout.json("bench/held_out.json")["rankers"]] == [["field_test"]] * 2
