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
from neuralmind.benchmark.datasets.git import Repository, write_tree
from neuralmind.benchmark.files import Json, one_line, read_json
from neuralmind.benchmark.suites.conversations.cases import Turn
from neuralmind.benchmark.suites.replay import ours
from neuralmind.benchmark.suites.replay.hooks import injected
from neuralmind.benchmark.windows import Answer, NotRun, Setup, Window
from neuralmind.errors import InputError
from neuralmind.resources import project_dir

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


def _release(commit: str, scratch: Path) -> Json:
    """Its hook ranks by keywords, so its index is built without vectors."""
    try:
        write_tree(
            Repository(project_dir()).files(f"{commit}:neuralmind"), scratch / "release" / "neuralmind"
        )
    except InputError:
        raise NotRun(f"this copy of the project lacks the commit {commit[:7]}") from None
    entry = ours.entry(scratch, scratch / "release")
    return entry | {"index": ["env", "NEURALMIND_VECTORS=0", *entry["each"][:-2], "build"]}


@contextmanager
def opened(setup: Setup) -> Iterator[Answer]:
    """The options have the `events`, and a `peer` or a `release` unless the hook is ours."""
    options, corpus = setup.options, setup.corpus.root.parent
    for lacking in (each for each in map(read_json, setup.prepared.values()) if "not_run" in each):
        raise NotRun(lacking["not_run"])
    setup.trace.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory(prefix="conversations-") as folder:
        scratch = Path(folder).resolve()
        entry = options.get("peer") or (
            _release(options["release"], scratch) if "release" in options else ours.entry(scratch)
        )
        if "peer" not in options:  # or each conversation would learn from the reads of those before it
            entry |= {"variables": entry["variables"] | {"NEURALMIND_SYNAPSES": "0"}}
        values = {"encoder": flat_encoder(setup.encoder, scratch / "encoder")} if setup.encoder else {}
        root = scratch / "copy" / corpus.name
        launcher = Launcher.of(entry, setup.prepared.get("environment"), root, setup.trace, **values)
        Workspace(corpus, entry, launcher).move_to(None)
        if setup.index:
            ours.adopt(setup.index, root)
        tell = partial(_theirs if "peer" in options else ours.told, entry, launcher)

        def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
            return (
                [_reply(tell, options["events"], root, setup.corpus, Turn.of(each))] for each in questions
            )

        yield answer
