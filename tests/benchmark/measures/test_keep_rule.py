import random

import pytest

from neuralmind.benchmark.config.manifests import KeepRule
from neuralmind.benchmark.config.validation import read
from neuralmind.benchmark.files import write_lines
from neuralmind.benchmark.measures.keep_rule import decide, judge
from neuralmind.benchmark.suites import ab
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.resources import project_dir

RULE = read(project_dir() / "manifests/keep_rule.yaml", KeepRule)


@pytest.fixture
def trial(record):
    def pairs(wins, losses=0, corpus="repo", **changed):
        ranks = [(None, 1)] * wins + [(1, None)] * losses + [(1, 1)] * 20
        return [
            (record(n, old, corpus), record(n, new, corpus, **changed)) for n, (old, new) in enumerate(ranks)
        ]

    return pairs


@pytest.fixture
def failing(sides):
    def clauses(pairs, measure="hit@5"):
        verdict = judge({"change": sides(pairs)}, RULE, measure)["change"]
        failed = [row.clause for row in verdict.clauses if not row.holds]
        assert verdict.keep == (verdict.verdict == "keep") == (not failed)
        return failed

    return clauses


def test_each_clause_can_reject_alone(trial, failing):
    assert failing(trial(21, 1)) == []
    assert failing(trial(5)) == ["p"]
    assert failing(trial(21) + trial(0, 2, "small")) == []
    assert failing(trial(21) + trial(0, 3, "small")) == ["worst_loss"]
    assert failing(trial(21, tokens=550)) == []
    assert failing(trial(21, tokens=551)) == ["token_growth"]
    assert failing(trial(8, recall=0.5)) == ["recall"]
    assert "wins" in failing(trial(1, 21))


def test_trying_several_configs_raises_the_bar(trial, sides):
    assert judge({"a": sides(trial(6))}, RULE)["a"]["keep"]
    together = judge({"a": sides(trial(6)), "b": sides(trial(0))}, RULE)["a"]
    assert (together["keep"], together["p"], together["p_holm"]) == (False, 1 / 32, 1 / 16)


def test_the_deciding_measure_is_a_setting(record, failing):
    pairs = [(record(n, 2), record(n, 1)) for n in range(10)]
    assert failing(pairs) == ["wins", "p"]
    assert failing(pairs, "hit@1") == []
    with pytest.raises(InputError, match='unknown measure "hit5". Did you mean "hit@5"'):
        RULE.on("hit5")


def test_changes_with_no_effect_are_kept_less_than_one_time_in_twenty(record, sides):
    draw = random.Random(0)
    hit, miss = ([record(n, rank, f"repo{n % 4}") for n in range(112)] for rank in (1, None))
    kept = 0
    for _ in range(400):
        pairs = [tuple((hit if draw.random() < 0.7 else miss)[n] for _ in "ab") for n in range(112)]
        kept += decide({"noise": sides(pairs)}, RULE.on("hit@5"))["noise"][0] == "keep"
    assert 0 < kept < 400 / 20


def test_a_baseline_that_does_not_repeat_itself_stops_the_run(tmp_path):
    for name, text in [("first", "a"), ("again", "b")]:
        write_lines(tmp_path / name, [{}, {"id": "q1", "windows": [{"text": text}]}])
    files = {"first": [tmp_path / "first"], "again": [tmp_path / "again"], "out": tmp_path / "out"}
    with pytest.raises(NeuralMindError, match="answered q1 differently"):
        ab.write_results([], **files, configs={}, rule=RULE, measure="", split="dev", budget=800, private=[])
