"""Judged answers against a scripted endpoint, whose marks are known in advance."""

import json
import re

import pytest
import yaml

from neuralmind.benchmark.datasets.cases import resolve
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.datasets.questions import read_questions
from neuralmind.benchmark.paid.judged import recalling, remembered
from neuralmind.benchmark.paid.judged.answers import Question, answer_and_grade, context_of, reference_of
from neuralmind.benchmark.paid.judged.design import read_design, section, with_models
from neuralmind.benchmark.paid.judged.rubrics import Rubrics, official_rubrics
from neuralmind.benchmark.paid.models.catalog import Model
from neuralmind.benchmark.paid.models.client import Client
from neuralmind.benchmark.paid.models.messages import Reply
from neuralmind.benchmark.windows import Window
from neuralmind.cli.main import main
from neuralmind.errors import InputError
from neuralmind.resources import project_dir
from tests.benchmark.endpoint import Fail, Say, Scripted, text_of
from tests.benchmark.paid.samples import longmemeval_sample

DESIGN = with_models(read_design(project_dir() / "manifests/judged.yaml"), {"answerer": "m", "grader": "m"})
KEY = "dummy-key-0123456789"
WINDOW = "tax.py:6-11 tax_due\n    due = price * rate\n    return round(due, 2)"


def client_of(server, tmp_path, **changes):
    return Client({"m": Model("m", **server.entry(**changes))}, tmp_path / "calls", budget=1)


def answer(*quotes, sufficient=True):
    return json.dumps({"sufficient": sufficient, "answer": "It rounds to cents.", "quotes": quotes})


def verdict(score, grounded=True):
    return json.dumps({"reason": "So.", "score": score, "grounded": grounded})


@pytest.fixture
def question(shop):
    tree = Corpus.at(shop)
    case = resolve(read_questions(shop / ".neuralmind.eval.yaml")[0], tree)
    return Question("shop", case, reference_of(case, tree))


@pytest.mark.parametrize(
    ("replies", "expected"),
    [
        ([answer("round(due,  2)"), verdict(2)], ["ok", "ok", False, 2, True]),
        ([answer("a quote that it made up"), verdict(2)], ["ok", "ok", False, 2, False]),
        ([answer("round(due, 2)"), verdict(1, False)], ["ok", "ok", False, 1, False]),
        ([answer(sufficient=False)], ["ok", None, True, 0, False]),
        (["It rounds."], ["unparsable", None, False, 0, False]),
        ([Say(answer(), ending="refusal")], ["refused", None, False, 0, False]),
        ([Say(answer(), ending="length")], ["cut_off", None, False, 0, False]),
        ([answer(), verdict(3)], ["ok", "unparsable", False, 0, False]),
        ([answer(), verdict(True)], ["ok", "unparsable", False, 0, False]),
        ([answer(), Fail(400)], ["ok", "error", False, 0, False]),
    ],
)
def test_each_ending_of_an_answer_or_verdict_has_its_own_mark(question, tmp_path, replies, expected):
    waiting = list(replies)
    with Scripted(lambda _: waiting.pop(0)) as server, client_of(server, tmp_path) as client:
        record = answer_and_grade(client, DESIGN["answerability"], question, WINDOW)
    assert [record[key] for key in ("answer", "judge", "declined", "score", "grounded")] == expected
    assert not waiting


def test_the_answerer_never_sees_the_gold_and_the_grader_never_sees_the_window(question, tmp_path):
    replies = [answer("round(due, 2)"), verdict(2)]
    with Scripted(lambda _: replies.pop(0)) as server, client_of(server, tmp_path) as client:
        answer_and_grade(client, DESIGN["answerability"], question, WINDOW)
    asked, graded = map(text_of, server.requests)
    assert WINDOW in asked and "RATES.get" not in asked
    assert 'def tax_due(price, category):\n    """The tax on' in graded and "tax.py:6-11" not in graded
    assert "round(due" not in json.dumps([row["messages"] for row in client.record()["transcripts"]])


def test_credentials_in_a_whole_file_are_not_sent(project):
    token = "ghp_" + "aB3dE5fG7hJ9" * 3
    tree = Corpus.at(project({"deploy.py": f'TOKEN = "{token}"\nRETRIES = 3\n'}))
    context = context_of(Window(whole=["deploy.py"]), tree)
    assert context.startswith("deploy.py\nTOKEN") and "RETRIES = 3" in context and token not in context


def careful_reader(body):
    """Answers only when the context holds a line that returns, and gives full marks."""
    text = text_of(body)
    if "<reference>" in text:
        return verdict(2)
    quotes = re.findall(r"return round.*", text)
    return answer(*quotes, sufficient=bool(quotes))


@pytest.mark.slow
def test_benchmark_judge_grades_every_backend_and_no_context(shop, tmp_path, cli, encoder):
    with Scripted(careful_reader) as server:
        (tmp_path / "models.yaml").write_text(yaml.safe_dump({"mine": server.entry(key="DUMMY_KEY")}))
        flags = ["--backends", "full-file", "--models", tmp_path / "models.yaml", "--out", tmp_path / "out"]
        roles = ["--answerer", "mine", "--grader", "mine"]
        done = cli("benchmark", shop, "--judge", *flags, *roles, env={"DUMMY_KEY": KEY})
    assert done.returncode == 0, done.stderr
    (part,) = json.loads((tmp_path / "out/bench/judged/results.json").read_text())["parts"]
    marks = {arm["arm"]: (arm["correct"]["k"], arm["declined_rightly"]["k"]) for arm in part["arms"]}
    assert marks.pop("neuralmind")[0] > 0 and marks == {"full-file": (4, 0), "no-context": (0, 1)}
    assert "| no-context | 0% (0/4; 0–49) |" in (tmp_path / "out/reports/judged.md").read_text()
    assert re.search(r"full-file +100% \(4/4; 51–100\) +100%", done.stdout)
    files = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    assert KEY.encode() not in b"".join([*files, done.stderr.encode()])


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--judge"], "Set OPENAI_API_KEY"),
        (["--dry-run"], "Add --judge"),
        (["--judge", "--dry-run", "--budget-usd", "lots"], "give US dollars"),
        (["--judge", "--dry-run", "--grader", "sonet"], 'Did you mean "sonnet"'),
        (["--judge", "--models", "nowhere.yaml"], "nowhere.yaml"),
    ],
)
def test_bad_flags_stop_before_anything_is_run(shop, capsys, monkeypatch, flags, message):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    assert main(["benchmark", str(shop), *flags, "--out", str(shop / "out")]) == 2
    assert message in capsys.readouterr().err
    assert not (shop / "out").exists()


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (Reply("ok", "Yes."), ("ok", True)),
        (Reply("ok", "No"), ("ok", False)),
        (Reply("cut_off", "yes, since the"), ("ok", True)),
        (Reply("cut_off", "Let me note that"), ("cut_off", False)),
        (Reply("ok", "Unknown"), ("unparsable", False)),
        (Reply("refused", "yes"), ("refused", False)),
    ],
)
def test_a_memory_verdict_follows_the_official_rule(reply, expected):
    assert remembered.read_verdict(reply) == expected


def test_each_kind_of_question_gets_its_official_prompt_and_the_script_is_not_run(tmp_path):
    script = tmp_path / "evaluate_qa.py"
    lines = [f"if kind == {n}:\n    template = 'prompt {n}: {{}}|{{}}|{{}}.'" for n in range(5)]
    script.write_text("\n".join(["raise SystemExit", *lines]))
    rubrics = official_rubrics(script)
    kinds = ["multi-session", "temporal-reasoning", "knowledge-update", "single-session-preference"]
    prompts = [rubrics.fill(kind, False, "q", "{}", "r")[0] for kind in kinds]
    assert [*prompts, rubrics.fill(kinds[1], True, "q", "{}", "r")[0]] == [
        f"prompt {n}: q|{{}}|r." for n in range(5)
    ]
    script.write_text("\n".join(lines[:4]))
    with pytest.raises(InputError, match="five judge prompts"):
        official_rubrics(script)


def test_memory_accuracy_is_given_overall_by_category_and_for_abstention(tmp_path):
    def row(n, category, gold, ours):
        question = {"id": str(n), "q": f"Pet {n}?", "answer": gold, "category": category, "date": ""}
        return question | {"abstention": gold == "unknown", "recalled": {"neuralmind": ours, "no-memory": ""}}

    def script(body):
        text = text_of(body)
        if found := re.search(r"<memories>\n(.*)\n", text):
            return found[1].replace("(none)", "unknown")
        assert body["max_completion_tokens"] == 10 and body["temperature"] == 0 and len(body["messages"]) == 1
        _, gold, reply = text.split("|")
        return "yes" if gold == reply else "no"

    questions = [*(row(n, "easy", "cat", "cat") for n in range(7)), row(7, "hard", "dog", "cat")]
    questions.append(row(8, "hard", "unknown", ""))
    rubrics = Rubrics({"rubric": "{}|{}|{}", "abstention": "{}|{}|{}"}, official=True)
    with Scripted(script) as server, client_of(server, tmp_path, temperature=True) as client:
        summary, records = remembered.measure(client, section(DESIGN, "locomo"), rubrics, "demo", questions)
    ours, none = summary["arms"]
    counts = [ours[key] for key in ("correct", "answerable", "abstention")] + [ours["categories"]["hard"]]
    assert [(count["k"], count["n"]) for count in counts] == [(8, 9), (7, 8), (1, 1), (1, 2)]
    assert (ours["category_mean"], none["correct"]["k"], len(records)) == (0.75, 1, 18)
    assert [dict(row) for row in summary["comparisons"]] == [
        {"arm": "no-memory", "wins": 7, "losses": 0, "p": 2 / 2**7, "verdict": "ahead"}
    ]
    assert not summary["official"]


def test_recall_hides_the_labels_keeps_to_the_limit_and_repeats_itself(tmp_path, monkeypatch, encoder):
    monkeypatch.setattr(recalling.retrievers, "shared_encoder", lambda _: encoder)
    (tmp_path / "data.json").write_text(json.dumps(longmemeval_sample()))

    def recall(limit):
        files = {"data": tmp_path / "data.json", "out": tmp_path / "out.jsonl"}
        recalling.recall(part="longmemeval", limit=limit, budget=200, assets=tmp_path, **files)
        return [json.loads(line) for line in files["out"].read_text().splitlines()][1:]

    some, every = recall(1), recall(None)
    assert (len(some), len(every)) == (4, 5)
    # A prompt that differed between runs would be paid for twice.
    assert all(row in every for row in some)
    recalled = every[0]["recalled"]
    assert recalled.pop("no-memory") == "" and "\n" not in recalled["oracle"]
    assert all("2023-05-20] user: My beagle is called Biscuit." in text for text in recalled.values())
    assert "answer" not in "".join(recalled.values())
    assert [row["abstention"] for row in every] == [False] * 4 + [True]
