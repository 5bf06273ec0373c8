"""`explain`, `limit`, and the weights that a config overrides."""

import json

import pytest

from neuralmind import InputError, NeuralMind, Settings
from neuralmind.search.configs import read_configs
from neuralmind.search.rank.weights import DEFAULT_WEIGHTS

QUESTION = "refund parcel"


@pytest.fixture
def root(project):
    files = {
        f"shop/desk_{n:02}.py": f"def refund_{n}(parcel):\n    return parcel.refund()\n" for n in range(100)
    }
    files["tests/test_desk.py"] = "def test_refund(parcel):\n    assert parcel.refund()\n"
    return project(files | {"tax.py": "def tax():\n    return 1\n", "logo.png": b"\x89PNG\0\0"})


@pytest.fixture
def mind(root):
    return NeuralMind(root)


def test_the_contributions_add_up_to_the_scores_of_the_querys_hits(mind):
    candidates = mind.explain(QUESTION).candidates
    assert [each.path for each in candidates] == [hit.path for hit in mind.query(QUESTION).hits]
    for each in candidates:
        assert sum(each.contributions.values()) == pytest.approx(each.score, abs=0.002)
        assert each.contributions["similarity"] > 0 and "is_test" not in each.contributions


def test_each_gold_is_told_the_stage_at_which_it_fell_out(mind):
    fates = mind.explain(QUESTION, [f"desk_{n:02}.py" for n in range(100)], budget=100).gold
    stages = [trace.stage for trace in fates]
    assert [stages.count(stage) for stage in ("keywords", "shortlist", "hits")] == [100 - 96, 96 - 48, 48 - 8]
    unit_embeddings = fates[stages.index("shortlist")]
    assert unit_embeddings.rank <= 96 and "words_met" in unit_embeddings.place.contributions
    assert "file_support" not in unit_embeddings.place.contributions
    assert stages.count("quoted") == len(mind.query(QUESTION, 100).quoted) == 8 - stages.count("window") < 8


def test_it_says_what_beat_the_gold(mind):
    explanation = mind.explain(QUESTION, ["tests/test_desk.py::test_refund", "tax.py:2", "logo.png"])
    test, unrelated, binary = explanation.gold
    assert (test.stage, test.rank, next(iter(test.gaps.items()))) == (
        "keywords",
        102,
        ("is_test", -DEFAULT_WEIGHTS["is_test"][2]),
    )
    assert test.beaten_by.path == explanation.candidates[0].path
    assert sum(test.gaps.values()) == pytest.approx(test.beaten_by.score - test.place.score, abs=0.002)
    assert (unrelated.stage, unrelated.place.symbol) == ("keywords", "tax")
    assert binary.stage == "index" and "binary" in binary.reason


@pytest.mark.parametrize(
    ("gold", "message"),
    [
        ("tux.py", 'Did you mean "tax.py"'),
        ("tax.py::taxi", 'Did you mean "tax"'),
        ("tax.py:7-9", "no text at 7-9"),
    ],
)
def test_a_gold_that_is_not_there_is_an_error(mind, gold, message):
    with pytest.raises(InputError, match=message):
        mind.explain(QUESTION, [gold])


def test_the_command_prints_text_and_json(root, cli):
    assert (
        "Gold tax.py: fell out at the stage: keywords"
        in cli("explain", root, QUESTION, "--gold", "tax.py").stdout
    )
    assert len(json.loads(cli("explain", root, QUESTION, "--limit", 3, "--json").stdout)["candidates"]) == 3


@pytest.mark.parametrize("limit", [1, 10, 80])
def test_a_limit_gives_that_many_hits_within_the_same_budget(mind, limit):
    result = mind.query(QUESTION, 100, limit=limit)
    assert len(set(result.hits)) == limit and result.tokens <= 100


@pytest.mark.parametrize("limit", [0, -1, 2.5, True])
def test_a_limit_is_a_whole_number(mind, limit):
    with pytest.raises(InputError, match="The limit is"):
        mind.query(QUESTION, limit=limit)


def test_a_config_overrides_any_weight(root):
    def ask(**weights):
        return NeuralMind(root, Settings(vectors=False, weights=weights)).query("refund a lost parcel")

    assert ask(is_test=9).hits[0].path == ask(is_test=[9, 0, 0, 0]).hits[0].path == "tests/test_desk.py"
    assert ask(is_test=[-4, 9, 9, 9]).hits == ask().hits
    assert ask(match_bias=99).matched and not ask(match_bias=-99).matched
    assert hash(Settings(weights={"is_test": 1})) == hash(Settings())


@pytest.mark.parametrize(
    ("weights", "message"),
    [
        ({"is_tests": 1}, 'Did you mean "is_test"'),
        ({"is_test": [1, 2]}, "list of 4"),
        ({"is_test": "high"}, "a number"),
    ]
    + [({"is_test": float("nan")}, "a number"), ([1], "a mapping")],
)
def test_a_bad_weight_is_refused(weights, message):
    with pytest.raises(InputError, match=message):
        Settings(weights=weights)


def test_a_grid_is_a_config_for_each_combination(tmp_path):
    (file := tmp_path / "c.yaml").write_text(
        "a: {settings: {weights: {is_doc: 0}}, grid: {is_test: [1, 2], l3_per_file: [3]}}"
    )
    assert {name: entry["settings"] for name, entry in read_configs(file).items()} == {
        f"a.{n}": {"weights": {"is_doc": 0, "is_test": n}, "l3_per_file": 3} for n in (1, 2)
    }
    for grid, message in [
        ("{is_test: 1}", "to lists"),
        ("{is_test: []}", "to lists"),
        ("{l3_per_file: [0]}", "from 1 up"),
    ]:
        file.write_text(f"a: {{grid: {grid}}}")
        with pytest.raises(InputError, match=message):
            read_configs(file)


def test_a_small_limit_cuts_the_usual_hits_short(project, ask):
    files = {"a.py": "".join(f"def refund_{n}(parcel):\n    return parcel.refund()\n" for n in range(9))}
    root = project(files | {f"{name}.py": "def other(parcel):\n    return 1\n" for name in "bcd"})
    assert ask(root, QUESTION, limit=3).hits == ask(root, QUESTION).hits[:3]
    assert {hit.path for hit in ask(root, QUESTION, limit=3).hits} == {"a.py"}


def test_lines_that_the_window_cuts_are_not_called_quoted(project):
    root = project({"a.py": "def refund(parcel):\n" + "".join(f"    step_{n}()\n" for n in range(60))})
    first, last = NeuralMind(root).explain("refund", ["a.py:2-3", "a.py:2-61"], budget=90).gold
    assert (first.stage, last.stage) == ("quoted", "window") and "of its 60 lines" in last.reason


def test_a_second_file_is_named_before_the_rest_of_the_first(project):
    alike = "def refund_{}(parcel):\n    return parcel.refund()\n"
    root = project({f"{name}.py": "".join(map(alike.format, "xyz")) for name in "ab"})
    found = NeuralMind(root, Settings(vectors=False)).explain(QUESTION).candidates
    assert [(each.path, each.contributions.get("repeat", 0)) for each in found] == [
        (path, -n) for n in range(3) for path in ("a.py", "b.py")
    ]
