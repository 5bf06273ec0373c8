"""neuralmind eval, compare and benchmark."""

import json
import os
import re
from pathlib import Path

import pytest

from neuralmind.cli.main import main
from neuralmind.engine import NeuralMind


@pytest.fixture
def run(capsys):
    def call(*arguments):
        status = main(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return call


@pytest.fixture
def saved(tmp_path):
    def save(name, results, encoding="utf-8"):
        (tmp_path / name).write_text(json.dumps(results), encoding=encoding)
        return tmp_path / name

    return save


def evaluation(ranks, tokens=500):
    return {
        "results": [{"q": f"question {n}", "rank": rank, "tokens": tokens} for n, rank in enumerate(ranks)]
    }


def test_eval_scores_each_question_and_records_commit_and_config(shop, run, git):
    git(shop, "init")
    git(shop, "add", ".")
    git(shop, "commit", "-m", "Start")
    results = json.loads(run("eval", shop, "--json", "--config", "lexical")[1])["results"]
    assert [row["rank"] for row in results] == [1, 1, 1, 1, None]
    assert results[0]["q"] == "how is sales tax rounded"
    assert "hit@1           100% (2/2; 34–100)" in run("eval", shop, "--no-history", "--split", "dev")[1]
    (row,) = json.loads(run("eval", shop, "--report", "--json")[1])["runs"]
    assert (row["commit"], row["dirty"], row["config"]) == (git(shop, "rev-parse", "HEAD"), False, "lexical")
    assert row["commit"][:8] in run("eval", shop, "--report")[1]
    assert git(shop, "status", "--porcelain") == ""


def test_eval_counts_the_tokens_that_query_returns(shop, run):
    (first, *_) = json.loads(run("eval", shop, "--json", "--budget", 90)[1])["results"]
    assert first["tokens"] == NeuralMind(shop).query(first["q"], budget=90).tokens


def test_a_question_file_in_the_repository_is_never_a_hit(shop, run):
    (shop / "mine.yaml").write_text("- {q: how is sales tax rounded, gold: tax.py}")
    (result,) = json.loads(run("eval", shop, "--questions", shop / "mine.yaml", "--json")[1])["results"]
    assert result["rank"] == 1
    assert "mine.yaml" not in result["files"]


@pytest.mark.parametrize("command", ["eval", "benchmark"])
def test_bad_gold_stops_a_command_before_anything_is_indexed(shop, run, command):
    (shop / ".neuralmind.eval.yaml").write_text("- {q: a, gold: tax.py}\n- {q: b, gold: kart.py}")
    status, out, errors = run(command, shop)
    assert (status, out) == (2, "")
    assert '.neuralmind.eval.yaml:2: gold file "kart.py" does not exist. Did you mean "cart.py"?' in errors
    assert not (shop / ".neuralmind").exists()


def test_history_survives_a_torn_row_and_refuses_a_newer_one(shop, run):
    (shop / ".neuralmind").mkdir()
    (log := shop / ".neuralmind/eval-history.jsonl").write_text('{"version": 1, "ti')
    assert "eval-history.jsonl:1: damaged" in run("eval", shop, "--config", "lexical")[2]
    assert len(json.loads(run("eval", shop, "--report", "--json")[1])["runs"]) == 1
    log.write_text('{"version": 2}\n')
    assert run("eval", shop)[0] == 2
    assert log.read_text() == '{"version": 2}\n'


def test_a_broken_ranker_fails_the_gate(shop, run, tmp_path, monkeypatch):
    (old := tmp_path / "old.json").write_text(run("eval", shop, "--json")[1])
    assert run("compare", old, old, "--check")[0] == 0
    from neuralmind.search import pipeline

    read = pipeline.parse_question
    monkeypatch.setattr(pipeline, "parse_question", lambda question: read("a customer's cart"))
    (new := tmp_path / "new.json").write_text(run("eval", shop, "--json")[1])
    status, out, errors = run("compare", old, new, "--check")
    assert status == 1
    assert "Drift gate: **fails**" in out
    assert "pooled MRR" in errors
    assert run("compare", old, new)[0] == 0


def test_compare_pairs_by_question_and_names_those_on_one_side(run, saved):
    old, new = evaluation([None] * 21 + [1] * 10), evaluation([5] * 21 + [6] + [1] * 8)
    new["results"] = [{"q": "brand new", "rank": 1, "tokens": 1}, *reversed(new["results"])]
    files = saved("old", old), saved("new", new, "utf-16")
    result = json.loads(run("compare", *files, "--json")[1])
    assert (result["wins"], result["losses"], result["keep"]) == (21, 1, True)
    assert result["p"] == pytest.approx(1.097e-5, rel=1e-3)
    assert (result["only_old"], result["only_new"]) == (["question 30"], ["brand new"])
    page = run("compare", *files)[1]
    assert all(text in page for text in ["**keep**", "- question 30", "- brand new", "- Lost: question 21"])


@pytest.mark.parametrize(
    ("change", "failure"),
    [
        ({}, None),
        ({"missed": 5, "tokens": 550}, None),
        ({"missed": 6}, "a: recall moves"),
        ({"tokens": 551}, "a: tokens move"),
        ({"tokens": 449}, "a: tokens move"),
        ({"missed": 1, "rival_missed": 0}, "a: recall less embedding-rag's"),
        ({"rank": 2}, "pooled MRR less embedding-rag's"),
        ({"corpora": "b"}, "a: questions are left"),
    ],
)
def test_each_clause_of_the_drift_gate(run, saved, record, change, failure):
    def results(missed=0, rival_missed=10, rank=1, tokens=500, corpora="ab"):
        rows = []
        for corpus, n in [(corpus, n) for corpus in corpora for n in range(100)]:
            ours = record(n, None if n < missed else rank, tokens=tokens) if corpus == "a" else record(n, 1)
            rival = record(n, None if n < rival_missed and corpus == "a" or n < 10 and corpus == "b" else 1)
            rows += [
                ours | {"arm": "neuralmind", "corpus": corpus},
                rival | {"arm": "embedding-rag", "corpus": corpus},
            ]
        questions = [{"corpus": row["corpus"], "id": row["id"]} for row in rows]
        return {"schema": "retrieval", "version": 1, "questions": questions, "records": rows}

    old = results(rival_missed=change.get("rival_missed", 10))
    status, out, _ = run("compare", saved("old", old), saved("new", results(**change)), "--check", "--json")
    failed = [row["check"] for row in json.loads(out)["gate"]["checks"] if not row["holds"]]
    assert (status, [name[: len(failure or "")] for name in failed]) == (
        (1, [failure]) if failure else (0, [])
    )


@pytest.mark.parametrize(
    ("results", "message"),
    [
        ([1], "holds no results"),
        ({"results": []}, "holds no result of neuralmind"),
        ({"results": 3}, "records are damaged"),
        ({"results": [{"q": "x", "rank": "1", "tokens": 1}]}, "result 1: rank must be"),
        ({"results": [{"q": "other", "rank": 1, "tokens": 1}]}, "share no question"),
        ({"results": evaluation([1])["results"] * 2}, "holds a question twice"),
        (evaluation([1]) | {"version": 9}, "version 9"),
    ],
)
def test_compare_refuses_what_it_cannot_pair(run, saved, results, message):
    status, _, errors = run("compare", saved("old", evaluation([1])), saved("new", results))
    assert status == 2
    assert message in errors


@pytest.mark.slow
def test_benchmark_renders_the_pages_and_contributes_only_aggregates(shop, cli):
    before = set(os.listdir(shop))
    done = cli("benchmark", shop, "--backends", "full-file", "--contribute")
    assert done.returncode == 0, done.stderr
    out = shop / ".neuralmind/benchmark"
    assert "| neuralmind | 100% (4/4; 51–100) |" in (out / "reports/retrieval.md").read_text()
    assert set(os.listdir(shop)) == before | {".neuralmind"}
    pages = "".join(page.read_text() for page in out.glob("reports/*.md"))
    links = re.findall(r"\]\(([^)#]+)", pages)
    assert links and all((out / "reports" / link).exists() for link in links) and "\0" not in pages
    contribution = (out / "contribution.json").read_text()
    assert {row["arm"] for row in json.loads(contribution)["summaries"]} == {"neuralmind", "full-file"}
    assert not any(word in contribution for word in ["shop", "tax", "cart", "parcel", ".py"])


def test_benchmark_does_not_write_into_somebody_elses_folders(shop, run):
    (shop / "reports").mkdir()
    status, _, errors = run("benchmark", shop, "--out", shop)
    assert status == 2
    assert "not written by this command" in errors


@pytest.mark.parametrize(
    "damage", [('"mrr"', '"rrm"'), ('"hit@1": {', '"hit@1": 1, "x": {'), ('"time": "', '"time": 1, "x": "')]
)
def test_a_history_row_that_lacks_a_figure_is_left_out_and_said(shop, cli, damage):
    row = (Path(__file__).parents[1] / "released/598b8d9/eval-history.jsonl").read_text().splitlines()[0]
    (shop / ".neuralmind").mkdir()
    (shop / ".neuralmind/eval-history.jsonl").write_text(f"{row}\n{row.replace(*damage)}\n")
    done = cli("eval", shop, "--report")
    assert done.stdout.count("baseline") == 1 and "jsonl:2: damaged, and left out" in done.stderr
