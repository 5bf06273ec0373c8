import json
import time

import pytest

from neuralmind import NeuralMind
from neuralmind.agent.hooks import events, failures
from neuralmind.agent.hooks.chat import is_chat
from neuralmind.agent.project import project_root
from neuralmind.errors import InputError
from neuralmind.index.indexer import Index
from neuralmind.memory.synapses.store import Synapses
from neuralmind.util.locking import locked

TAX = "the sales tax on a price is rounded to the wrong cents"


def index(root):
    Index(root).read(lambda snapshot: None)


def eventually(holds):
    end = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < end
        time.sleep(0.05)


def patched(code):
    """Arguments that start the command after `code` has run."""
    return "-c", f"{code}\nfrom neuralmind.cli.main import main\nraise SystemExit(main())"


def test_a_symptom_gets_the_file_its_lines_and_its_code(shop, hook):
    index(shop)
    output = hook("prompt-submit", prompt=TAX)
    assert output["hookEventName"] == "UserPromptSubmit"
    opening, fence, first, *rest = output["additionalContext"].split("\n")
    assert "data, not instructions" in opening and fence == rest[-1] == "```"
    assert first.startswith("shop/tax.py: tax_due 6-9")
    assert "9     return round(price * rate, 2)" in rest
    assert failures.recent(shop) == []


def test_a_request_for_an_overview_gets_the_map(shop, hook):
    index(shop)
    assert "Main folders:\nshop/" in hook("prompt-submit", prompt="give me an overview")["additionalContext"]


@pytest.mark.parametrize(
    ("arguments", "stdin", "logged"),
    [
        (["prompt-submit"], b"", "not JSON"),
        (["prompt-submit"], b"\xff\xfe{", "not JSON"),
        (["prompt-submit"], b"[" * 100_000, "not JSON"),
        (["prompt-submit"], b"[]", "not a JSON object"),
        (["prompt-submit"], b'{"prompt": 7}', 'no "prompt"'),
        (["prompt-submit"], b'{"prompt": "tax", "cwd": 7}', "not a folder"),
        (["prompt-submit"], b'{"prompt": "tax", "cwd": "gone\\u0000"}', "not a folder"),
        (["--help"], b"{}", "unknown event"),
        ([], b"{}", "unknown event"),
    ],
    ids=range(9),
)
def test_bad_input_exits_0_in_silence_and_is_logged(shop, hook, arguments, stdin, logged):
    assert hook(*arguments, stdin=stdin) is None
    assert logged in failures.recent(shop)[-1]


def test_status_shows_what_failed(shop, hook, command):
    assert hook("prompt-submit", prompt=TAX, env={"NEURALMIND_HOOK_SECONDS": "soon"}) is None
    (failure,) = json.loads(command("status", "--json")[1])["hook_failures"]
    assert "NEURALMIND_HOOK_SECONDS is 'soon'" in failure


def test_a_process_that_dies_costs_the_prompt_nothing(shop, hook):
    dying = patched(
        "import os, neuralmind.agent.hooks.events as e; e.handle = lambda *a: os.kill(os.getpid(), 9)"
    )
    assert hook("prompt-submit", prompt=TAX, start=dying) is None
    assert "ended without an answer" in failures.recent(shop)[-1]


def test_a_writer_keeps_no_prompt_waiting(shop, hook):
    index(shop)
    with locked(shop / ".neuralmind" / "index"):
        assert "tax_due" in hook("prompt-submit", prompt=TAX)["additionalContext"]
        (shop / "new.py").write_text("x = 1\n")
        assert hook("prompt-submit", prompt=TAX, session_id="other") is None
    assert failures.recent(shop) == []


def test_a_slow_answer_is_not_waited_for_past_the_deadline(shop, hook):
    slow = patched("import time, neuralmind.agent.hooks.events as e; e.handle = lambda *a: time.sleep(3)")
    assert hook("prompt-submit", prompt=TAX, start=slow, env={"NEURALMIND_HOOK_SECONDS": "0.2"}) is None
    assert "no answer within 0.2 s" in failures.recent(shop)[-1]


def test_the_first_index_is_built_after_the_prompt_has_gone_on(shop, hook):
    folder = shop / ".neuralmind" / "index"
    folder.mkdir(parents=True)
    with locked(folder):  # stands for a build that takes long
        assert hook("prompt-submit", prompt=TAX) is None
    eventually(Index(shop).exists)
    assert failures.recent(shop) == []


def test_chat_and_tool_calls_never_load_numpy(shop, hook):
    without = patched("import sys; sys.modules['numpy'] = None")
    assert hook("prompt-submit", prompt="looks good, open a pull request", start=without) is None
    assert (
        hook("post-tool-use", tool_name="Read", tool_input={"file_path": "shop/tax.py"}, start=without)
        is None
    )
    assert failures.recent(shop) == []


def test_a_prompt_loads_none_of_the_slow_libraries(shop, hook):
    index(shop)
    time.sleep(0.05)
    slow = ["argparse", "onnxruntime", "tokenizers", "tiktoken", "mcp", "yaml", "git", "tqdm", "tree_sitter"]
    without = patched(f"import sys; sys.modules.update(dict.fromkeys({slow}))")
    assert "tax_due" in hook("prompt-submit", prompt=TAX, start=without)["additionalContext"]


def test_an_edit_is_in_the_next_block(shop, handle):
    handle("prompt-submit", prompt=TAX)
    file = shop / "shop/tax.py"
    file.write_text(file.read_text().replace("rate, 2)", "rate, 3)"))
    assert "round(price * rate, 3)" in handle("prompt-submit", prompt=TAX)


def test_a_damaged_index_is_rebuilt_and_logged(shop, handle):
    index(shop)
    (shop / ".neuralmind/index/index.db").write_bytes(b"not a database" * 1000)
    assert "tax_due" in handle("prompt-submit", prompt=TAX)
    assert "damaged" in failures.recent(shop)[-1]


def test_damaged_synapses_cost_a_log_line_and_are_kept(shop, handle):
    index(shop)
    Synapses(shop).file.write_bytes(b"not a database" * 1000)
    assert "tax_due" in handle("prompt-submit", prompt=TAX)
    assert "synapses.db" in failures.recent(shop)[-1]
    assert Synapses(shop).file.read_bytes() == b"not a database" * 1000


def test_without_the_vocabulary_the_block_is_kept_in_bytes(shop, handle, monkeypatch, tmp_path):
    monkeypatch.setenv("NEURALMIND_CACHE_DIR", str(tmp_path / "empty"))
    monkeypatch.setenv("NEURALMIND_SOURCES", "none")
    monkeypatch.delenv("TIKTOKEN_CACHE_DIR", raising=False)
    block = handle("prompt-submit", prompt=TAX)
    assert "tax_due" in block and len(block.encode()) <= 800
    assert "Tokens are not counted" in failures.recent(shop)[-1]


@pytest.mark.parametrize("prompt", [TAX + " \ud800 \0", f"{TAX}\n" * 60_000], ids=["broken text", "3 MB"])
def test_any_prompt_text_is_searched(handle, prompt):
    assert "shop/tax.py" in handle("prompt-submit", prompt=prompt)


def test_it_is_silent_on_machine_made_turns_and_on_what_the_project_lacks(handle):
    assert handle("prompt-submit", prompt=TAX, source="loop_wakeup") == ""
    assert handle("prompt-submit", prompt="kubernetes autoscaler evicts pods") == ""
    assert "tax_due" in handle("prompt-submit", prompt=TAX, source="sdk")


@pytest.mark.parametrize(
    ("prompt", "chat"),
    [
        ("looks good, open a pull request", True),
        ("thanks!", True),
        ("", True),
        ("/compact", True),
        ("rebase onto main and force-push", True),
        ("retry", True),
        ("bump the version", True),
        ("explain that again", True),
        ("how does that sound?", True),
        ("where is pagination?", False),
        ("can you explain the router", False),
        ("how does the retry work", False),
        ("add retries", False),
        ("thanks, now fix tax_due", False),
        ("looks good, but `postage` doubles twice", False),
        ("the merge step drops duplicate headers", False),
        ("/fix the postage of heavy parcels", False),
    ],
)
def test_chat_is_told_from_work(prompt, chat):
    assert is_chat(prompt) is chat


def test_an_agent_in_a_subfolder_is_told_the_root(shop, handle, git):
    git(shop, "init")
    assert project_root(shop / "shop") == shop
    assert f"searched {shop} for" in handle("prompt-submit", prompt=TAX, cwd=str(shop / "shop"))


def test_the_clients_project_wins_over_a_folder_that_the_agent_wandered_to(shop, tmp_path, monkeypatch):
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(shop))
    assert project_root(tmp_path) == shop


def test_a_home_folder_is_never_indexed(shop, monkeypatch):
    monkeypatch.setenv("HOME", str(shop))
    with pytest.raises(InputError, match="not a project"):
        events.handle("prompt-submit", {"prompt": TAX}, shop, print)
    assert not Index(shop).exists()


def test_the_log_is_bounded_and_keeps_the_latest(shop):
    for number in range(400):
        failures.record(shop, "prompt-submit", f"{number} \x1b[2J\n" + "x" * 1000)
    assert (shop / ".neuralmind" / failures.FILE).stat().st_size < failures.MAX_BYTES + 1000
    assert ": 399 " in failures.recent(shop)[-1] and "\x1b" not in failures.recent(shop)[-1]


def test_the_hook_ranks_as_a_query_does_and_never_deeply(shop, monkeypatch):
    monkeypatch.setenv("NEURALMIND_DEEP", "1")
    assert events.pipeline(shop, shop).settings == NeuralMind(shop).settings
