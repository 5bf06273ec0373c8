import json
import random
from dataclasses import asdict

import ir_measures
import pytest
from pytest import approx

from neuralmind.benchmark.datasets.cases import Answer, Case
from neuralmind.benchmark.measures import table
from neuralmind.benchmark.measures.comparison import outcomes_of
from neuralmind.benchmark.measures.retrieval import MEASURES
from neuralmind.benchmark.measures.scoring import answer_shown, score
from neuralmind.benchmark.report.exports import export
from neuralmind.benchmark.windows import Hit, Window
from neuralmind.models.token_counter import reference_encoding


def case(gold, *answers):
    return Case("id", "q", "question", "dev", gold, list(answers))


def long_case(count):
    return case(["a.py"], Answer("a.py", "f", [(n, f"step_{n}()") for n in range(1, count + 1)]))


def summarise(records):
    return table.figures(table.table_of(records), MEASURES)


def steps(count, form="    step_{n}()"):
    return "\n".join(form.format(n=n) for n in range(1, count + 1))


def count(text):
    return len(reference_encoding().encode_ordinary(text))


@pytest.mark.parametrize(
    ("body", "quoted", "shown"),
    [(1, 1, True), (5, 2, False), (5, 3, True), (6, 3, True), (99, 11, False), (99, 12, True)],
)
def test_half_of_the_body_or_twelve_lines_show_the_answer(body, quoted, shown):
    assert answer_shown(long_case(body), Window(steps(quoted), quoted=[("a.py", 1, quoted)])) is shown


def test_a_claim_counts_only_with_its_text_and_text_only_with_its_claim():
    assert not answer_shown(long_case(4), Window("a.py:1-4 f", quoted=[("a.py", 1, 4)]))
    assert not answer_shown(long_case(4), Window(steps(4), quoted=[("b.py", 1, 4)]))


def test_a_peer_is_scored_from_its_text_alone():
    assert answer_shown(long_case(4), Window(steps(2, "{n}\t    step_{n}()"), hits=["a.py"]))
    assert not answer_shown(long_case(4), Window(steps(4), hits=["b.py"]))
    assert not answer_shown(long_case(4), Window(steps(4, "other_step_{n}()"), hits=["a.py"]))


def test_one_quoted_line_does_not_count_for_each_of_its_repeats():
    repeats = case(["a.py"], Answer("a.py", "f", [(n, "else:") for n in range(1, 5)]))
    assert not answer_shown(repeats, Window("else:", hits=["a.py"]))


def test_rank_is_among_the_distinct_files_of_eight_hits_by_whole_path(corpus):
    assert (
        score(case(["tax.py"]), Window(hits=["cart.py", "cart.py", "old/tax.py", "tax.py"]), corpus)["rank"]
        == 3
    )
    assert score(case(["tax.py"]), Window(hits=["cart.py"] * 8 + ["tax.py"]), corpus)["rank"] is None


def test_tokens_to_answer_opens_files_in_rank_order_until_the_gold(corpus):
    gold = case(["tax.py"], Answer("tax.py", "tax_due", [(10, "due = price * rate")]))
    record = score(gold, Window("a list", hits=["cart.py", "tax.py", "post/shipping.py"]), corpus)
    opened = sum(count(f"{path}\n{corpus.text(path)}") for path in ["cart.py", "tax.py"])
    assert (record["tokens"], record["to_answer"], record["reached"]) == (2, 2 + opened, True)
    whole = score(gold, Window(hits=None, whole=["cart.py", "tax.py"]), corpus)
    assert (whole["tokens"], whole["to_answer"], whole["shown"], whole["recall"]) == (opened, opened, True, 1)
    assert summarise([whole])["hit@1"] is None


def test_a_failed_answer_scores_zero_and_stays_in_the_denominator(corpus):
    windows = [Window(hits=["tax.py"]), Window(hits=["tax.py"], error="timed out"), Window()]
    summary = summarise([score(case(["tax.py"]), window, corpus) for window in windows])
    assert (summary["hit@1"]["k"], summary["hit@1"]["n"], summary["errors"]) == (1, 3, 1)


def test_unanswerable_questions_count_only_for_abstention(corpus):
    summary = summarise(
        [score(case([]), Window(matched=False), corpus), score(case(["tax.py"]), Window(), corpus)]
    )
    assert (summary["n"], summary["abstained"]["k"], summary["abstained_wrongly"]["k"]) == (1, 1, 0)


@pytest.mark.parametrize("seed", range(3))
def test_measures_agree_with_ir_measures_on_the_exported_files(seed, corpus, tmp_path):
    draw, files = random.Random(seed), [f"my dir/f {n}%.py" for n in range(12)]
    records = []
    for number in range(60):
        gold, hits = draw.sample(files, draw.randint(1, 3)), draw.choices(files, k=draw.randint(0, 10))
        records.append({"id": f"q {number}", "gold": gold} | score(case(gold), Window(hits=hits), corpus))
    export(outcomes_of({"schema": "eval", "results": records}, "test"), tmp_path)
    measures = [ir_measures.Success @ 1, ir_measures.Success @ 5, ir_measures.RR, ir_measures.R @ 8]
    qrels, run = str(tmp_path / "qrels.txt"), str(tmp_path / "neuralmind.run")
    theirs = ir_measures.calc_aggregate(
        measures, ir_measures.read_trec_qrels(qrels), ir_measures.read_trec_run(run)
    )
    ours = summarise(records)
    expected = [ours["hit@1"]["k"] / 60, ours["hit@5"]["k"] / 60, ours["mrr"], ours["recall"]]
    assert [theirs[measure] for measure in measures] == approx(expected)


def test_hits_with_lines_score_as_plain_paths_do_and_survive_being_stored(corpus):
    plain = Window(hits=["cart.py", "tax.py"])
    placed = Window(hits=[Hit("cart.py", 4, 12, "Cart"), "tax.py"], ranking=[Hit("tax.py", 6, 11)])
    assert plain.places == [Hit("cart.py"), Hit("tax.py")]
    assert score(case(["tax.py"]), placed, corpus) == score(case(["tax.py"]), plain, corpus)
    assert Window.restore(json.loads(json.dumps(asdict(placed)))).places == placed.places
