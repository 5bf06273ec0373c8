import ast
import csv
import io
import json

import pytest

from neuralmind.benchmark import fingerprint
from neuralmind.benchmark.files import write_file, write_json, write_lines
from neuralmind.benchmark.measures.comparison import outcomes_of
from neuralmind.benchmark.measures.records import score
from neuralmind.benchmark.report import publish
from neuralmind.benchmark.report.exports import table
from neuralmind.benchmark.report.formats import plain
from neuralmind.benchmark.results import Results, dump_results
from neuralmind.benchmark.schemas import Design
from neuralmind.benchmark.suites.retrieval import assemble
from neuralmind.errors import InputError
from neuralmind.index.store import WRITERS


def write_results(path, schema, version, body):
    write_file(path, dump_results({"schema": schema, "version": version} | body))


def test_results_hold_one_record_a_line_and_rounded_floats(tmp_path):
    write_results(tmp_path / "r", "toy", 1, {"records": [{"a": 0.1 + 0.2}, {"a": -0.0}]})
    assert (
        tmp_path / "r"
    ).read_text() == '{\n"schema": "toy",\n"version": 1,\n"records": [\n{"a": 0.3},\n{"a": 0.0}\n]\n}\n'


def test_newer_results_are_neither_read_nor_overwritten(tmp_path):
    write_results(tmp_path / "out/r.json", "toy", 2, {})
    write_results(tmp_path / "site/r.json", "toy", 1, {})
    write_json(tmp_path / "site/files.json", ["r.json"])
    with pytest.raises(InputError, match="version 2 .* reads version 1"):
        Results.read(tmp_path / "out/r.json", "toy", 1)
    with pytest.raises(InputError, match="version 2"):
        publish.publish(site=tmp_path / "site/files.json", destination=str(tmp_path / "out"))
    assert json.loads((tmp_path / "out/r.json").read_text())["version"] == 2


def hash_of(source):
    return fingerprint.code_hash(ast.parse(source))


def test_a_code_hash_ignores_remarks_and_layout_but_not_code():
    assert hash_of("def f(x):\n    return x+1") == hash_of('def f(x):\n  "Doc."\n  return (x + 1) # c')
    assert len({hash_of(f"x = {value}") for value in ["0", "None", "False", "''", "'0'", "[]", "0.0"]}) == 7


def test_a_code_hash_is_the_same_on_every_python_version():
    source = "class A:\n    def f(self, x: int = 0, *y) -> str:\n        return f'{x!r:>{y}} {x=}' 'é' u'z'\n"
    assert hash_of(source) == "8cffd0b077c8e46c"


def test_the_baselines_do_not_import_the_ranker():
    assert "neuralmind.search.rank.ranker" in fingerprint.closure(
        ["neuralmind.benchmark.backends.neuralmind"]
    )
    shared = [
        f"neuralmind.benchmark.{name}"
        for name in (
            "datasets.cases",
            "datasets.indexing",
            "arms.retrieve",
            "measures.records",
            "measures.scoring",
            "arms.peers.backend",
            "suites.retrieval",
        )
    ]
    baselines = [
        f"neuralmind.benchmark.backends.{name}" for name in ("bm25", "chunk_rag", "grep_lines", "oracle")
    ]
    imported = [
        name for name in fingerprint.closure(shared + baselines) if name.startswith("neuralmind.search")
    ]
    # They share only the reading of which roles a question asks for, so that they treat tests and docs as we do.
    assert imported == ["neuralmind.search.query.intent"]


def test_anyones_text_stays_text_in_a_page():
    assert plain("a|b\n<script> [x](y) `c` *d* __init__ get_auth") == (
        r"a\|b \<script\> \[x\](y) \`c\` \*d\* \_\_init\_\_ get_auth"
    )


def test_csv_cells_stay_text_in_a_spreadsheet():
    texts = ["=1+1", "+1", "-1", "@a", "\t=1", "007", "1-2", "TRUE", "MARCH1", 'plain, "quoted"\ntext']
    rows = [{"q": text, "rank": 1, "tokens": 5, "gold": ["a.py"], "files": ["a.py"]} for text in texts]
    read = list(csv.DictReader(io.StringIO(table(outcomes_of({"schema": "eval", "results": rows}, "test")))))
    assert [row["q"] for row in read] == [f"'{text}" for text in texts[:-1]] + texts[-1:]
    assert read[0]["tokens"] == "5"


def test_verdicts_are_derived_on_the_test_split_and_an_absent_arm_says_not_run(record, tmp_path):
    write_lines(tmp_path / "run", [{"not_run": "no binary"}])
    score(
        arm="absent",
        scorer="neuralmind.benchmark.measures.scoring:score",
        corpora=[tmp_path],
        cases=[tmp_path],
        runs=[tmp_path / "run"],
        budget=800,
        out=tmp_path / "scores",
    )
    splits = ["test"] * 20 + ["dev"] * 20
    questions = [
        {"corpus": "repo", "id": str(n), "kind": "k", "split": s, "gold": ["a"], "key_lines": []}
        for n, s in enumerate(splits)
    ]
    hits = {"neuralmind": range(10), "weak": range(20, 40), "strong": range(20), "near": range(5)}
    scores = {
        arm: [record(n, 1 if n in found else None, arm=arm) for n in range(40)] for arm, found in hits.items()
    }
    scores["absent"] = [json.loads((tmp_path / "scores").read_text())]
    plan = {
        "split": "test",
        "budget": 800,
        "budgets": [800],
        "corpora": [],
    }
    plan |= {"reference": "neuralmind", "arms": [{"name": arm, "role": "baseline"} for arm in scores]}
    for name, rows in {"repo": questions, **scores}.items():
        write_lines(tmp_path / name, rows)
    results = assemble(Design(**plan), [tmp_path / "repo"], [tmp_path / arm for arm in scores], text=False)
    tests = {row["arm"]: row["hit@1"] for row in results["comparisons"]}
    assert {arm: test["verdict"] for arm, test in tests.items()} == {
        "weak": "ahead",
        "strong": "behind",
        "near": "level",
    }
    assert tests["weak"]["p_holm"] == pytest.approx(3 * 2 / 2**10)
    assert results["arms"][-1]["not_run"] == "no binary"


def test_an_index_is_rebuilt_after_a_change_to_any_code_that_analyses_a_file():
    index = fingerprint.PACKAGE_PARENT / "neuralmind/index"
    writers = [(index / name).resolve() for name in WRITERS]
    files = [fingerprint.module_file(name) for name in fingerprint.closure(["neuralmind.index.analyzer"])]
    missed = [file for file in files if not any(map(file.is_relative_to, writers))]
    assert {file.name for file in missed if file.is_relative_to(index)} <= {"__init__.py", "options.py"}
