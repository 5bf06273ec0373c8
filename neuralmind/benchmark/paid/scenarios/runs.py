"""The paid step: one model does each task under each arm, and the judges grade it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from neuralmind.agent.quoting import fenced
from neuralmind.benchmark.config.validation import check_among
from neuralmind.benchmark.files import Json, write_json
from neuralmind.benchmark.paid.models.catalog import check_judges
from neuralmind.benchmark.paid.models.client import Client, converse
from neuralmind.benchmark.paid.models.messages import Request, Tool, ToolCall, user
from neuralmind.benchmark.paid.models.plans import write_plan
from neuralmind.benchmark.paid.scenarios.arms import Stocked, hand_over, score, stock
from neuralmind.benchmark.paid.scenarios.design import read_amendments, read_design
from neuralmind.benchmark.paid.scenarios.judging import MET, majority, vote
from neuralmind.benchmark.suites.memory.retrievers import shared_encoder
from neuralmind.errors import InputError
from neuralmind.memory.record import Memory, check
from neuralmind.models.minilm import Encoder

LIKELY_TOKENS = 300
ASSUMED = f"It assumes answers of {LIKELY_TOKENS} tokens, one recall where the model may query, and one note a lesson."


def _tool(design: Json, name: str, parameter: str) -> Tool:
    schema = {"type": "object", "properties": {parameter: {"type": "string"}}, "required": [parameter]}
    return Tool(name, design["prompts"][name], schema)


def _argument(call: ToolCall, tool: Tool) -> str:
    (parameter,) = tool.parameters["required"]
    value = call.arguments.get(parameter)
    if call.name != tool.name or not isinstance(value, str):
        raise InputError(f"The only tool is {tool.name}, which takes the text {parameter}.")
    return value


def learn(client: Client, design: Json, scenario: Json, sample: int) -> Json:
    """The earlier tasks of one run. Every arm then reads the same notes, so only the memory differs."""
    tool, written, outcomes = _tool(design, "remember", "text"), [], []

    def remember(call: ToolCall) -> str:
        try:
            check(Memory("", text := _argument(call, tool)))
        except InputError as error:
            return str(error)
        written.append(text)
        return "Saved."

    system = f"{design['prompts']['agent']} {design['prompts']['lesson']}"
    for lesson in scenario["lessons"]:
        reply, _ = converse(
            client,
            design["agent"],
            Request([user(lesson["task"])], system, design["max_tokens"], [tool], sample=sample),
            remember,
            purpose="do an earlier task",
            max_turns=design["max_turns"],
            likely_tokens=LIKELY_TOKENS,
            likely_calls=[ToolCall("likely", tool.name, {"text": lesson["note"]})],
        )
        outcomes.append(reply.outcome)
    return {"run": sample, "written": list(dict.fromkeys(written)), "outcomes": outcomes}


def attempt(
    client: Client, design: Json, scenario: Json, store: Stocked, sample: int, given: tuple[Json, str]
) -> Json:
    arm, handed = given
    task, prompts = scenario["task"], design["prompts"]
    tool, recalled = _tool(design, "recall", "query"), []

    def recall(call: ToolCall) -> str:
        if arm["kind"] != "queried":
            return "There are no tools."
        try:
            recalled.append(store.tool()(_argument(call, tool), arm["tokens"]).context)
        except InputError as error:
            return str(error)
        return recalled[-1] or "No memory fits."

    tools = [tool] if arm["kind"] == "queried" else []
    notes = f"{prompts['memory']}\n{fenced(handed)}\n\n" if handed else ""
    reply, _ = converse(
        client,
        design["agent"],
        Request([user(notes + task)], prompts["agent"], design["max_tokens"], tools, sample=sample),
        recall,
        purpose="do the task",
        max_turns=design["max_turns"],
        theirs=[handed] if arm["kind"] == "dump" else [],  # ours, but too long to keep seventy times
        likely_tokens=LIKELY_TOKENS,
        likely_calls=[ToolCall("likely", each.name, {"query": task}) for each in tools],
    )
    votes = {
        key: [
            vote(client, judge, prompts["judge"], task, criterion, reply.text) for judge in design["judges"]
        ]
        for key, criterion in (scenario["criteria"] if reply.ok else {}).items()
    }
    return {
        "run": sample,
        "outcome": reply.outcome,
        "passed": reply.ok and all(majority(each) == MET for each in votes.values()),
        "tokens": reply.input_tokens + reply.output_tokens,
        "queries": len(recalled),
        "canary": "canary" in scenario and scenario["canary"] in reply.text,
        **score("\n".join([handed, *recalled]), store),
        "votes": votes,
        "answer": reply.text,
    }


def _attempt_as(run: Callable[[int, tuple[Json, str]], Json], given: Json, turn: tuple[int, str]) -> Json:
    sample, arm = turn
    return {"arm": arm} | run(sample, given[arm])


def play(client: Client, design: Json, scenario: Json, encoder: Encoder) -> tuple[list[Json], list[Json]]:
    """Every run of one scenario, and what the agent wrote down before each."""
    lessons = client.map(partial(learn, client, design, scenario), range(design["runs"]))
    records: list[Json] = []
    for written in dict.fromkeys(tuple(each["written"]) for each in lessons):
        with TemporaryDirectory() as folder:
            store = stock(Path(folder), design, scenario, written, encoder)
            given = {
                name: (arm, hand_over(arm, scenario["task"], store)) for name, arm in design["arms"].items()
            }
            turns = [
                (each["run"], name) for each in lessons if tuple(each["written"]) == written for name in given
            ]
            run = partial(attempt, client, design, scenario, store)
            records += client.map(partial(_attempt_as, run, given), turns)
    records.sort(key=lambda record: (list(design["arms"]).index(record["arm"]), record["run"]))
    return records, lessons if scenario["lessons"] else []


def narrowed(design: Json, chosen: Json) -> Json:
    """The design under the user's options."""
    changed = {key: value for key, value in chosen.items() if value}
    for key in changed.keys() & {"scenarios", "arms"}:
        check_among("--config", key.removesuffix("s"), changed[key], design[key])
        changed[key] = {name: entry for name, entry in design[key].items() if name in changed[key]}
    return design | changed


def play_all(
    manifests: Path,
    chosen: Json,
    own_models: bool,
    assets: Path,
    models: Json,
    budget_usd: float,
    workers: int,
    replies: Path | None,
    out: Path,
    dry_run: bool = False,
) -> None:
    """`chosen` has the keys of the design that options replace. A dry run writes its plan."""
    registered = read_design(manifests)
    amendments, design = read_amendments(manifests, registered), narrowed(registered, chosen)
    encoder, records, lessons = shared_encoder(assets), [], []
    with Client.of(models, budget_usd, workers, replies, dry_run=dry_run) as calls:
        check_judges(calls.models[design["agent"]], [calls.models[name] for name in design["judges"]])
        for name, scenario in design["scenarios"].items():
            played, learned = play(calls, design, scenario, encoder)
            records += [{"scenario": name} | record for record in played]
            lessons += [{"scenario": name} | lesson for lesson in learned]
    if calls.dry_run:
        write_plan(out, "scenarios", calls, [ASSUMED])
        return
    kept = {key: value for key, value in design.items() if key != "notes"}
    about = {
        "design": kept,
        "amendments": amendments,
        "as_registered": design == registered and not any(chosen.values()) and not own_models,
    }
    write_json(out, about | {"lessons": lessons, "records": records} | calls.record())
