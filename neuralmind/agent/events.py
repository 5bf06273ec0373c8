"""What each hook event does. Imports wait until they are needed: chat and tool calls never load numpy."""

import fcntl
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from neuralmind.agent import failures
from neuralmind.agent.project import check_indexable, file_in
from neuralmind.agent.quoting import SEPARATOR
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.index.state import state_dir
from neuralmind.memory.places import MEMORIES, Place
from neuralmind.memory.synapses import EDITED, READ, Synapses
from neuralmind.memory.synapses_switch import enabled, project_prior

if TYPE_CHECKING:
    from neuralmind.search.engine import NeuralMind

# Tells the waiting process of a piece of "context", that the index is "building", or that it is "done".
Send = Callable[..., None]

TOOLS = {"Read": READ, "Edit": EDITED, "MultiEdit": EDITED, "Write": EDITED, "NotebookEdit": EDITED}
_MACHINE_MADE = ("system", "loop_wakeup", "schedule_wakeup", "poll_event")
# A pasted log can be any size, and its two ends say what it is about.
_END_CHARS = 50_000


def handle(event: str, payload: dict[str, Any], root: Path, send: Send) -> None:
    check_indexable(root)
    if event == "prompt-submit":
        prompt_submit(payload, root, send)
    elif event == "session-start":
        session_start(root, send)
    else:
        post_tool_use(payload, root)


def prompt_submit(payload: dict[str, Any], root: Path, send: Send) -> None:
    from neuralmind.agent.chat import is_chat

    prompt = payload.get("prompt")
    if not isinstance(prompt, str):
        raise InputError('its input has no "prompt" text.')
    if len(prompt) > 2 * _END_CHARS:
        prompt = f"{prompt[:_END_CHARS]}\n{prompt[-_END_CHARS:]}"
    prompt = prompt.encode(errors="replace").decode()
    if payload.get("source") in _MACHINE_MADE or not prompt.strip():
        return
    # A chore needs no code, but may well have a convention: "open a pull request".
    remembered = _send_notes(root, prompt, send)
    if is_chat(prompt):
        return
    if session := _session(payload):
        with _logged(root, "prompt-submit"):
            Synapses(root).asked(session, prompt)
    place = "" if Path(payload.get("cwd") or ".").resolve() == root else str(root)
    _send_code(root, prompt, remembered, place, send)


def session_start(root: Path, send: Send) -> None:
    """Answer at once. Then, while the user types, bring the index and the synapses up to date."""
    _send_notes(root, None, send)
    send("done")
    from neuralmind.memory.synapses_history import changesets

    mind = _mind(root)
    with _first_build(root, mind.index.exists(), send) as free:
        if free:
            mind.build()
    if (root / ".git").exists() and enabled(root):
        Synapses(root).changed(changesets(root))


def _send_notes(root: Path, prompt: str | None, send: Send) -> str:
    """Send the memories for a prompt, or with None those that a session starts with."""
    text, event = "", "session-start" if prompt is None else "prompt-submit"
    if Place(root, MEMORIES).exists():  # a project with none pays for no import
        from neuralmind.agent import notes

        with _logged(root, event), _no_downloads():
            recall = notes.at_start(root) if prompt is None else notes.for_prompt(root, prompt)
            if text := notes.framed(recall):
                send("context", text)
            for note in recall.notes:
                failures.record(root, event, note)
    return text


def _send_code(root: Path, prompt: str, sent: str, place: str, send: Send) -> None:
    """Send the block, in what is left of the budget after the text that was `sent`."""
    from neuralmind.agent.block import BUDGET, compose

    mind = _mind(root)
    mind.prior = project_prior(root, lambda note: failures.record(root, "prompt-submit", note))
    with _first_build(root, mind.index.exists(), send) as free, _no_downloads():
        if not free:
            return
        count = mind.counter or (lambda text: len(text.encode()))
        budget = BUDGET - count(sent and sent + SEPARATOR)
        block = mind.ranked(prompt, lambda _, ranking: compose(ranking, count, budget, place))
    if block:
        send("context", block)
    for note in mind.notes:
        failures.record(root, "prompt-submit", note)
    if not mind.counter:
        send("done")
        _ = _mind(root).counter  # fetches the vocabulary for the next prompt, if it can be had


def _mind(root: Path) -> "NeuralMind":
    from neuralmind.search.engine import NeuralMind
    from neuralmind.search.settings import Settings

    # A deep search would outlast the hook's deadline.
    return NeuralMind(root, replace(Settings.from_environment(), deep=False))


def post_tool_use(payload: dict[str, Any], root: Path) -> None:
    given, tool = payload.get("tool_input"), str(payload.get("tool_name"))
    named = (given.get("file_path") or given.get("notebook_path")) if isinstance(given, dict) else None
    if tool not in TOOLS or not isinstance(named, str):
        return
    if path := file_in(root, Path(payload.get("cwd") or ".").absolute() / named):
        Synapses(root).used(_session(payload), path, TOOLS[tool])


def _session(payload: dict[str, Any]) -> str:
    return ascii(payload["session_id"])[:200] if payload.get("session_id") else ""


@contextmanager
def _logged(root: Path, event: str) -> Iterator[None]:
    """For a part whose failure shouldn't cost the agent the rest."""
    try:
        yield
    except NeuralMindError as error:
        failures.record(root, event, str(error))


@contextmanager
def _no_downloads() -> Iterator[None]:
    """The user is waiting, and a download can hang."""
    allowed = os.environ.get("NEURALMIND_SOURCES")
    os.environ["NEURALMIND_SOURCES"] = "none"
    try:
        yield
    finally:
        del os.environ["NEURALMIND_SOURCES"]
        if allowed is not None:
            os.environ["NEURALMIND_SOURCES"] = allowed


@contextmanager
def _first_build(root: Path, exists: bool, send: Send) -> Iterator[bool]:
    """False while another hook builds the first index, which is not worth waiting for."""
    lock = None
    # Where the project can't be written to, the deadline alone keeps a prompt from waiting long.
    with suppress(OSError):
        lock = os.open(state_dir(root) / "first-build.lock", os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o644)
    try:
        free = lock is None or _take(lock, fcntl.LOCK_SH if exists else fcntl.LOCK_EX)
        if free and not exists:
            send("building")
        yield free
    finally:
        if lock is not None:
            os.close(lock)


def _take(lock: int, kind: int) -> bool:
    try:
        fcntl.flock(lock, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
