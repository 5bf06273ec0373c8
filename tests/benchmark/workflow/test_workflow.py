"""The real workflow, on a tiny local repository."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
import zipfile

import pytest

PAGES = {"render", "ab_report/ab", "all"}


@pytest.fixture(scope="module")
def finished(new_checkout):
    checkout = new_checkout()
    checkout.run()
    return checkout


@pytest.fixture
def checkout(finished, tmp_path):
    return type(finished)(shutil.copytree(finished.root, tmp_path / "checkout"))


def test_the_default_target_publishes_results_and_every_page(finished):
    results = finished.json("bench/results.json")
    ranks = {row["id"]: row["rank"] for row in results["records"] if row["arm"] == "neuralmind"}
    assert ranks == {"a": 1, "b": 1, "c": 1, "d": 1, "e": None}
    assert "MRR is 1.00 (1.00 to 1.00)" in finished.text("reports/README.md")
    assert "| per_file | inconclusive |" in finished.text("reports/ab.md")
    assert "| doc_handoff | not applicable |" in finished.text("reports/ab.md")
    assert "**Not run.** To run it: `snakemake --cores 1 def_site`" in finished.text("reports/def_site.md")
    assert "| Config | p50 | p95 |" in finished.text("work/reports/ab.md")
    assert "p50" not in finished.text("reports/ab.md")


def test_two_cores_and_wheels_give_the_bytes_of_one_core_and_git(finished, new_checkout, wheelhouse):
    other = new_checkout()
    done = other.run("--cores", "2", sources="wheel", env=wheelhouse | {"NEURALMIND_L3_PER_FILE": "1"})
    assert "corpus shop: from wheel" in done.stderr
    assert other.published() == finished.published()


def test_touching_and_commenting_run_nothing_and_edited_files_are_repaired(checkout, finished):
    for folder in ("neuralmind", "manifests", "workflow"):
        for file in (checkout.root / folder).rglob("*"):
            os.utime(file)
    checkout.append("neuralmind/search/rank/ranker.py", "# a remark\n")
    checkout.append("manifests/backends.yaml", "# a remark\n")
    checkout.append("reports/retrieval.md", "We win everything.\n")
    checkout.edit("bench/results.json", '"rank": 1', '"rank": 7')
    (checkout.root / "README.md").unlink()
    assert checkout.run().jobs == {"all"}
    assert checkout.published() == finished.published()


def test_a_ranker_edit_runs_only_our_backend_and_what_follows(checkout):
    checkout.append("neuralmind/search/rank/ranker.py", "NUDGE = 1\n")
    # Snakemake's own records are not what notices it.
    shutil.rmtree(checkout.root / ".snakemake")
    arms = ["core.{}neuralmind.baseline", "ab.{}neuralmind.baseline", "ab.{}neuralmind.per_file"]
    arms += ["core.{}neuralmind+plain.baseline"]
    assert checkout.plan() == {
        *(f"retrieve/{arm.format('shop.')}" for arm in arms),
        *(f"score/{arm.format('')}" for arm in arms),
        *["again/ab.shop", "statistics/core", "statistics/ab", *PAGES],
    }


def test_a_template_edit_runs_only_the_pages(checkout):
    checkout.append("workflow/templates/core.md.j2", "A new last line.\n")
    assert checkout.plan() == PAGES


def test_a_new_backend_runs_only_itself_and_what_follows(checkout):
    checkout.append(
        "manifests/backends.yaml", "all: {about: x, module: neuralmind.benchmark.backends.full_file}\n"
    )
    expected = {
        "retrieve/core.shop.all.baseline",
        "score/core.all.baseline",
        "statistics/core",
        "render",
        "all",
    }
    assert checkout.plan() == expected


def test_a_new_config_shares_the_index_unless_it_changes_a_build_setting(checkout):
    checkout.append(
        "manifests/configs.yaml", "q: {settings: {hub_dampen: true}}\nb: {settings: {window_lines: 9}}\n"
    )
    jobs = checkout.plan("ab", "--config", "configs=baseline,per_file,q")
    assert {job for job in jobs if job.startswith(("retrieve", "index"))} == {"retrieve/ab.shop.neuralmind.q"}
    assert "again/ab.shop" in jobs
    assert len([job for job in checkout.plan("ab") if job.startswith("index/")]) == 1


def test_a_second_run_is_refused_and_the_plain_command_recovers_after_a_kill(checkout, finished):
    backend = "neuralmind/benchmark/backends/ripgrep.py"
    checkout.append(
        backend, "import os, time\nif 'STALL' in os.environ: open('stalled', 'w'); time.sleep(100)\n"
    )
    environment = os.environ | {"STALL": "1"}
    first = subprocess.Popen(
        checkout.command(),
        cwd=checkout.root,
        env=environment,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        while not (checkout.root / "stalled").exists():
            assert first.poll() is None
            time.sleep(0.05)
        (refusal,) = checkout.run(ok=False).errors
        assert refusal.startswith("Another run is using")
    finally:
        os.killpg(first.pid, signal.SIGKILL)
        first.wait()
    assert "retrieve/core.shop.ripgrep.baseline" in checkout.run().jobs
    assert checkout.json("bench/results.json")["records"] == finished.json("bench/results.json")["records"]


def test_bad_gold_stops_with_one_message_and_leaves_the_committed_files_whole(checkout, finished):
    checkout.edit("manifests/questions/shop.yaml", "- tax.py\n", "- taxx.py\n")
    assert checkout.run(ok=False).errors == [
        'manifests/questions/shop.yaml:1: gold file "taxx.py" does not exist. Did you mean "tax.py"?'
    ]
    assert checkout.published() == finished.published()


def test_an_unknown_option_stops_with_one_message(checkout):
    done = checkout.run("--config", "confgs=per_file", ok=False)
    assert done.errors == ['--config: unknown option "confgs". Did you mean "configs"?']
    assert done.returncode == 2
    assert "Traceback" not in done.stderr


def test_an_outside_suite_goes_stale_when_its_code_changes(checkout, remote, tmp_path):
    from neuralmind.models.download import sha256

    query = {
        "id": "t",
        "question": "an outsider's tax words",
        "gold_files": ["tax.py"],
        "oracle_symbol": "def tax_due",
    }
    repo = {
        "name": "shop",
        "url": remote["url"],
        "commit": remote["commit"],
        "subdir": "src/shop",
        "queries": [query],
    }
    (tmp_path / "theirs.json").write_text(json.dumps({"repos": [repo]}))
    pin = {"name": "theirs.json", "url": "file:///nowhere", "sha256": sha256(tmp_path / "theirs.json")}
    (checkout.root / "manifests/def_site.yaml").write_text(json.dumps(pin))
    checkout.edit("manifests/suites/def_site.yaml", "full-file: [51, 242], ", "")
    checkout.run("def_site", "--config", f"data={tmp_path}")
    assert "| All gold files found | 40/40 | 100% (1/1;" in checkout.text("reports/def_site.md")
    assert not any(
        b"outsider" in content or b"**stale**" in content for content in checkout.published().values()
    )

    results = checkout.text("bench/def_site/results.json")
    checkout.append("neuralmind/search/rank/ranker.py", "NUDGE = 1\n")
    checkout.run("pages")
    assert "**Stale.**" in checkout.text("reports/def_site.md")
    assert "(**stale**: run `snakemake --cores 1 refresh --config suites=def_site`)" in checkout.text(
        "reports/README.md"
    )
    assert checkout.text("bench/def_site/results.json") == results


def test_a_private_repository_is_reported_in_aggregate_only(checkout, finished, tmp_path):
    secret = tmp_path / "zebracorp"
    secret.mkdir()
    (secret / "quokka.py").write_text("def wombat_ledger():\n    return 'numbat'\n")
    question = (
        "- {id: dingo, kind: bilby, q: where is the wombat ledger, gold: quokka.py, symbols: wombat_ledger}"
    )
    (secret / ".neuralmind.eval.yaml").write_text(question)
    done = checkout.run("--config", f"private={secret}")

    results = checkout.json("work/local/bench/results.json")
    (row,) = [
        r
        for r in results["summaries"]
        if (r["corpus"], r["split"], r["arm"]) == ("private", "*", "neuralmind")
    ]
    assert (row["n"], row["hit@1"]["k"], row["shown"]["k"]) == (1, 1, 1)
    assert checkout.json("work/local/bench/ab/results.json")["configs"][0]["verdict"]["n"] == 3
    folders = [checkout.root / "work" / name for name in ("local", "site", "reports", "logs", "results")]
    outputs = [file.read_text() for folder in folders for file in folder.rglob("*") if file.is_file()]
    for word in ("zebracorp", "quokka", "wombat", "numbat", "dingo", "bilby"):
        assert not any(word in text for text in [*outputs, done.stdout, done.stderr]), word
    assert checkout.published() == finished.published()
    assert sorted(os.listdir(secret)) == [".neuralmind.eval.yaml", "quokka.py"]


def test_full_repo_takes_the_whole_checkout_and_judges_the_configs_about_docs(checkout):
    jobs = checkout.plan("--config", "full_repo=true")
    assert {"clone/shop-full", "retrieve/ab_full_repo.shop-full.neuralmind.doc_handoff"} <= jobs
    assert "statistics/full_repo" in jobs
    assert not any("retrieve/core" in job for job in jobs)


@pytest.mark.parametrize("flag", ["--dag", "--rulegraph", "--dry-run"])
def test_looking_at_the_dag_needs_no_cores(checkout, flag):
    checkout.append("workflow/templates/core.md.j2", "A new last line.\n")
    done = subprocess.run(
        [sys.executable, "-m", "snakemake", flag], cwd=checkout.root, capture_output=True, text=True
    )
    assert done.returncode == 0 and "render" in done.stdout + done.stderr


def test_lint_finds_only_what_the_docs_explain(finished):
    done = subprocess.run(
        [sys.executable, "-m", "snakemake", "--lint"], cwd=finished.root, capture_output=True, text=True
    )
    found = set(re.findall(r"^ +\* (.*):$", done.stdout + done.stderr, re.M))
    assert found == {
        "Specify a conda environment or container for each rule.",
        "Mixed rules and functions in same snakefile.",
    }


def test_a_repository_without_test_questions_gets_a_table_and_is_not_counted(checkout, remote):
    checkout.append("manifests/corpora.yaml", f"mall: {json.dumps(remote)}\n")
    checkout.append("manifests/questions/mall.yaml", "- {q: how is sales tax rounded, gold: tax.py}\n")
    checkout.run("core")
    page = checkout.text("reports/retrieval.md")
    assert "questions of 1 repository:" in page
    assert "| – | 100% (1/1;" in page.partition("None of the questions about mall")[2]


def test_a_jobs_cpu_counts_its_childrens_and_their_orphans(tmp_path):
    (tmp_path / "busy.py").write_text(
        "import os, subprocess, sys, time\n"
        "def run():\n"
        "    subprocess.run(['sh', '-c', f'{sys.executable} busy.py &'], stdout=subprocess.PIPE)\n"
        "    time.sleep(0.5)\n"
        "while __name__ == '__main__' and time.process_time() < 1: pass\n"
    )
    start = "import neuralmind.benchmark.cli as cli, neuralmind.benchmark as package; package.__path__.append('.')"
    subprocess.run(
        [sys.executable, "-c", f"{start}; cli.main(['busy', 'run', '--log', 'log'])"],
        cwd=tmp_path,
        check=True,
    )
    assert float(re.search(r"([\d.]+) s of CPU", (tmp_path / "log").read_text())[1]) >= 1


def test_snakemakes_report_holds_the_pages_and_plots(checkout):
    subprocess.run([sys.executable, "-m", "snakemake", "--report", "r.zip"], cwd=checkout.root, check=True)
    with zipfile.ZipFile(checkout.root / "r.zip") as report:
        assert {"retrieval.md", "key-lines.svg"} <= {name.rpartition("/")[2] for name in report.namelist()}


def test_a_changed_weight_marks_the_default_suites_stale_and_an_unrelated_edit_marks_nothing(
    checkout, finished
):
    checkout.append("neuralmind/navigate/grep.py", "X = 1\n")
    checkout.append("neuralmind/cli/find.py", "X = 1\n")
    assert checkout.run().jobs == {"all"} and checkout.published() == finished.published()
    weights = checkout.json("neuralmind/search/rank/weights.json")
    weights["ranking"]["is_doc"][2] += 0.01
    (checkout.root / "neuralmind/search/rank/weights.json").write_text(json.dumps(weights))
    checkout.run("pages")
    assert "That affects neuralmind, neuralmind+plain." in checkout.text("reports/retrieval.md")
    assert "**Stale.**" in checkout.text("reports/ab.md") and "current" not in checkout.text(
        "reports/README.md"
    )


@pytest.mark.parametrize("file", ["reports/retrieval.md", "bench/results.json"])
def test_a_published_file_is_a_target(checkout, finished, file):
    (checkout.root / file).unlink()
    checkout.run(file)
    assert checkout.published() == finished.published()


def test_the_csv_has_every_measure_of_a_record(checkout):
    checkout.run("export")
    columns = set(re.findall(r"\w+", checkout.text("work/export/results.csv").partition("\n")[0]))
    measured = {key for row in checkout.json("bench/results.json")["records"] for key in row}
    assert {key for key in measured - columns if not key.endswith("_at")} == {"window"}


def test_a_peer_that_is_plain_grep_answers_with_nothing_and_has_no_symbol_measure(checkout):
    peer = {"about": "grep.", "each": ["grep", "-rl", "--", "{question}", "."], "pattern": r"^\./(.*)"}
    checkout.append("manifests/peers.yaml", json.dumps({"peers": {"mygrep": peer}}))
    checkout.run("core", "--config", "peers=mygrep")
    page = checkout.text("work/local/reports/retrieval.md")
    assert "| mygrep | not measured |" in page and "No arm crashed or timed out." in page
