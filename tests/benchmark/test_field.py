"""The field suite's questions, the splits, and what each target may ask."""

import hashlib
import json
import shutil
from collections import Counter

import pytest
import yaml

from neuralmind.benchmark.config.options import Options
from neuralmind.benchmark.dag.plan import Plan
from neuralmind.benchmark.dag.registry import declare, entries
from neuralmind.benchmark.datasets.questions import Question, read_questions
from neuralmind.benchmark.suites.conversations.plan import cases as conversation_cases
from neuralmind.benchmark.suites.field.agreement import agreement
from neuralmind.benchmark.suites.field.plan import cases as field_cases
from neuralmind.benchmark.suites.pool.plan import verdict
from neuralmind.benchmark.training.plan import tuning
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
    found = {
        name: (rate["k"], rate["n"])
        for name, rate in agreement(first, again).items()
        if isinstance(rate, dict)
    }
    assert found == {"answerable": (1, 2), "same_files": (0, 1), "a_file": (1, 1)} | {
        "same_key_lines": (0, 1),
        "a_key_line": (0, 1),
        "near_key_lines": (1, 1),
    }
    with pytest.raises(InputError, match="no such question"):
        agreement(first, [Question("a", "reworded", ())])


def test_only_the_targets_that_name_them_ask_the_test_repositories():
    plan = Plan(project_dir(), Options(configs="lexical"))
    held_out = [
        name
        for name, entry in entries(plan).items()
        if name.endswith("_test") and entry.targets == ["held_out"]
    ]

    def pinned():
        return {pin.get("url", "").lower() for pin in plan.pins.values()}

    for name in entries(plan).keys() - {*held_out, "longmemeval"}:
        assert not declare(plan, name).held_out
    verdict(plan)
    tuning(plan)
    assert not pinned() & TEST
    assert all(declare(plan, name).held_out for name in held_out) and pinned() >= TEST


def test_an_option_does_not_open_a_test_repository():
    with pytest.raises(InputError, match="None of lobsters is a dev repository"):
        declare(Plan(project_dir(), Options(field_repos="lobsters")), "field")


@pytest.mark.parametrize("suite", ["core", "peers", "def_site", "def_site_peers"])
def test_repos_narrows_every_suite_on_the_core_repositories(suite):
    plan = Plan(project_dir(), Options(repos="flask"))
    declare(plan, suite)
    asked = " ".join(output for output in plan.jobs if output.startswith("work/runs/"))
    assert "flask" in asked and "click" not in asked


def test_a_field_repository_needs_no_conversations(tmp_path):
    shutil.copytree(MANIFESTS, tmp_path / "manifests")
    (tmp_path / "manifests/replay/conversations/ky.yaml").unlink()
    plan = Plan(project_dir(), Options(manifests=tmp_path / "manifests"))
    assert field_cases(plan, "dev").keys() - conversation_cases(plan, "dev").keys() == {"ky"}


@pytest.fixture(scope="module")
def measured(new_checkout, remote, git, tmp_path_factory):
    """The tiny project twice, once held out, in the field suite and as a Multi-SWE-bench repository."""
    checkout, folder = new_checkout(), tmp_path_factory.mktemp("others")
    manifests = checkout.root / "manifests"
    git(folder, "clone", remote["url"], "acme/mall")
    for name in ("field", "field_test", "dev", "multi_swe"):
        shutil.copy(MANIFESTS / f"suites/{name}.yaml", manifests / "suites")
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
        "field.yaml": {
            "arms": ["neuralmind+plain"],
            "encoders": {"repositories": [], "arms": []},
            "repositories": repositories,
        },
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
    checkout.edit("neuralmind/search/weights.py", '"is_doc": (', '"is_doc": (50, 50, 50, 50),  # (')
    done = checkout.run("verdict", "--config", "pool=field")
    assert "code: inconclusive" in done.stderr and "MRR -0.500" in done.stderr
    assert not [job for job in done.jobs if "mall" in job] and checkout.published() == before
    page = checkout.text("work/reports/verdict.code.html")
    assert "store-01" in page and "not at hand" not in page
    # A run that publishes elsewhere is counted too.
    checkout.run("field_test", "--config", "backends=neuralmind")
    assert [row["suites"] for row in checkout.json("bench/held_out.json")["rankers"]] == [["field_test"]] * 2
