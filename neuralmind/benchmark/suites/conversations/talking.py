"""A tool's hooks as a backend: each turn's events go to its real commands, in order, as Claude Code sends them."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from neuralmind.benchmark.arms.peers.launcher import Launcher, flat_encoder
from neuralmind.benchmark.arms.peers.workspace import Workspace
from neuralmind.benchmark.arms.programs import Failure
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.files import Json, one_line, read_json
from neuralmind.benchmark.suites.conversations.cases import Turn
from neuralmind.benchmark.suites.replay import ours
from neuralmind.benchmark.suites.replay.hooks import injected
from neuralmind.benchmark.windows import Answer, NotRun, Setup, Window
from neuralmind.errors import InputError

OUR_EVENTS = {"start": "session-start", "prompt": "prompt-submit", "read": "post-tool-use"}
# From the last word of a hook's command, and its input, to what it adds.
Tell = Callable[[str, Json], Window]


def _reply(tell: Tell, events: Json, root: Path, tree: Corpus, turn: Turn) -> Window:
    """Only what is added to the prompt counts, but a failure at any event spoils the turn."""
    base, told = {"session_id": turn.session, "cwd": str(root)}, []
    if turn.start == "compact" and "compact" in events:
        told.append(tell(events["compact"], base | {"hook_event_name": "PreCompact", "trigger": "manual"}))
    if turn.start:
        told.append(tell(events["start"], base | {"hook_event_name": "SessionStart", "source": turn.start}))
    block = tell(events["prompt"], base | {"hook_event_name": "UserPromptSubmit", "prompt": turn.prompt})
    for path in turn.reads:
        given = {"file_path": str(root / path)}
        response = {"type": "text", "file": {"filePath": str(root / path), "content": tree.text(path)}}
        read = {
            "hook_event_name": "PostToolUse",
            "tool_name": "Read",
            "tool_input": given,
            "tool_response": response,
        }
        told.append(tell(events["read"], base | read))
    return next((window for window in told if window.error), block)


def _theirs(entry: Json, launcher: Launcher, event: str, payload: Json) -> Window:
    try:
        printed = launcher.call(
            launcher.command([*entry["each"][:-1], event]), entry["seconds"], one_line(payload)
        )
    except Failure as failure:
        return Window(hits=None, error=str(failure).replace(str(launcher.root.parent), "…"))
    return Window(injected(printed), hits=None)


@contextmanager
def opened(setup: Setup) -> Iterator[Answer]:
    """A peer's options are its entry in peers.yaml, with its `events`. Our hook has none."""
    peer, corpus = setup.options, setup.corpus.root.parent
    for lacking in map(read_json, setup.prepared.values()):
        if "not_run" in lacking:
            raise NotRun(lacking["not_run"])
    if peer and "events" not in peer:
        raise InputError("peers.yaml: a hook needs `events` to take part in conversations. Add them.")
    setup.trace.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory(prefix="conversations-") as folder:
        scratch = Path(folder).resolve()
        entry = peer or ours.entry(scratch)
        if not peer:  # or each conversation would learn from the reads of those before it
            entry |= {"variables": entry["variables"] | {"NEURALMIND_SYNAPSES": "0"}}
        values = {"encoder": flat_encoder(setup.encoder, scratch / "encoder")} if setup.encoder else {}
        root = scratch / "copy" / corpus.name
        launcher = Launcher.of(entry, setup.prepared.get("environment"), root, setup.trace, **values)
        Workspace(corpus, entry, launcher).move_to(None)
        if setup.index:
            ours.adopt(setup.index, root)
        tell = partial(_theirs if peer else ours.told, entry, launcher)

        def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
            return (
                [_reply(tell, peer["events"] if peer else OUR_EVENTS, root, setup.corpus, Turn.of(each))]
                for each in questions
            )

        yield answer
