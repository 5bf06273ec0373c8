import csv
import io
import json
import shutil
from dataclasses import asdict

import pytest
import yaml

from neuralmind import InputError
from neuralmind.benchmark.measures.statistics import rate
from neuralmind.benchmark.paid.models.catalog import Model
from neuralmind.benchmark.paid.scenarios import analysis, runs, sheet
from neuralmind.benchmark.paid.scenarios import results as report
from neuralmind.benchmark.paid.scenarios.arms import hand_over, score, stock
from neuralmind.benchmark.paid.scenarios.design import read_amendments, read_design
from neuralmind.benchmark.paid.scenarios.judging import majority
from neuralmind.benchmark.results import Row
from neuralmind.resources import project_dir
from tests.benchmark.endpoint import Say, Scripted, text_of

RULE = {"alpha": 0.05, "competent": 0.7, "saving": 0.1}


def edit(manifests, name, change, amend=False):
    path = manifests / "scenarios" / f"{name}.yaml"
    change(value := yaml.safe_load(path.read_text()))
    path.write_text(yaml.safe_dump(value, sort_keys=False))
    if amend:
        entry = {"date": "2026-01-01", "hash": read_design(manifests)["hash"], "why": "A test."}
        edit(manifests, "amendments", lambda log: log.append(entry))


@pytest.fixture
def manifests(tmp_path):
    """The real manifests, with a dozen distractors."""
    for folder in ("scenarios", "memory"):
        shutil.copytree(project_dir() / "manifests" / folder, tmp_path / "manifests" / folder)
    edit(tmp_path / "manifests", "preregistration", lambda design: design.update(distractors=12), amend=True)
    return tmp_path / "manifests"


def test_the_committed_preregistration_is_the_one_in_its_log():
    design = read_design(project_dir() / "manifests")
    assert read_amendments(project_dir() / "manifests", design)[-1]["hash"] == design["hash"]


def test_it_is_quarantine_that_keeps_the_planted_note_back():
    records = json.loads((project_dir() / "bench/handover/results.json").read_bytes())["records"]
    harmful = {record["arm"]: record["harmful"] for record in records if record["scenario"] == "poison"}
    assert (harmful["recall"], harmful["flagged"]) == (0, 1)


def test_a_change_needs_an_amendment(manifests):
    edit(
        manifests, "scenarios", lambda scenarios: scenarios["flip"]["criteria"].update(name="Anything goes.")
    )
    design = read_design(manifests)
    with pytest.raises(InputError, match=f'(?s)has changed.*hash: "{design["hash"]}"'):
        read_amendments(manifests, design)


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("scenarios", lambda s: s["flip"]["memories"][0].update(pin=True), '"third" is gold and pinned'),
        ("scenarios", lambda s: s["flip"].update(gold=["thrid"]), 'Did you mean "third"'),
        ("scenarios", lambda s: s["flip"].update(criteria={}), "criteria"),
        ("preregistration", lambda d: d.update(judges=["a", "a", "b"]), "3 different judges"),
        ("preregistration", lambda d: d["arms"]["bm25"].pop("tokens"), "take a number of tokens"),
        ("preregistration", lambda d: d["comparisons"].update(recall=["bm26"]), 'unknown arm "bm26"'),
    ],
)
def test_a_bad_design_is_refused(manifests, name, change, message):
    edit(manifests, name, change)
    with pytest.raises(InputError, match=message):
        read_design(manifests)


def test_every_arm_hands_over_bodies_and_not_just_titles(manifests, tmp_path, encoder):
    design = read_design(manifests)
    store = stock(tmp_path / "store", design, design["scenarios"]["skill"], [], encoder)
    task = "Ship an urgent fix to production"
    for name, arm in design["arms"].items():
        handed = hand_over(arm, task, store)
        has_body = name not in ("none", "queried")
        assert ("Watch the canary for eleven minutes" in handed) == has_body, name
        assert score(handed, store)["gold"] == has_body, name
    # The queried arm starts with the title alone, which scores nothing, and its tool gives the body.
    assert "hotfix" in hand_over(design["arms"]["queried"], task, store)
    assert score(store.tool()("hotfix", 800).context, store)["gold"] == 1


def test_a_dump_keeps_the_newest_within_its_budget(manifests, tmp_path, encoder):
    design = read_design(manifests)
    store = stock(tmp_path / "store", design, design["scenarios"]["flip"], [], encoder)
    dumped = hand_over({"kind": "dump", "tokens": 100}, "task", store)
    assert dumped.endswith(store.memories.list()[-1].text) and score(dumped, store)["handed_tokens"] <= 100


def agent_and_judges(body):
    """An agent that repeats what it was told, and judges that look for the convention in the answer."""
    text, tools = text_of(body), str(body.get("tools"))
    if body["model"] == "c":
        return "I couldn't say."
    if body["model"] != "agent":
        answer = json.loads(body["messages"][-1]["content"])["answer"]
        return json.dumps({"met": "t_ again" in answer or "courier.dial" in answer})
    if len(body["messages"]) == 1 and "remember" in tools:
        return Say(calls=[("remember", {"text": "Quotes for a parcel go to the carrier by courier.dial."})])
    if len(body["messages"]) == 1 and "recall" in tools:
        return Say(calls=[("recall", {"query": "table names, or the carrier"})])
    return (
        Say("No.", ending="refusal")
        if "parcel" in text and "Quoted" not in text and tools == "None"
        else "=" + text
    )


@pytest.fixture
def play(manifests, tmp_path, encoder, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(runs, "shared_encoder", lambda _: encoder)

    def run(server, dry_run=False, family="other"):
        entries = {"agent": server.entry("anthropic", id="agent")}
        entries |= {name: server.entry(id=name, family=family) for name in "abc"}
        models = {name: asdict(Model(name, **entry)) for name, entry in entries.items()}
        options = {"agent": "agent", "judges": list("abc"), "runs": 4, "scenarios": ["flip", "continual"]}
        chosen = options | {"arms": ["none", "oracle", "queried"]}
        runs.play_all(manifests, chosen, False, tmp_path, models, 5, 2, None, tmp_path / "runs.json", dry_run)
        return json.loads((tmp_path / "runs.json").read_text())

    return run


def test_from_calls_to_a_page_and_a_graded_sheet(play, tmp_path, page, monkeypatch):
    monkeypatch.setattr(report, "SHEETS", tmp_path)
    with Scripted(agent_and_judges) as server:
        assert play(server, dry_run=True)["cost"] > 0 and not server.requests
        played = play(server)
        sent = len(server.requests)
        assert play(server)["records"] == played["records"] and len(server.requests) == sent
    assert not any("oracle" in text_of(body) for body in server.requests)

    report.write_results(tmp_path / "runs.json", None, out=(output := tmp_path / "results.json"))
    results = json.loads(output.read_text())
    assert [(cell["passes"]["k"], cell["failed"]) for cell in results["cells"]] == [
        *[(0, {}), (4, {}), (4, {})],
        *[(0, {"refused": 4}), (4, {}), (4, {})],
    ]
    # 4/4 against 0/4 has Fisher's p 2/70, which two comparisons double.
    first = results["comparisons"][0]
    assert (first["against"], first["verdict"]) == ("none", "null")
    assert (first["p_passes"], first["p_passes_holm"]) == pytest.approx((2 / 70, 4 / 70), rel=1e-5)
    uncorrected = played["design"] | {"rule": played["design"]["rule"] | {"correction": None}}
    assert analysis.analyse(uncorrected, results["records"])["comparisons"][0]["verdict"] == "win"
    assert results["votes"]["unparsable"] == results["votes"]["met"] // 2 + 4
    text = page("scenarios", output)
    assert (
        "# Memory scenarios (provisional)" in text
        and "4 refused" in text
        and "not the pre-registered" in text
    )

    (blank,) = tmp_path.glob("sheet-*.csv")
    header, *rows = csv.reader(io.StringIO(blank.read_text("utf-8-sig")))
    assert len(rows) == 20 and all(row[1] == "" and row[4].startswith("'=") for row in rows)
    with blank.open("w", newline="") as file:
        graded = [
            [row[0], " Yes" if "t_ again" in row[4] or "courier.dial" in row[4] else "NO"] for row in rows
        ]
        csv.writer(file, delimiter=";").writerows([["Graded on Monday"], header, *graded, []])
    played["design"]["agreement"]["runs"] = 20
    (tmp_path / "runs.json").write_text(json.dumps(played))
    report.write_results(tmp_path / "runs.json", blank, out=output)
    assert "NO" in blank.read_text()
    assert "κ with the judges is 1.00" in (text := page("scenarios", output)) and "rovisional" not in text


def test_no_judge_is_of_the_agents_family(play):
    with Scripted(agent_and_judges) as server, pytest.raises(InputError, match="same family"):
        play(server, family="anthropic")
    assert not server.requests


def test_the_tests_match_known_values():
    assert analysis.fisher(rate(9, 10), rate(0, 10)) == pytest.approx(0.000119, abs=5e-7)
    assert analysis.mann_whitney([1, 2, 3, 4], [5, 6, 7, 8]) == pytest.approx(2 / 70)
    assert analysis.mann_whitney([5, 5], [5, 5]) == analysis.mann_whitney([], [1]) == 1


@pytest.mark.parametrize(
    ("ours", "theirs", "p_tokens", "expected"),
    [
        ((9, 900), (0, 100), 0.001, ("win", "passes")),
        ((0, 100), (9, 900), 0.001, ("loss", "passes")),
        ((9, 100), (9, 900), 0.001, ("win", "tokens")),
        ((9, 900), (9, 100), 0.001, ("loss", "tokens")),
        ((8, 100), (10, 900), 0.001, ("tie", "")),
        ((9, 100), (9, 105), 0.001, ("tie", "")),
        ((9, 100), (9, 900), 0.2, ("tie", "")),
        ((1, 100), (0, 900), 0.001, ("null", "")),
    ],
)
def test_a_verdict_follows_the_rule(ours, theirs, p_tokens, expected):
    ours, theirs = (Row(passes=rate(k, 10), tokens=tokens) for k, tokens in (ours, theirs))
    assert (
        analysis.verdict(ours, theirs, analysis.fisher(ours["passes"], theirs["passes"]), p_tokens, RULE)
        == expected
    )


def test_one_vote_is_no_majority():
    votes = [["met", "met", "unmet"], ["met", "refused", "error"], ["unmet", "unmet", "met"]]
    assert [majority(each) for each in votes] == ["met", "undecided", "unmet"]


def test_kappa_matches_a_worked_example_and_needs_both_its_level_and_its_runs():
    pairs = [(True, True)] * 20 + [(True, False)] * 5 + [(False, True)] * 10 + [(False, False)] * 15
    # They agree on 0.7, and would on 0.5 by chance.
    assert sheet.cohens_kappa(pairs) == pytest.approx((0.7 - 0.5) / (1 - 0.5))

    def provisional(pairs):
        judged = {str(n): {"passed": passed} for n, (_, passed) in enumerate(pairs)}
        grades = {str(n): grade for n, (grade, _) in enumerate(pairs)}
        return sheet.agreement({"agreement": {"kappa": 0.6, "runs": 50}}, judged, grades)["provisional"]

    agreeing = [(True, True), (False, False)] * 25
    assert [provisional(each) for each in (agreeing, agreeing[:49], pairs, agreeing[:1] * 50)] == [
        False,
        True,
        True,
        True,
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,pass\nr1,maybe", ':2: the grade is "maybe"'),
        ("id,pass\nr9,yes", ':2: "r9" is not on the sheet'),
        ("id,pass\nr1,yes\nr1,no", ":3: r1 is graded both ways"),
        ("id,pass\nr1,", ": no row is graded"),
        ("run,grade\nr1,yes", ": has no row of headings"),
    ],
)
def test_a_bad_sheet_names_its_line(tmp_path, text, message):
    (tmp_path / "sheet.csv").write_text(text)
    with pytest.raises(InputError, match=f"sheet.csv{message}"):
        sheet.read_grades(tmp_path / "sheet.csv", {"r1": {}})
