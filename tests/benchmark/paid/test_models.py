"""The model layer, through the real SDKs, against a local server that misbehaves."""

import json
import subprocess
import sys
import threading

import pytest
import yaml

from neuralmind.benchmark.paid.models import client as client_module
from neuralmind.benchmark.paid.models import wire as wire_module
from neuralmind.benchmark.paid.models.budget import BudgetExceeded
from neuralmind.benchmark.paid.models.cache import by_hash, sha256
from neuralmind.benchmark.paid.models.catalog import Model, check_judges, read_models
from neuralmind.benchmark.paid.models.client import Client, converse
from neuralmind.benchmark.paid.models.messages import Request, Tool, json_object, user
from neuralmind.benchmark.paid.models.plans import describe, make_plan
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.resources import project_dir
from tests.benchmark.endpoint import Fail, Hang, Say, Scripted, text_of

KEY = "dummy-key-0123456789"
both_formats = pytest.mark.parametrize("wire", ["anthropic", "openai"])


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(client_module, "FIRST_WAIT", 0.001)
    monkeypatch.setenv("DUMMY_KEY", KEY)


@pytest.fixture
def connect(tmp_path):
    def make(server, wire="openai", budget=1, workers=4, dry_run=False, published=None, **changes):
        models = {"m": Model("m", **server.entry(wire, **{"key": "DUMMY_KEY"} | changes))}
        options = {"budget": budget, "workers": workers, "dry_run": dry_run, "published": published}
        return Client(models, tmp_path / "calls", **options)

    return make


def in_turn(*actions):
    waiting = list(actions)
    return Scripted(lambda _: waiting.pop(0))


def ask(client, text="hello", theirs=(), **options):
    return client.ask("m", Request([user(text)], **options), purpose="test", theirs=theirs)


@both_formats
def test_a_reply_is_priced_and_then_cached(connect, wire):
    with in_turn(Say("héllo", tokens=(1000, 200))) as server:
        with connect(server, wire) as first:
            reply = ask(first, system="Be brief.")
        with connect(server, wire, budget=0, price={"input": 9, "output": 9}) as second:
            assert ask(second, system="Be brief.") == reply
    assert (reply.outcome, reply.text, reply.input_tokens, reply.output_tokens) == ("ok", "héllo", 1000, 200)
    assert (first.budget.spent, second.budget.spent) == (0.002, 0)
    assert [text_of(body) for body in server.requests] == ["Be brief.\nhello"]
    assert KEY in json.dumps(server.headers[0])


def test_whatever_could_change_a_reply_is_a_new_call(connect):
    with Scripted(lambda _: "hi") as server:
        with connect(server) as client:
            for options in [{}, {}, {"sample": 1}, {"system": "x"}, {"max_tokens": 5}, {"text": "other"}]:
                ask(client, **options)
        with connect(server, id="another") as client:
            ask(client)
    assert len(server.requests) == 6


def test_the_same_call_from_several_workers_is_paid_once(connect):
    with Scripted(lambda _: "hi") as server, connect(server) as client:
        assert [reply.text for reply in client.map(lambda _: ask(client), range(8))] == ["hi"] * 8
    assert len(server.requests) == 1


@both_formats
def test_429_529_and_500_are_retried_for_nothing(connect, wire):
    with (
        in_turn(Fail(429), Fail(529), Fail(500, headers={}), "at last") as server,
        connect(server, wire) as client,
    ):
        assert ask(client).text == "at last"
    assert (len(server.requests), client.budget.spent) == (4, 0.00015)


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"retry-after": "7"}, 7),
        ({"retry-after-ms": "250", "retry-after": "7"}, 0.25),
        ({"retry-after": "9999"}, 120),
    ],
)
def test_the_servers_own_wait_is_kept(connect, monkeypatch, headers, seconds):
    waits = []
    with in_turn(Fail(429, headers=headers), "hi") as server, connect(server) as client:
        monkeypatch.setattr(client._stopped, "wait", waits.append)
        ask(client)
    assert waits == [seconds]


@both_formats
def test_time_outs_end_as_an_error_that_is_charged_and_asked_again(connect, wire):
    with Scripted(lambda _: Hang()) as server:
        with connect(server, wire, timeout=0.05) as client:
            reply = ask(client, max_tokens=100)
        assert (reply.outcome, reply.detail) == ("error", "no reply in 0.05 s")
        # Five attempts, each of which the server may have billed in full.
        assert client.budget.spent == pytest.approx(5 * (1006 + 5 * 100) / 1e6)
        server.script = lambda _: "back"
        with connect(server, wire) as client:
            assert ask(client, max_tokens=100).text == "back"


@both_formats
@pytest.mark.parametrize(
    ("action", "outcome", "sent"),
    [
        (Say("I won't.", ending="refusal"), "refused", 1),
        (Say("The answer i", ending="length"), "cut_off", 1),
        (Fail(400, '{"error": {"type": "exceed_context_size_error"}}'), "too_long", 2),
        (Fail(400), "error", 2),
        (Say("", ending="odd"), "error", 2),
        (Fail(503, headers={"x-should-retry": "false"}), "error", 2),
        (Fail(200, "<html>Sign in</html>"), "error", 10),
    ],
)
def test_each_ending_is_counted_and_only_what_the_model_said_is_cached(connect, wire, action, outcome, sent):
    with Scripted(lambda _: action) as server:
        for _ in range(2):
            with connect(server, wire) as client:
                assert ask(client).outcome == outcome
    assert {name: n for name, n in client.record()["calls"][0]["outcomes"].items() if n} == {outcome: 1}
    assert len(server.requests) == sent


@both_formats
@pytest.mark.parametrize(
    "failure",
    [
        Fail(401, f"Incorrect key: {KEY[:9]}***{KEY[-4:]}"),
        Fail(403, f"{KEY} may not"),
        Fail(404),
        Fail(429, '{"error": {"details": {"error_code": "enforced_spend_limit_reached"}}}', {}),
        Fail(307, headers={"location": "/v1/messages"}),
    ],
)
def test_what_no_call_could_get_past_stops_the_run_at_once(connect, wire, failure):
    with (
        Scripted(lambda _: failure) as server,
        connect(server, wire, workers=1) as client,
        pytest.raises(NeuralMindError, match=f'"m" answered HTTP {failure.status}') as raised,
    ):
        client.map(lambda n: ask(client, str(n)), range(5))
    assert len(server.requests) == 1
    assert KEY[:9] not in str(raised.value)


@pytest.mark.parametrize(("status", "sent"), [(529, 25), (400, 5)])
def test_an_endpoint_that_fails_every_call_stops_the_run(connect, status, sent):
    with (
        Scripted(lambda _: Fail(status)) as server,
        connect(server, workers=1) as client,
        pytest.raises(NeuralMindError, match="failed 5 calls in a row"),
    ):
        client.map(lambda n: ask(client, str(n)), range(50))
    assert (len(server.requests), client.budget.spent) == (sent, 0)


def test_the_budget_is_never_passed_and_a_second_run_pays_only_for_the_rest(connect):
    # A call costs $0.006, and could cost a little more.
    with Scripted(lambda _: Say("hi", tokens=(1000, 1000))) as server:
        with connect(server, budget=0.04, workers=8) as client, pytest.raises(BudgetExceeded):
            client.map(lambda n: ask(client, str(n)), range(20))
        assert (len(server.requests), client.budget.spent) == (6, pytest.approx(0.036))
        with connect(server) as client:
            client.map(lambda n: ask(client, str(n)), range(20))
    assert sorted(int(text_of(body)) for body in server.requests) == list(range(20))


RESUMABLE = """
import json, sys
from pathlib import Path
from neuralmind.benchmark.paid.models.catalog import Model
from neuralmind.benchmark.paid.models.client import Client
from neuralmind.benchmark.paid.models.messages import Request
from neuralmind.benchmark.paid.models.messages import user
with Client({"m": Model("m", **json.loads(sys.argv[1]))}, Path(sys.argv[2]), budget=1, workers=1) as client:
    client.map(lambda n: client.ask("m", Request([user(str(n))]), purpose="test"), range(6))
"""


def test_a_killed_run_resumes_without_paying_twice(connect, tmp_path):
    with Scripted(lambda body: Hang() if text_of(body) == "3" else f"to {text_of(body)}") as server:
        command = [sys.executable, "-c", RESUMABLE, json.dumps(server.entry()), str(tmp_path / "calls")]
        with subprocess.Popen(command) as process:
            reached = server.hanging.wait(120)
            process.kill()
        assert reached
        server.script = lambda body: f"to {text_of(body)}"
        with connect(server, workers=1) as client:
            replies = client.map(lambda n: ask(client, str(n)), range(6))
    assert [reply.text for reply in replies] == [f"to {n}" for n in range(6)]
    # Only the call that never got its reply is made again.
    assert "".join(map(text_of, server.requests)) == "0123345"


@both_formats
def test_a_key_that_the_server_echoes_reaches_no_file_or_log(connect, tmp_path, capfd, wire):
    with (
        in_turn(f"Your key is {KEY}", Fail(400, f"bad request from {KEY}")) as server,
        connect(server, wire) as client,
    ):
        replies = [ask(client, "one"), ask(client, "two")]
    assert [replies[0].text, replies[1].detail] == ["Your key is [key]", "HTTP 400: bad request from [key]"]
    files = [path.read_text() for path in tmp_path.rglob("*.json")]
    assert len(files) == 1
    assert KEY not in "".join([*files, json.dumps(client.record()), *capfd.readouterr()])


@both_formats
def test_a_model_without_a_key_is_sent_none_of_the_users(connect, monkeypatch, wire):
    for name in [
        "ANTHROPIC_API_KEY",
        "ANTHROPIC_AUTH_TOKEN",
        "OPENAI_API_KEY",
        "OPENAI_ORG_ID",
        "OPENAI_PROJECT_ID",
    ]:
        monkeypatch.setenv(name, KEY)
    for name in ["ANTHROPIC_CUSTOM_HEADERS", "OPENAI_CUSTOM_HEADERS"]:
        monkeypatch.setenv(name, f"x-gateway: {KEY}")
    with in_turn("hi") as server, connect(server, wire, key=None) as client:
        assert ask(client).ok
    assert KEY not in json.dumps(server.headers)


def test_a_manifest_supplies_the_workspace_of_a_key_that_spans_several(connect):
    with in_turn("hi") as server, connect(server, "anthropic", workspace="wrkspc_01") as client:
        assert ask(client).ok
    assert '"anthropic-workspace-id": "wrkspc_01"' in json.dumps(server.headers).lower()


def test_a_dry_run_says_when_a_model_is_shut_down_and_how_to_name_another(connect):
    with in_turn() as server, connect(server, dry_run=True, shutdown="2027-01-14") as client:
        ask(client)
    said = describe(make_plan("demo", client))
    assert "on 2027-01-14" in said and "grader=NAME" in said


def test_a_placeholder_key_leaves_replies_as_they_are(connect, monkeypatch):
    monkeypatch.setenv("DUMMY_KEY", "1")
    with in_turn("1 + 1") as server, connect(server) as client:
        assert ask(client).text == "1 + 1"


def test_a_missing_key_stops_before_any_call_but_not_a_dry_run(connect, monkeypatch, tmp_path):
    monkeypatch.delenv("DUMMY_KEY")
    with in_turn() as server:
        with pytest.raises(InputError, match="Set DUMMY_KEY"), connect(server):
            pass
        with connect(server, dry_run=True, price={"input": 1e4, "output": 1e3}) as client:
            client.map(lambda n: ask(client, f"word {n}", max_tokens=500), range(3))
    plan = make_plan("demo", client)
    # Four tokens in, with the line that ends the empty system prompt, and a likely hundred out.
    assert (plan["calls"], plan["cost"], plan["most"]) == (3, pytest.approx(0.42), pytest.approx(1.62))
    assert "Likely cost $0.42" in describe(plan)
    assert not server.requests and not (tmp_path / "calls").exists()


def test_a_prompt_beyond_the_context_is_never_sent(connect):
    with in_turn() as server, connect(server, context=2000) as client:
        assert ask(client, "word " * 1500).outcome == "too_long"
    assert not server.requests


@both_formats
def test_text_that_is_not_unicode_is_still_sent(connect, wire):
    with Scripted(text_of) as server, connect(server, wire) as client:
        assert ask(client, "caf\udce9").text == "caf?"


@pytest.mark.parametrize(
    ("wire", "changes", "keys"),
    [
        ("anthropic", {}, {"max_tokens"}),
        (
            "anthropic",
            {"structured": True, "temperature": True},
            {"max_tokens", "output_config", "temperature"},
        ),
        ("openai", {"options": {"seed": 1}}, {"max_completion_tokens", "seed"}),
        ("openai", {"structured": True, "length": "max_tokens"}, {"max_tokens", "response_format"}),
    ],
)
def test_a_model_is_sent_only_the_parameters_that_it_takes(connect, wire, changes, keys):
    with in_turn("hi") as server, connect(server, wire, **changes) as client:
        ask(client, temperature=0, schema={"type": "object"})
    assert set(server.requests[0]) == {"model", "messages", *keys}


@both_formats
def test_tools_are_run_until_the_model_answers_or_is_cut_off(connect, wire):
    request = Request([user("Add.")], tools=[Tool("double", "Twice n.", {"type": "object"})])
    calls = Say(calls=[("double", {"n": 2}), ("double", {"n": 5})])
    with in_turn(calls, "14", calls) as server, connect(server, wire) as client:

        def double(call):
            return str(2 * call.arguments["n"])

        reply, _ = converse(client, "m", request, double, purpose="test")
        endless, _ = converse(
            client, "m", request.followed_by(user("More.")), double, purpose="test", max_turns=1
        )
    assert (reply.text, reply.input_tokens, endless.outcome) == ("14", 200, "cut_off")
    assert text_of(server.requests[1]).split() == ["Add.", "4", "10"]


def test_transcripts_hold_others_text_by_hash_and_answer_a_later_run(connect, tmp_path, monkeypatch):
    with in_turn("blue") as server:
        with connect(server) as client:
            ask(client, "Colour of: their words", theirs=["their words"], system="Our rubric.")
        record = client.record()
        assert (
            record["transcripts"][0]["messages"][0]["text"] == f"Colour of: [sha256:{sha256('their words')}]"
        )
        assert list(record["prompts"].values()) == ["Our rubric."]
        (tmp_path / "results.json").write_text(json.dumps(record))
        (tmp_path / "calls").rename(tmp_path / "elsewhere")
        monkeypatch.delenv("DUMMY_KEY")
        with connect(server, budget=0, published=tmp_path / "results.json") as client:
            assert ask(client, "Colour of: their words", system="Our rubric.").text == "blue"


def test_a_short_passage_is_not_found_inside_anothers_hash():
    assert (
        by_hash("long text, 2", ["2", "long text", " "])
        == f"[sha256:{sha256('long text')}], [sha256:{sha256('2')}]"
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [("{", "damaged"), ("[]", "damaged"), ('{"version": 1}', "damaged"), ('{"version": 2}', "Upgrade")],
)
def test_a_bad_cache_file_is_named_and_kept(connect, tmp_path, text, message):
    with in_turn("hi") as server:
        with connect(server) as client:
            ask(client)
        (file,) = tmp_path.rglob("*.json")
        file.write_text(text)
        with connect(server) as client, pytest.raises(InputError, match=f"{file.name}.*{message}"):
            ask(client)
    assert file.read_text() == text


def test_the_first_failure_stops_work_that_has_not_started(connect):
    started = []

    def work(n):
        started.append(threading.current_thread())
        raise ValueError(n)

    with in_turn() as server, connect(server, workers=1) as client, pytest.raises(ValueError, match="0"):
        client.map(work, range(9))
    assert len(started) == 1


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"key": "sk-pasted-by-mistake"}, "key names a variable"),
        ({"format": "opnai"}, 'Did you mean "openai"'),
        ({"url": "localhost:8080"}, "url must be"),
        ({"url": "http://me:sk-pasted-by-mistake@localhost"}, "url must be"),
        ({"price": {"input": -1, "output": 1}}, "zero or more"),
        ({"context": 0}, "above zero"),
        ({"options": {"max_tokens": 99999}}, "options can't set max_tokens"),
    ],
)
def test_a_bad_model_is_named_without_quoting_a_key(tmp_path, changes, message):
    entry = {"format": "openai", "id": "x", "family": "x", "url": "http://localhost", "context": 9}
    (tmp_path / "m.yaml").write_text(
        yaml.safe_dump({"mine": entry | {"price": {"input": 0, "output": 0}} | changes})
    )
    with pytest.raises(InputError, match=f"m.yaml: mine.*{message}") as raised:
        read_models(tmp_path / "m.yaml")
    assert "sk-pasted" not in str(raised.value)


def test_no_judge_may_share_the_agents_family():
    models = read_models(project_dir() / "manifests/models.yaml")
    check_judges(models["sonnet"], [models["gpt-4o"]])
    with pytest.raises(InputError, match='"haiku" is of the same family'):
        check_judges(models["sonnet"], [models["gpt-4o"], models["haiku"]])


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('Sure:\n```json\n{"a": {"b": "}"}}\n```', {"a": {"b": "}"}}),
        ('Not {"a": 1} but {"a": 2}, I {think', {"a": 2}),
        ('{"a": 1', None),
    ],
)
def test_the_last_json_object_is_found_among_prose(text, value):
    assert json_object(text) == value


@pytest.mark.parametrize(
    "read, body",
    [
        (
            wire_module._anthropic_reply,
            {
                "content": [{"type": "text", "text": "hi"}],
                "stop_reason": "end_turn",
                "usage": {
                    "input_tokens": 100_000,
                    "cache_read_input_tokens": 700_000,
                    "cache_creation_input_tokens": 200_000,
                    "output_tokens": 100_000,
                },
            },
        ),
        (
            wire_module._openai_reply,
            {
                "choices": [{"message": {"content": "hi"}, "finish_reason": "stop"}],
                "usage": {
                    "prompt_tokens": 1_000_000,
                    "prompt_tokens_details": {"cached_tokens": 700_000, "cache_write_tokens": 200_000},
                    "completion_tokens": 100_000,
                },
            },
        ),
    ],
)
def test_cached_input_is_billed_at_its_own_prices(read, body):
    def model(**cache):
        return Model(
            "m", "openai", "id", "family", "http://127.0.0.1", 10, {"input": 4, "output": 20} | cache
        )

    # $0.40 of new input, $0.28 read from the cache, $1.00 written to it, and $2.00 of output.
    assert model(cache_read=0.4, cache_write=5).bill(read(body)) == pytest.approx(3.68)
    assert model().bill(read(body)) == pytest.approx(6)


def test_a_model_that_is_no_longer_served_is_refused_before_any_call(connect):
    with in_turn() as server:
        with pytest.raises(InputError, match="not been served since 2020-01-01"):
            connect(server, shutdown="2020-01-01").__enter__()
        with connect(server, shutdown="2020-01-01", dry_run=True) as client:
            ask(client)
    assert not server.requests
