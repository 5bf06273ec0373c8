"""Our real hook command as a backend. Each prompt gets a new process."""

import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from neuralmind.agent import failures
from neuralmind.agent.hook import DEADLINE
from neuralmind.benchmark.config.peers import check_peer
from neuralmind.benchmark.dag.stamps import PACKAGE_PARENT
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.peers.adapters import connect
from neuralmind.benchmark.peers.launching import Launcher
from neuralmind.benchmark.peers.replies import from_output
from neuralmind.benchmark.peers.workspace import Workspace
from neuralmind.benchmark.run.programs import Failure
from neuralmind.benchmark.suites.replay.hooks import hook_entry
from neuralmind.benchmark.windows import Answer, Setup, Window
from neuralmind.index.index import INDEX_FILE, Index
from neuralmind.index.state import cache_dir, locked, state_dir

# The hook keeps a deadline, which a busy machine can make it miss. That is no property of the block.
ATTEMPTS = 3


def _entry(scratch: Path) -> Json:
    """Like any other tool, it gets no NEURALMIND_* variable. It finds the vocabulary where a user's would."""
    (scratch / "cache").mkdir()
    (scratch / "cache" / "neuralmind").symlink_to(cache_dir().resolve())
    variables = {
        "XDG_CACHE_HOME": str(scratch / "cache"),
        "PYTHONPATH": str(PACKAGE_PARENT),
        "PYTHONPYCACHEPREFIX": str(Path("work/replay/bytecode").resolve()),
    }
    entry = hook_entry([sys.executable, "-P", "-m", "neuralmind", "_hook", "prompt-submit"])
    # An `update` command tells the workspace that it may keep our index from one commit to the next.
    return check_peer("our hook", entry | {"variables": variables, "index": ["true"], "update": ["true"]})


def _block(symptom: str, entry: Json, launcher: Launcher) -> Window:
    """A failure scores zero and is counted, as a peer's is."""
    log = state_dir(launcher.root) / failures.FILE
    for _ in range(ATTEMPTS):
        log.unlink(missing_ok=True)
        try:
            with connect(entry, launcher) as ask:
                reply = from_output(ask(symptom), entry, launcher.root, ())
        except Failure as failure:
            return Window(hits=None, error=str(failure))
        if not log.exists():
            return Window(str(reply["text"]), hits=None)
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
        entry = _entry(scratch)
        launcher = Launcher.of(entry, None, scratch / "copy" / corpus.name, setup.trace)
        workspace = Workspace(corpus, entry, launcher)

        def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
            workspace.move_to(setup.corpus.commit)
            if setup.index and not (state_dir(launcher.root) / "index").exists():
                _adopt(setup.index, launcher.root)
            Index(launcher.root).read(lambda view: None)
            return ([_block(question, entry, launcher)] for question in questions)

        yield answer


def _adopt(built: Path, root: Path) -> None:
    """Start from the index that the DAG already has. Files are known there by content, wherever they lie."""
    with locked(built):
        if (built / INDEX_FILE).exists():
            (state_dir(root) / "index").mkdir()
            shutil.copy(built / INDEX_FILE, state_dir(root) / "index")
