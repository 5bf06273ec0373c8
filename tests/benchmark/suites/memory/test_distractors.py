from dataclasses import replace

import pytest

from neuralmind import InputError, Memories
from neuralmind.benchmark.config.options import read_options
from neuralmind.benchmark.measures.statistics import rate
from neuralmind.benchmark.suites.memory import fixtures, scale
from neuralmind.benchmark.suites.memory.distractors import buried, chosen
from neuralmind.benchmark.suites.memory.notes import generate, read_notes
from neuralmind.benchmark.suites.memory.results import at_each_level
from neuralmind.benchmark.suites.memory.retrievers import bm25
from neuralmind.benchmark.suites.memory.synthetic import read_synthetic
from neuralmind.memory.parts import Parts
from neuralmind.memory.record import Memory
from neuralmind.resources import project_dir

MANIFESTS = project_dir() / "manifests" / "memory"


@pytest.fixture(scope="module")
def haystacks():
    return read_synthetic(MANIFESTS / "synthetic.yaml")


def test_each_synthetic_answer_is_in_its_evidence(haystacks):
    said = {turn.id: turn for haystack in haystacks for turn in haystack.turns}
    for question in (question for haystack in haystacks for question in haystack.questions):
        turn = said[question.evidence[0]]
        assert question.answer in turn.said and turn.speaker in question.text


def test_a_draw_adds_just_that_many_and_holds_the_smaller_one(haystacks):
    own = haystacks[0]
    none, some, more = (set(buried(own, haystacks, level)) for level in (0, 200, 1000))
    assert set(own.turns) == none < some < more <= set(buried(own, haystacks, "all"))
    assert (len(some - none), len(more - none)) == (200, 1000)


def test_tuning_conversations_are_never_asked_about(haystacks):
    mixed = [replace(haystacks[0], split="dev"), *haystacks[1:]]
    assert [each.name for each in chosen(mixed, None)] == [each.name for each in haystacks[1:]]
    assert sum(len(each.questions) for each in chosen(mixed, 5)) == 5


def test_bm25_prefers_the_rare_word_and_reads_dates():
    stored = [
        Memory("", text, time=time)
        for text, time in [("red kiln", "2023-05-08"), ("red car", "2023-06-01"), ("red van", "2023-06-02")]
    ]
    assert bm25(stored)("red kilns") == [0, 2, 1]
    assert bm25(stored)("May") == [0]


def test_rates_and_tests_match_a_count_by_hand():
    ids = iter("abcdefghi")

    def record(ours, theirs, answerable=True):
        found = {"first": {"ours": [ours], "bm25": [theirs]}, "found": {"ours": [int(ours > 0)], "bm25": [0]}}
        return found | {
            "id": next(ids),
            "answerable": answerable,
            "conversation": "c",
            "category": "k",
            "evidence": 1,
            "added": [0],
        }

    summary = at_each_level(
        [*(record(1, 0) for _ in range(6)), record(6, 0), record(0, 0), record(1, 1, False)],
        [0],
        ["ours", "bm25"],
    )
    ours = summary["summaries"][0]
    assert [(ours[key]["k"], ours[key]["n"]) for key in ("r5", "r10", "all")] == [(6, 8), (7, 8), (7, 8)]
    assert ours["mrr"]["value"] == pytest.approx((6 + 1 / 6) / 8) and ours["underpowered"]
    assert [dict(row) for row in summary["comparisons"]] == [
        {"level": 0, "arm": "bm25", "wins": 6, "losses": 0, "p": pytest.approx(2 / 64), "verdict": "ahead"}
    ]


def test_every_kind_of_fixture_check_can_fail(encoder):
    check = {
        "ask": "linter",
        "first": "b",
        "has": ["b"],
        "lacks": ["a"],
        "nothing": True,
        "shows": "X",
        "hides": "ruff",
    }
    case = [{"as": "a", "add": "The linter is ruff."}, {"as": "b", "add": "Lunch is at noon."}, check]
    (record,) = fixtures.play("here", case, encoder)
    assert len(record["faults"]) == 6
    for step in [{"ask": "linter"}, {"ask": "linter", "has": ["c"]}, {"forget": "c"}]:
        with pytest.raises(InputError, match="here: step 1"):
            list(fixtures.play("here", [step], encoder))


def test_the_gate_notices_a_new_miss_a_fixed_one_and_a_drop():
    records = [{"id": "a", "faults": ["x"]}, {"id": "b", "faults": []}]
    results = fixtures.FixtureResults(
        passed=rate(1, 2), quick={"r5": rate(4, 9)}, categories=[], records=records
    )

    def departures(misses, found):
        baseline = fixtures.Baseline(misses=misses, quick={"found": found, "limit": 9, "distractors": 0})
        return fixtures.departures(results, baseline)

    assert departures(["a"], 4) == [] and len(departures(["b"], 5)) == 3


def test_options_are_checked_and_make_a_run_unusual(dry_run):
    given = read_options({"limit": 5, "distractors": "all,200,0"})
    commands = dry_run("locomo", "--config", "limit=5", "distractors=all,200,0").commands
    assert any("--levels 0 200 all --limit 5" in " ".join(words) for words in commands)
    assert given.unusual(["locomo"]) == ["distractors", "limit"] and not read_options({}).unusual(["locomo"])
    for bad in [{"limit": 0}, {"distractors": "-1"}, {"distractors": "many"}]:
        with pytest.raises(InputError, match="--config"):
            read_options(bad)


def test_the_scale_benchmark_asks_questions_that_its_notes_answer(tmp_path):
    grammar = read_notes(MANIFESTS / "notes.yaml")
    notes = generate(grammar, 300)
    assert len(set(notes)) == 300 and generate(grammar, 30) == notes[:30]
    stores = [Memories(scale.store(tmp_path / str(n), notes[:n]), Parts(vectors=False)) for n in (30, 300)]
    row = scale.compare("small", *stores, scale.questions(grammar, 1))
    assert row["n"] == 5 and row["answered"] >= 3
