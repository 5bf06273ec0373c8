"""A tool under the stopwatch, with its own copy of a project and its own home."""

import logging
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from uuid import uuid4

from neuralmind.benchmark import fingerprint
from neuralmind.benchmark.arms.peers.adapters import CallTool, lines, mcp_server
from neuralmind.benchmark.arms.peers.launcher import Launcher
from neuralmind.benchmark.arms.peers.replies import from_line
from neuralmind.benchmark.arms.peers.requests import Request
from neuralmind.benchmark.datasets.git import Repository
from neuralmind.benchmark.files import Json, one_line
from neuralmind.benchmark.suites.speed.history import commit_all
from neuralmind.memory.synapses.store import Synapses
from neuralmind.models.registry import sources_from_environment, vocabulary_file
from neuralmind.util.history import changesets

OURS = "neuralmind"
SECONDS = 3600
# A file's time can't be trusted in the moments after it is written, and a real project's files are older.
SETTLE_SECONDS = 2.5
COMMITS = 3000  # as many as we read
_PYTHON = [sys.executable, "-P", "-m"]
OUR_ENTRY: Json = {
    "variables": {
        "PYTHONPATH": str(fingerprint.PACKAGE_PARENT),
        "NEURALMIND_CACHE_DIR": "{home}/cache",
        "NEURALMIND_SOURCES": "none",
        "NEURALMIND_MODEL_DIR": "{encoder}",
    },
    "query": [*_PYTHON, "neuralmind", "query", "{root}", "--", "{question}"],
    "hook": [*_PYTHON, "neuralmind", "_hook", "prompt-submit"],
    "command": [*_PYTHON, "neuralmind"],
    "mcp": [*_PYTHON, "neuralmind", "mcp"],
    "lines": [*_PYTHON, "neuralmind.benchmark.suites.speed.driver", "{root}"],
}


class Tool:
    """`entry` has the commands `query` and `lines`; and any of `setup`, `hook` and `index`, which precedes a query."""

    def __init__(self, name: str, entry: Json, launcher: Launcher) -> None:
        self.name, self._entry, self._launcher = name, entry, launcher
        self.root, self._home = launcher.root, Path(launcher.values["home"])
        self._unused_home = self._home.with_suffix(".unused")
        self.has_hook, self.has_server = bool(entry.get("hook")), "mcp" in entry

    def install(self) -> None:
        """Run each command once on a toy, so that no timing includes what happens once on a machine."""
        if self.name == OURS:
            (self._home / "cache").mkdir()
            vocabulary = vocabulary_file(sources_from_environment()).parent
            (self._home / "cache" / vocabulary.name).symlink_to(vocabulary)
        self.root.mkdir()
        (self.root / "toy.py").write_text('def wind_up(toy):\n    """Wind the spring."""\n    return toy\n')
        if self._entry.get("setup"):
            self.run("setup")
        self.fresh_answer("how is the spring of a toy wound")
        if self.has_hook:
            self.hook("the spring of a toy is not wound when wind_up is called")
        with self.warm() as ask:
            ask("what winds a toy")
        if self.has_server:
            with self.server() as call:
                call("search", {"query": "what winds a toy"})
        shutil.rmtree(self.root)
        shutil.copytree(self._home, self._unused_home, symlinks=True)

    def check_out(self, fill: Callable[[Path], object]) -> None:
        """Have `fill` write the project, and put it under git."""
        shutil.rmtree(self.root, ignore_errors=True)
        fill(self.root)
        commit_all(self.root, COMMITS)
        time.sleep(SETTLE_SECONDS)

    def forget(self) -> None:
        """Remove every index and cache that the tool has made of the project."""
        Repository(self.root).git.clean("-xdff")
        shutil.rmtree(self._home)
        shutil.copytree(self._unused_home, self._home, symlinks=True)

    @contextmanager
    def outside_git(self) -> Iterator[None]:
        aside = (self.root / ".git").rename(self.root.with_suffix(".git"))
        yield
        aside.rename(self.root / ".git")

    def learn(self) -> None:
        """Ours, once its hooks are installed, has synapses to weigh in every answer."""
        Synapses(self.root).changed(changesets(self.root))

    def call(self, words: list[str], stdin: str = "") -> str:
        return self._launcher.call(words, SECONDS, stdin)

    def subcommand(self, words: list[str], stdin: str = "") -> str:
        return self.call([*self._entry["command"], *words], stdin)

    def run(self, command: str, question: str = "", stdin: str = "") -> str:
        return self.call(self._launcher.command(self._entry[command], question=question), stdin)

    def answer(self, question: str) -> str:
        return self.run("query", question)

    def fresh_answer(self, question: str) -> str:
        """All that a user must run to get an answer about the files as they are now."""
        if "index" in self._entry:
            self.run("index")
        return self.answer(question)

    def prompted(self, prompt: str) -> Json:
        """A prompt's event. Each opens a session, so that none is passed over as a follow-up."""
        event = {"hook_event_name": "UserPromptSubmit", "session_id": str(uuid4()), "cwd": str(self.root)}
        return event | {"prompt": prompt}

    def hook(self, prompt: str) -> str:
        return self.run("hook", stdin=one_line(self.prompted(prompt)))

    def server(self) -> AbstractContextManager[CallTool]:
        logging.getLogger("client").setLevel(
            logging.ERROR
        )  # or the SDK warns at each hook that it is not listed
        return mcp_server(self._entry | {"seconds": SECONDS}, self._launcher)

    @contextmanager
    def warm(self) -> Iterator[Callable[[str], str]]:
        """A process that stays, and answers through the tool's Python API."""
        entry = self._entry | {"seconds": SECONDS, "index_seconds": SECONDS}
        with lines(entry, self._launcher) as ask:
            yield lambda question: from_line(ask(Request("", question, [], 0)), self.root)["text"]
