"""Our real hook command as a backend. Each prompt gets a new process, and a session of its own."""

import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from neuralmind.agent.hooks import failures
from neuralmind.agent.hooks.deadline import DEADLINE
from neuralmind.benchmark.arms.peers.launcher import Launcher
from neuralmind.benchmark.arms.peers.workspace import Workspace
from neuralmind.benchmark.arms.programs import Failure
from neuralmind.benchmark.config.peers import check_peer
from neuralmind.benchmark.files import Json, one_line
from neuralmind.benchmark.fingerprint import PACKAGE_PARENT
from neuralmind.benchmark.suites.replay.hooks import hook_entry, injected
from neuralmind.benchmark.windows import Answer, Setup, Window
from neuralmind.index.indexer import INDEX_FILE, Index
from neuralmind.util.fs import cache_dir, own_folder, state_dir
from neuralmind.util.locking import locked
from neuralmind.util.seal import seal_database, seal_of

# The hook keeps a deadline, which a busy machine can make it miss. That is no property of the block.
ATTEMPTS = 3


def entry(scratch: Path) -> Json:
    """Like any other tool, it gets no NEURALMIND_* variable. It finds the vocabulary where a user's would."""
    (scratch / "cache").mkdir()
    (scratch / "cache" / "neuralmind").symlink_to(cache_dir().resolve())
    variables = {
        "XDG_CACHE_HOME": str(scratch / "cache"),
        "PYTHONPATH": str(PACKAGE_PARENT),
        "PYTHONPYCACHEPREFIX": str(Path("work/replay/bytecode").resolve()),
    }
    hook = hook_entry([sys.executable, "-P", "-m", "neuralmind", "_hook", "prompt-submit"])
    # An `update` command tells the workspace that it may keep our index from one commit to the next.
    return check_peer("our hook", hook | {"variables": variables, "index": ["true"], "update": ["true"]})


def told(hook: Json, launcher: Launcher, event: str, payload: Json) -> Window:
    """A failure scores zero and is counted, as a peer's is."""
    log = state_dir(launcher.root) / failures.FILE
    for _ in range(ATTEMPTS):
        log.unlink(missing_ok=True)
        try:
            printed = launcher.call([*hook["each"][:-1], event], hook["seconds"], one_line(payload))
        except Failure as failure:
            return Window(hits=None, error=str(failure))
        if not log.exists():
            return Window(injected(printed), hits=None)
        # The hook hides a crash from the agent, and logs it after the time and the event.
        cause = failures.recent(launcher.root)[-1].partition(": ")[2]
        if DEADLINE not in cause:
            break
    return Window(hits=None, error=cause.replace(str(launcher.root), "."))


@contextmanager
def opened(setup: Setup) -> Iterator[Answer]:
    corpus = setup.corpus.root.parent
    setup.trace.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory(prefix="replay-") as folder:
        scratch = Path(folder).resolve()
        hook = entry(scratch)
        launcher = Launcher.of(hook, None, scratch / "copy" / corpus.name, setup.trace)
        workspace, sessions = Workspace(corpus, hook, launcher), count()

        def block(prompt: str) -> Window:
            given = {"cwd": str(launcher.root), "session_id": f"replay-{next(sessions)}", "prompt": prompt}
            return told(hook, launcher, "prompt-submit", hook["arguments"] | given)

        def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
            workspace.move_to(setup.corpus.commit)
            adopt(setup.index, launcher.root)
            return ([block(question)] for question in questions)

        yield answer


def adopt(built: Path | None, root: Path) -> None:
    """Index a copy, starting from the index that the DAG has. Files are known there by content, wherever they lie."""
    if built and not (state_dir(root) / "index").exists():
        with locked(built):
            if (built / INDEX_FILE).exists():
                copy = shutil.copy(built / INDEX_FILE, own_folder(state_dir(root) / "index"))
                with closing(sqlite3.connect(copy)) as db, db:
                    seal_database(db, seal_of(state_dir(root)))
    Index(root).read(lambda snapshot: None)
