"""Every judged arm, through the real pipeline, against a real llama-server in both wire formats."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from urllib.request import ProxyHandler, build_opener

import pytest
import yaml

from neuralmind.benchmark.config.validation import read_entries
from neuralmind.benchmark.paid.scenarios.design import read_design
from neuralmind.resources import project_dir
from tests.benchmark.conftest import QUESTIONS, SHOP, write_all
from tests.benchmark.paid.samples import longmemeval_sample
from tests.proofs.toy_model import CONTEXT, write_model

KEY = "dummy-key-for-the-proof"
# It passes for an answer, and for each kind of verdict.
SENTENCE = '{"sufficient":true,"answer":"yes","quotes":[],"score":2,"grounded":false,"met":true}'
FORMATS = {"anthropic": "", "openai": "/v1"}


@pytest.fixture(scope="module")
def server(need, tmp_path_factory):
    program = need("llama-server", "Install llama.cpp, for example from conda-forge.")
    home = tmp_path_factory.mktemp("llama")
    write_model(home / "toy.gguf", SENTENCE)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} --api-key {KEY} --ctx-size {CONTEXT} --parallel 1 --threads 1"
    command = [program, "--model", home / "toy.gguf", "--offline", *options.split()]
    with (
        (home / "log").open("wb") as log,
        subprocess.Popen(command, stdout=log, stderr=log, env={"HOME": str(home)}) as process,
    ):
        try:
            url = f"http://127.0.0.1:{port}"
            while not is_up(url):
                assert process.poll() is None, (home / "log").read_text()[-3000:]
                time.sleep(0.2)
            yield url
        finally:
            process.kill()


def is_up(url):
    with suppress(OSError), build_opener(ProxyHandler({})).open(f"{url}/health", timeout=5):
        return True
    return False


@pytest.fixture(params=FORMATS)
def run(request, server, folder, snakemake, succeed):
    """Run a paid suite from an empty cache, with these models all served by the toy. Gives its results."""

    def go(suite, names, structured=False, **options):
        entry = {
            "format": request.param,
            "id": "toy",
            "url": server + FORMATS[request.param],
            "key": "DUMMY_KEY",
        }
        entry |= {"context": CONTEXT, "price": {"input": 0, "output": 0}, "temperature": True, "timeout": 900}
        models = {name: entry | {"id": name, "family": name, "structured": structured} for name in names}
        (folder / "toys.yaml").write_text(json.dumps(models))
        shutil.rmtree(folder / "work/calls", ignore_errors=True)
        command = snakemake(suite, models=folder / "toys.yaml", workers=1, **options)
        succeed(command, env=os.environ | {"DUMMY_KEY": KEY})
        assert not (folder / "bench" / suite).exists(), "a toy's run must never be published as a finding"
        results = json.loads((folder / "work/local/bench" / suite / "results.json").read_text())
        assert all(row["input_tokens"] > 0 and row["output_tokens"] > 0 for row in results["calls"])
        return results

    return go


@pytest.fixture(scope="module")
def own(folder):
    """A tiny repository, since a real one sent whole would keep even a toy busy for minutes."""
    shop = write_all(folder / "shop", SHOP | {".neuralmind.eval.yaml": yaml.safe_dump(QUESTIONS)})
    return {"repo": shop, "answerer": "reader", "grader": "marker"}


def test_every_judged_arm_is_answered_and_graded(run, own, folder):
    (folder / "longmemeval.json").write_text(json.dumps(longmemeval_sample()))
    options = {"parts": "answerability,locomo,longmemeval", "longmemeval": folder / "longmemeval.json"}
    results = run("judged", ["reader", "marker"], per_category=2, **own, **options)
    backends = list(read_entries(project_dir() / "manifests/backends.yaml"))
    memory = ["neuralmind", "bm25", "vectors", "oracle", "no-memory"]
    found = [[(arm["arm"], arm["correct"]["k"]) for arm in part["arms"]] for part in results["parts"]]
    expected = [([*backends, "no-context"], 4), (memory, 10), (memory, 5)]
    assert found == [[(arm, n) for arm in arms] for arms, n in expected]
    assert {row["reply"]["text"] for row in results["transcripts"]} == {SENTENCE}
    # The official prompts, LoCoMo's questions and the recalled turns appear only by hash.
    assert not [word for word in ("I will give you", "Biscuit") if word in json.dumps(results)]
    page = (folder / "work/local/reports/judged.md").read_text()
    assert "The judge is marker." in page and "not the official one" in page


def test_replies_held_to_a_schema_are_read(run, own):
    results = run("judged", ["reader", "marker"], structured=True, per_repo=1, backends="bm25", **own)
    assert {(row["answer"], row["judge"]) for row in results["records"] if row["answerable"]} == {
        ("ok", "ok")
    }


@pytest.mark.parametrize(
    "narrowed", [{"scenario": "conventions"}, {"arms": "queried"}], ids=["arms", "scenarios"]
)
def test_every_arm_and_every_scenario_is_run_and_judged(run, narrowed):
    design = read_design(project_dir() / "manifests")
    names = [design["agent"], *design["judges"]]
    results = run("scenarios", names, runs=1, **narrowed)
    scenarios = [narrowed["scenario"]] if "scenario" in narrowed else design["scenarios"]
    arms = [narrowed["arms"]] if "arms" in narrowed else design["arms"]
    found = [(row["scenario"], row["arm"], row["outcome"], row["passed"]) for row in results["records"]]
    assert found == [(scenario, arm, "ok", True) for scenario in scenarios for arm in arms]
    assert {row["model"] for row in results["calls"]} == set(names)
