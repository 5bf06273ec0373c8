"""A suite from a manifest alone, with a peer: what goes stale, and what `refresh` asks again."""

import re
import shutil
import sys

import pytest
import yaml

from neuralmind.benchmark.config.suites import read_suites
from neuralmind.errors import InputError
from neuralmind.resources import project_dir

PEER = """import json, sys
for line in sys.stdin:
    print(json.dumps({"text": "", "hits": ["tax.py", "cart.py"]}), flush=True)
"""
# Three gold files make a recall that six digits can't hold.
QUESTIONS = """
- {id: z, q: tax on a parcel, gold: [tax.py, cart.py, post/shipping.py]}
- {id: y, q: put an item in the cart, gold: cart.py, symbols: Cart.add}
- {id: x, q: cost to ship a parcel, gold: post/shipping.py}
"""
RESULTS = "bench/mine/results.json"


@pytest.fixture(scope="module")
def measured(new_checkout, tmp_path_factory):
    checkout = new_checkout()
    checkout.script = tmp_path_factory.mktemp("peer") / "peer.py"
    checkout.script.write_text(PEER)
    suite = {"title": "Mine", "about": "A try.", "targets": ["extended"], "questions": {"shop": "mine.yaml"}}
    peer = {"about": "A toy.", "lines": ["sh", "-c", f"exec '{sys.executable}' {checkout.script}"]}
    checkout.append("manifests/suites/mine.yaml", yaml.safe_dump(suite | {"arms": ["toy"]}))
    checkout.append("manifests/peers.yaml", yaml.safe_dump({"peers": {"toy": peer}}))
    checkout.append("manifests/mine.yaml", QUESTIONS)
    checkout.run("mine")
    return checkout


@pytest.fixture
def clone(measured, tmp_path):
    """As a fresh clone has it: the committed results, and no work/."""
    measured.script.write_text(PEER)
    ignored = shutil.ignore_patterns("work", ".snakemake")
    return type(measured)(shutil.copytree(measured.root, tmp_path / "clone", ignore=ignored))


def asked(jobs):
    return {job for job in jobs if job.startswith(("retrieve/", "index/"))}


def figures(checkout):
    return {key: value for key, value in checkout.json(RESULTS).items() if "hash" not in key}


def test_a_manifest_and_questions_make_a_suite_with_a_page(measured):
    page = measured.text("reports/mine.md")
    assert "Figures are for all questions about shop." in page
    assert re.search(r"\| toy \| .* \| – \| 33% \(1/3;", page)


def test_nothing_is_stale_in_a_clone_or_after_a_remark(clone):
    clone.append("manifests/mine.yaml", "# a remark\n")
    assert clone.plan("refresh") == {"render", "refresh"}


def test_a_changed_weight_asks_only_our_arm_and_keeps_the_peers_records(clone, measured):
    clone.append("neuralmind/search/rank/weights.py", "NUDGE = 1\n")
    clone.run("pages")
    assert "That affects neuralmind. The other arms' records stand." in clone.text("reports/mine.md")
    jobs = clone.run("refresh").jobs
    assert {job for job in jobs if job.startswith("retrieve/")} == {"retrieve/mine.shop.neuralmind.baseline"}
    assert figures(clone) == figures(measured) and "Stale" not in clone.text("reports/mine.md")
    old, new = (each.json(RESULTS)["arm_hashes"] for each in (measured, clone))
    assert old["toy"] == new["toy"] and old["neuralmind"] != new["neuralmind"]


def test_an_edited_script_has_just_that_peer_asked_again(clone, measured):
    measured.script.write_text(PEER.replace('"tax.py", "cart.py"', '"post/shipping.py"'))
    assert asked(measured.plan("mine")) == {"retrieve/mine.shop.toy.baseline"}
    assert asked(clone.run("refresh").jobs) == {"retrieve/mine.shop.toy.baseline"}
    assert re.search(r"\| toy \| .* \| – \| 67% \(2/3;", clone.text("reports/mine.md"))


def test_refresh_refuses_an_option_that_changes_what_is_measured(clone):
    (refusal,) = clone.run("refresh", "--config", f"out={clone.root.parent}", ok=False).errors
    assert refusal == "refresh replaces committed results, so it can't take the option out."


def test_the_docs_suite_with_its_own_measures_runs_on_its_own_corpus(new_checkout, remote):
    checkout, page = new_checkout(), (project_dir() / "docs/extending.md").read_text(encoding="utf-8")
    manifest, module, rules, template = re.findall(
        r"```\w+\n(.*?)```", page.partition("### A suite with")[2], re.S
    )[:4]
    head = yaml.safe_dump({"title": "Brevity", "about": "A try.", "corpora": {"mall": remote}})
    checkout.append(
        "manifests/suites/brevity.yaml", head + manifest.replace("shop", "mall").replace("bm25", "ripgrep")
    )
    checkout.append("neuralmind/benchmark/suites/brevity.py", module)
    checkout.append("workflow/rules/brevity.smk", rules)
    checkout.append("workflow/templates/brevity.md.j2", template)
    checkout.append("manifests/questions/mine.yaml", QUESTIONS)
    checkout.run("brevity")
    assert "| neuralmind | 100% (3/3;" in checkout.text("reports/brevity.md")
    checkout.edit("workflow/templates/brevity.md.j2", "results.summaries", "results.summary.rows")
    assert "brevity.md.j2:1: " in checkout.run("pages", ok=False).errors[0]


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("targets: [extnded]", 'unknown target "extnded". Did you mean "extended"'),
        ("dataset: core", "give just one of"),
        ("parts: {more: {}}", "`parts` need `rules`"),
        ("only: dev", "`only` applies only with `dataset: core`"),
        ("depth: 0", "depth.*above zero"),
        ("variants: {a: {}, b: {}}, results: r.json", "r.json belongs to the suite a"),
        ("pages: {reports/README.md: questions.md.j2}", "belongs to the index of reports"),
        ("rule: mine.smk", 'Did you mean "rules"'),
        (
            "plots: {a.svg: 'neuralmind.benchmark.report.plots:shown_vs_tokens'}",
            'Did you mean "shown_against_tokens"',
        ),
    ],
)
def test_a_slip_in_a_suites_manifest_is_named(tmp_path, more, message):
    (tmp_path / "mine.yaml").write_text(f"{{title: a, about: b, questions: {{shop: q.yaml}}, {more}}}")
    with pytest.raises(InputError, match=f"mine.yaml: .*{message}"):
        read_suites(tmp_path)


def test_a_suite_asks_held_out_repositories_only_if_it_says_so(tmp_path):
    (tmp_path / "mine.yml").write_text("{title: a, about: b, dataset: field}")
    with pytest.raises(InputError, match="`split: dev` or `split: test`"):
        read_suites(tmp_path)
