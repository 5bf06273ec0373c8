import json
from math import log2

import pytest

from neuralmind.benchmark.datasets.cases import Case, filled
from neuralmind.benchmark.datasets.semble import read_queries, read_repos
from neuralmind.benchmark.measures.table import figures, table_of
from neuralmind.benchmark.suites.semble.scoring import ndcg
from neuralmind.benchmark.suites.swebench.results import TESTED
from neuralmind.benchmark.suites.swebench.scoring import score
from neuralmind.benchmark.windows import Hit, Window
from neuralmind.errors import InputError


def target(path, start=None, end=None):
    return {"path": path, "start": start, "end": end}


def places(*paths):
    return [Hit(path, 1, 10) for path in paths]


def test_ndcg_agrees_with_trec_eval_where_each_file_comes_once():
    import ir_measures

    ranked = ["x.py", "a.py", "y.py", "b.py"]
    run = {"q": {path: -float(rank) for rank, path in enumerate(ranked)}}
    measure = ir_measures.nDCG @ 10
    expected = ir_measures.calc_aggregate([measure], {"q": {"a.py": 1, "b.py": 1, "c.py": 1}}, run)[measure]
    assert ndcg(places(*ranked), [target("a.py"), target("b.py"), target("c.py")]) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("ranked", "targets", "expected"),
    [
        (places("x.py", "x.py", "a.py"), [target("a.py")], 1 / 2),
        (places(*["x.py"] * 10, "a.py"), [target("a.py")], 0),
        (places("a.py"), [target("a.py", 11, 20)], 0),
        (places("a.py"), [target("a.py", 10, 20)], 1),
        (places("a.py"), [target("a.py", 1, 2), target("a.py", 3, 4)], 1 / (1 + 1 / log2(3))),
        (places("data.py"), [target("a.py")], 0),
        (places("a.py"), [target("src/a.py")], 1),
        ([], [target("a.py")], 0),
    ],
)
def test_ndcg_follows_sembles_rules(ranked, targets, expected):
    assert ndcg(ranked, targets, "src") == pytest.approx(expected)


def test_relevant_and_secondary_targets_are_pooled(tmp_path):
    span = {"path": "b.py", "start_line": 3, "end_line": 9}
    entry = {"query": "tax", "relevant": ["a.py"], "secondary": [span], "category": None, "note": 1}
    (tmp_path / "a.json").write_text(json.dumps([entry]))
    assert read_queries(tmp_path / "a.json")[0]["targets"] == [target("a.py"), target("b.py", 3, 9)]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"query": "tax"}, "query 1: add the missing key relevant"),
        ({"query": "tax", "relevant": []}, "at least one target"),
        ({"query": "tax", "relevant": [{"path": "a.py", "start_line": 3}]}, "or neither"),
    ],
)
def test_a_bad_annotation_is_refused(tmp_path, entry, message):
    (tmp_path / "a.json").write_text(json.dumps([entry]))
    with pytest.raises(InputError, match=message):
        read_queries(tmp_path / "a.json")


def test_a_repository_must_be_pinned(project):
    repo = {"name": "shop", "language": "python", "url": "https://example.invalid", "revision": "main"}
    with pytest.raises(InputError, match="repository 1: commit: 'main' is not a git hash"):
        read_repos(project({"repos.json": json.dumps([repo])}))


def outcomes(corpus, window, functions, gold=("tax.py::tax_due",)):
    about = {"repo": "a/b", "names_path": False, "lines": {"tax.py": [[10, 11]]}, "functions": gold}
    ranked = [Hit(path, 1, 1, name, "function") for path, name in (each.split("::") for each in functions)]
    fixed = [filled("tax.py", corpus.lines("tax.py"), 10, 11)]
    record = score(
        Case("1", "", "", "dev", ["tax.py"], [], None, about, fix_lines=fixed),
        Window(**window, ranking=ranked),
        corpus,
    )
    return [rate and bool(rate.k) for rate in figures(table_of([record]), TESTED).values()]


def test_accuracy_needs_all_the_gold_within_k(corpus):
    window = {
        "text": "due = price * rate",
        "hits": ["cart.py", "cart.py", "x.py", "tax.py"],
        "quoted": [("tax.py", 10, 10)],
    }
    functions = ["tax.py::tax_due", *(f"x.py::f{n}" for n in range(4)), "cart.py::Cart.add"]
    both = ["tax.py::tax_due", "cart.py::Cart.add"]
    assert outcomes(corpus, window, functions, both) == [False, True, True, False, True, True]


def test_an_empty_answer_misses_and_a_claimed_quotation_is_checked(corpus):
    assert outcomes(corpus, {"quoted": [("tax.py", 1, 11)]}, []) == [False] * 6


def test_a_fix_outside_any_function_is_left_out_of_the_function_measures(corpus):
    assert outcomes(corpus, {"hits": ["tax.py"]}, [], gold=[]) == [True, True, True, None, None, False]
