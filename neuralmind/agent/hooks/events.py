"""What each hook event does. Imports wait until they are needed: chat and tool calls never load numpy."""

import fcntl
import os
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from neuralmind.agent.clients import COMPACT, PROMPT, START, TOOL
from neuralmind.agent.hooks import failures, sessions
from neuralmind.agent.hooks.sessions import Session
from neuralmind.agent.hooks.tools import is_ours, uses
from neuralmind.agent.project import check_indexable, file_in, started_in
from neuralmind.agent.quoting import SEPARATOR
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.memory.places import MEMORIES, Place, repository_of
from neuralmind.memory.synapses.store import EDITED, READ, Synapses
from neuralmind.memory.synapses.switch import enabled, project_prior
from neuralmind.util.fs import state_dir
from neuralmind.util.locking import Busy, current_caller, on_behalf_of, try_lock

if TYPE_CHECKING:
    from neuralmind.agent.hooks.block import Found
    from neuralmind.index.indexer import Index
    from neuralmind.search.pipeline import SearchPipeline

# Tells the waiting process of "context" for the agent, a "notice" for the user, that the index is "building", or
# that it is "done".
Send = Callable[..., None]

_MACHINE_MADE = ("system", "loop_wakeup", "schedule_wakeup", "poll_event")
# A pasted log can be any size, and its two ends say what it is about.
_END_CHARS = 50_000


def pipeline(root: Path, asked_from: Path, index: "Index | None" = None) -> "SearchPipeline":
    from neuralmind.search.pipeline import SearchPipeline
    from neuralmind.search.settings import Settings

    # A deep search would outlast the hook's deadline, and so could a download.
    settings = replace(Settings.from_environment(), deep=False)
    return SearchPipeline(root, settings, asked_from=asked_from, index=index, downloads=False)


def handle(
    event: str,
    payload: dict[str, Any],
    root: Path,
    send: Send,
    is_awaited: Callable[[], bool] = lambda: True,
    pipeline_of: Callable[[Path, Path], "SearchPipeline"] = pipeline,
) -> None:
    """Handle one hook event. `is_awaited` says whether text that is sent now would still reach the agent."""

    def mind() -> "SearchPipeline":
        return pipeline_of(root, started_in(Path(payload.get("cwd") or ".")))

    check_indexable(root)
    if event == COMPACT or (event == START and payload.get("source") != "resume"):
        with _logged(root, event):
            sessions.forget(
                root, _conversation(payload), compacted=event == COMPACT or payload.get("source") == "compact"
            )
    if event == PROMPT:
        prompt_submit(payload, root, send, is_awaited, mind)
    elif event == START:
        session_start(root, send, mind)
    elif event == TOOL:
        post_tool_use(payload, root)


def prompt_submit(
    payload: dict[str, Any],
    root: Path,
    send: Send,
    is_awaited: Callable[[], bool],
    mind: Callable[[], "SearchPipeline"],
) -> None:
    from neuralmind.agent.hooks.chat import is_chat

    prompt = payload.get("prompt")
    if not isinstance(prompt, str):
        raise InputError('its input has no "prompt" text.')
    if prompt.startswith("<hook_context>"):  # Gemini CLI puts what the session started with before a prompt
        prompt = prompt.partition("</hook_context>")[2].lstrip()
    if len(prompt) > 2 * _END_CHARS:
        prompt = f"{prompt[:_END_CHARS]}\n{prompt[-_END_CHARS:]}"
    prompt = prompt.encode(errors="replace").decode()
    if payload.get("source") in _MACHINE_MADE or not prompt.strip():
        return
    chat = is_chat(prompt)
    with _remembered(root, payload, PROMPT) as session:
        # A chore needs no code, but may well have a convention: "open a pull request".
        notes, ids = _notes(root, prompt, session.memories)
        if notes and is_awaited():
            send("context", notes)
            session.memories += ids
        session.begin_turn(chat)
        session.check(root, session.files)
    if chat:
        return
    if name := _session(payload):
        with _logged(root, PROMPT):
            Synapses(root).asked(name, prompt)
    if not (searched := _search(searcher := mind(), prompt, notes, session, send)):
        return
    from neuralmind.agent.hooks.block import compose

    found, budget = searched
    place = "" if Path(payload.get("cwd") or ".").resolve() == root else str(root)
    if found.ranking.hits or found.overview:
        with _remembered(root, payload, PROMPT) as session:
            block = compose(found, searcher.count, budget, place, session, prompt)
            if block.text and is_awaited():
                send("context", block.text)
                block.note_in(session, root)
    for note in searcher.notes:
        failures.record(root, PROMPT, note)
    if not searcher.counter:
        send("done")
        _fetch_vocabulary()


def session_start(root: Path, send: Send, mind: Callable[[], "SearchPipeline"]) -> None:
    """Answer at once. Then, while the user types, bring the index and the synapses up to date."""
    if notes := _notes(root, None)[0]:
        send("context", notes)
    with _logged(root, START):
        if held := Place(root, MEMORIES, repository_of(root)).unconfirmed():
            from neuralmind.agent.hooks.notes import WITHHELD
            from neuralmind.memory.memories import UNCONFIRMED

            send("context", WITHHELD)
            send("notice", f"NeuralMind: {UNCONFIRMED.format(held[0])}")
    send("done")
    from neuralmind.util.history import changesets

    with _first_build(root, (searcher := mind()).index.exists(), send) as free:
        if free:
            searcher.build()
    if (root / ".git").exists() and enabled(root):
        Synapses(root).changed(changesets(root))
    _fetch_vocabulary()


def _fetch_vocabulary() -> None:
    """Have the token vocabulary ready for the next prompt, if it can be had. Nobody waits for this."""
    from neuralmind.models.registry import AssetUnavailable
    from neuralmind.models.token_counter import TokenCounter

    with suppress(AssetUnavailable):  # each prompt logs that tokens are not counted
        TokenCounter()


def _notes(root: Path, prompt: str | None, given: Collection[str] = ()) -> tuple[str, list[str]]:
    """Return the text and ids of the memories for a prompt. With None, return those that a session starts with."""
    event = START if prompt is None else PROMPT
    if Place(root, MEMORIES, repository_of(root)).exists():  # a project with none pays for no import
        from neuralmind.agent.hooks import notes

        with _logged(root, event):
            recall = notes.at_start(root) if prompt is None else notes.for_prompt(root, prompt, given)
            for note in recall.notes:
                failures.record(root, event, note)
            return notes.framed(recall), [memory.id for memory in recall.memories]
    return "", []


def _search(
    mind: "SearchPipeline", prompt: str, sent: str, session: Session, send: Send
) -> tuple["Found", int] | None:
    """Return what was found, and what is left of the budget after the text that was `sent`."""
    from neuralmind.agent.hooks.block import BUDGET, search
    from neuralmind.agent.hooks.followups import is_new_task

    mind.prior = project_prior(mind.root, lambda note: failures.record(mind.root, PROMPT, note))
    with _first_build(mind.root, mind.index.exists(), send) as free:
        if not free:
            return None
        budget = BUDGET - mind.count(sent and sent + SEPARATOR)
        # Wait for another's indexing only as long as a prompt would wait for a first index.
        with on_behalf_of(current_caller()._replace(on_wait=lambda: send("building"))):
            return search(mind, prompt, budget, lambda ranking: is_new_task(prompt, ranking, session)), budget


def post_tool_use(payload: dict[str, Any], root: Path) -> None:
    here = Path(payload.get("cwd") or ".").absolute()
    if is_ours(payload.get("tool_name")):  # our tools give paths from the root
        here = root
    found = [(path, use) for use in uses(payload) if (path := file_in(root, here / use.path))]
    if not found:
        return
    with _remembered(root, payload, TOOL) as session:
        for path, use in found:
            if use.edited:
                session.edited(root, path)
            if use.lines:
                session.read(root, path, *use.lines, chosen=use.chosen)
    for path, use in found:
        if use.chosen:
            Synapses(root).used(_session(payload), path, EDITED if use.edited else READ)


def _conversation(payload: dict[str, Any]) -> str:
    """Return a key for this conversation. A subagent gets its own, since it has not seen what its parent has."""
    name = _session(payload)
    return name and name + ascii(payload.get("agent_id") or "")


@contextmanager
def _remembered(root: Path, payload: dict[str, Any], event: str) -> Iterator[Session]:
    """Open the conversation's session for a change. If it can't be written, each prompt is treated as the first."""
    with ExitStack() as held:
        try:
            session = held.enter_context(sessions.changing(root, _conversation(payload)))
        except (OSError, Busy) as error:
            failures.record(root, event, f"the session is not remembered: {error}")
            session = Session()
        yield session


def _session(payload: dict[str, Any]) -> str:
    return ascii(payload["session_id"])[:200] if payload.get("session_id") else ""


@contextmanager
def _logged(root: Path, event: str) -> Iterator[None]:
    """Log an error in the block and carry on, so that the agent still gets the other parts."""
    try:
        yield
    except (NeuralMindError, OSError) as error:
        failures.record(root, event, str(error))


@contextmanager
def _first_build(root: Path, exists: bool, send: Send) -> Iterator[bool]:
    """Yield False if another hook is building the first index, which takes too long to wait for."""
    lock = None
    # Where the project can't be written to, the deadline alone keeps a prompt from waiting long.
    with suppress(OSError):
        lock = os.open(state_dir(root) / "first-build.lock", os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o644)
    try:
        free = lock is None or try_lock(lock, fcntl.LOCK_SH if exists else fcntl.LOCK_EX)
        if free and not exists:
            send("building")
        yield free
    finally:
        if lock is not None:
            os.close(lock)
