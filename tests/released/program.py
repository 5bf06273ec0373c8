"""A user's program. Run it in the tiny shop, as a git repository with one commit."""

import contextlib
import io
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import anyio
from mcp import Client, StdioServerParameters

from neuralmind import Hit, InputError, Memories, NeuralMind, NeuralMindError, Result, Settings
from neuralmind.cli.main import main

TAX = "how is sales tax rounded"
SETTINGS = {
    **{"max_files": 999, "max_tree_bytes": 10**8, "max_file_bytes": 10**6, "max_question_bytes": 9999},
    **{"window_lines": 30, "l3_per_file": 2, "vectors": False, "keywords": True, "bm25_unified": True},
    **dict.fromkeys(["bm25_code", "doc_handoff", "hub_dampen", "intent_rules", "intent_pool"], True),
}


def searching(scratch):
    mind = NeuralMind(".", Settings(l3_per_file=2))
    result = mind.query(TAX, budget=800)
    assert isinstance(result, Result) and isinstance(hit := result.hits[0], Hit)
    assert (hit.path, hit.start, hit.end, hit.symbol) == ("tax.py", 6, 11, "tax_due")
    assert "round(due, 2)" in result.context and result.tokens <= 800 and result.matched and not result.notes
    assert any(span.path == "tax.py" and span.start <= 11 <= span.end for span in result.quoted)
    assert {hit.path for hit in mind.query("parcel", 500, within="post").hits} == {"post/shipping.py"}
    assert [
        each.tokens <= budget
        for budget, each in zip([50, 900], mind.query_budgets(TAX, [50, 900], None), strict=True)
    ] == [True] * 2
    assert (
        mind.build() == 3 and mind.notes == () and mind.root == Path.cwd() and mind.settings.l3_per_file == 2
    )
    other = NeuralMind(root=Path(), settings=None, index_dir=scratch / "index", commit="HEAD")
    assert other.query(question=TAX).hits[0] == hit
    assert NeuralMind(".", Settings(**SETTINGS)).query("tax_due").hits[0] == hit
    os.environ.update({f"NEURALMIND_{name.upper()}": str(value) for name, value in SETTINGS.items()})
    assert Settings.from_environment() == Settings(**SETTINGS)
    for name in SETTINGS:
        del os.environ[f"NEURALMIND_{name.upper()}"]
    try:
        mind.query(" ")
    except InputError as error:
        assert isinstance(error, NeuralMindError)
    else:
        raise AssertionError("an empty question was taken")


def remembering(scratch):
    memories = Memories(scratch)
    with memories.batch():
        old = memories.add("Indent with tabs.", pin=True, time="2026-01-01")
        new = memories.add("Indent with four spaces.", supersedes=old.id, source="agent")
        new = memories.approve(new.id)  # the upgrade step for an agent that replaces a pin
        held = memories.add(
            "Run make.", skill="build", description="Compile", links=[new.id], source="untrusted"
        )
        memories.add("lead: hello", namespace="chat", conversation="kickoff")
    recalled = memories.recall("how do we indent", budget=200, namespace="default", limit=1, unverified=False)
    assert "four spaces" in recalled.context and recalled.tokens and not recalled.notes
    assert (
        [memory.id for memory in recalled.memories]
        == [memory.id for memory in memories.startup(800).memories]
        == [new.id]
    )
    assert held.quarantined and not memories.approve(held.id).quarantined
    memories.helped([new.id])
    assert memories.get(new.id).helped == 1 and len(memories.list(None, retired=True)) == 4
    (scratch / "copy").mkdir()
    assert len(Memories(scratch / "copy").merge(memories.export())) == 4
    assert memories.forget(held.id).text == "Run make." and len(memories.list()) == 1


def run(*arguments, keys=None):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        assert main([*map(str, arguments), *["--json"] * (keys is not None)]) == 0, arguments
    if keys is None:
        return printed.getvalue()
    assert set(keys.split()) <= (value := json.loads(printed.getvalue())).keys(), arguments
    return value


def commanding(scratch):
    flags = ["--budget", 500, "--in", "post", "--config", "lexical"]
    run("query", ".", "parcel", *flags, keys="context tokens hits matched quoted notes")
    run("build", ".", "--config", "lexical", keys="root files skipped embedded")
    run(
        "status",
        ".",
        keys="root index encoder files symbols units languages skipped partly_parsed hook_failures",
    )
    assert run("outline", keys="path entries")["entries"][0].keys() >= {
        "path",
        "files",
        "definitions",
        "symbols",
    }
    fields = {"path", "start", "end", "symbol", "kind", "text"}
    assert run("outline", ".", "tax.py", keys="path symbols")["symbols"][0].keys() >= fields
    found = run("refs", ".", "RATES", keys="name definitions references")
    assert found["definitions"][0].keys() >= fields
    assert found["references"][0].keys() >= {"path", "line", "symbol", "call", "text"}

    flags = [
        "--questions",
        ".neuralmind.eval.yaml",
        "--split",
        "dev",
        "--budget",
        800,
        "--export",
        scratch / "trec",
    ]
    results = run("eval", ".", *flags, "--no-history", keys="schema version summary results")
    assert results["results"][0].keys() >= {"q", "rank", "tokens", "shown"} and results["summary"]["mrr"] == 1
    (scratch / "eval.json").write_text(json.dumps(results))
    assert run("compare", scratch / "eval.json", scratch / "eval.json", "--measure", "hit@1", "--check")
    run("eval", "--report", keys="runs")

    fields = "id text namespace time source pinned skill description conversation links helped quarantined"
    id = run(
        "memory",
        "add",
        "Tax is in cents.",
        "--pin",
        "--untrusted",
        keys=f"{fields} lineage generation superseded_by",
    )["id"]
    run(
        "memory",
        "recall",
        "tax",
        "--budget",
        99,
        "--limit",
        1,
        "--unverified",
        keys="context tokens memories notes",
    )
    run("memory", "approve", id, "--namespace", "default", keys=fields)
    assert "cents" in run("memory", "startup", "--budget", 99, keys="context")["context"]
    run(
        "memory",
        "add",
        "Run make.",
        "--skill",
        "b",
        "--description",
        "c",
        "--link",
        id,
        "--conversation",
        "d",
    )
    run("memory", "list", "--all", keys="memories")
    run("memory", "export", scratch / "all.json", keys="file exported")
    run("memory", "import", scratch / "all.json", keys="imported quarantined")
    run(
        "feedback",
        TAX,
        "--helped",
        "tax.py",
        "--wrong",
        "cart.py",
        "--memory",
        id,
        keys="helped wrong memories notes",
    )
    run("memory", "forget", run("memory", "add", "Tax is in euros.", "--supersedes", id).strip())
    for action in ("learn", "off", "on", "show", "reset"):
        run("synapses", action, ".", keys="enabled commits uses pairs")
    assert "_hook prompt-submit" in run("install", ".", "--dry-run", "--command", "uv run neuralmind")
    run("install", "--remove")

    command = [sys.executable, "-P", "-m", "neuralmind", "_hook", "prompt-submit"]
    event, variables = (
        json.dumps({"prompt": "the sales tax is rounded to the wrong cents"}),
        {"NEURALMIND_HOOK_SECONDS": "120"},
    )
    printed = subprocess.run(
        command, input=event, capture_output=True, text=True, env=os.environ | variables
    ).stdout
    assert "tax.py" in json.loads(printed)["hookSpecificOutput"]["additionalContext"]


async def serving():
    server = StdioServerParameters(
        command=sys.executable, args=["-P", "-m", "neuralmind", "mcp", "."], env=dict(os.environ)
    )
    async with Client(server) as client:
        for tool, arguments, expected in [
            ("search", {"query": "parcel", "budget": 500, "path": "post"}, "def postage"),
            ("outline", {"path": "cart.py"}, "add"),
            ("references", {"name": "RATES"}, "tax.py"),
            ("feedback", {"query": TAX, "helped": ["tax.py"], "wrong": ["cart.py"]}, "Recorded"),
            ("remember", {"text": "Parcels go by courier.", "supersedes": ""}, "Saved"),
            ("recall", {"query": "how do parcels go"}, "courier"),
        ]:
            result = await client.call_tool(tool, arguments)
            assert not result.is_error and expected in result.content[0].text, tool


for part in (searching, remembering, commanding):
    with tempfile.TemporaryDirectory() as folder:
        part(Path(folder))
anyio.run(serving)
print("All of it works.")
