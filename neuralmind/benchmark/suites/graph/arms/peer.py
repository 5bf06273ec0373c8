"""What the arms for other tools share: a copy of the corpus, the tool's index there, and its MCP server."""

import json
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Any

from neuralmind.benchmark.arms.peers.adapters import CallTool, mcp_server
from neuralmind.benchmark.arms.peers.launcher import Launcher
from neuralmind.benchmark.arms.peers.workspace import Workspace
from neuralmind.benchmark.arms.programs import Failure
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.suites.graph.arms.base import BaseArm
from neuralmind.benchmark.suites.graph.cases import Asked, Place

MAX_FUNCTIONS = 4
LINES_OF_A_CALL = 30


def parsed(printed: str) -> Any:
    """A tool that prints JSON may say in words that it found nothing."""
    return json.loads(printed) if printed.lstrip().startswith("{") else {}


class PeerArm(BaseArm):
    def __init__(self, corpus: Path, scratch: Path, environment: Path | None, peer: Json) -> None:
        super().__init__(corpus, scratch, environment, peer)
        self.launcher = Launcher.of(peer, environment, scratch.resolve() / "tree", scratch / "trace.jsonl")
        self._peer, self._workspace = peer, Workspace(corpus, peer, self.launcher)
        self._at: str | None = ""
        self._failure: Failure | None = None
        self._held = ExitStack()
        self._server: CallTool | None = None

    def close(self) -> None:
        self._held.close()
        self._server = None

    def move_to(self, commit: str | None) -> None:
        """If the tool can't index a commit, each question about that commit fails."""
        if commit != self._at:
            self.close()
            self._at, self._failure = commit, None
            try:
                self._workspace.move_to(commit)
            except Failure as failure:
                self._failure = failure
        if self._failure:
            raise self._failure

    def command(self, commit: str | None, *words: str) -> str:
        self.move_to(commit)
        return self.launcher.call(list(words), self._peer["seconds"])

    def tool(self, commit: str | None, name: str, **arguments: object) -> str:
        """Paths in the reply are from the root. After a failure the server starts again."""
        self.move_to(commit)
        try:
            self._server = self._server or self._held.enter_context(mcp_server(self._peer, self.launcher))
            return self._server(name, arguments).replace(f"{self.launcher.root}/", "")
        except Failure:
            self.close()
            raise

    @cached_property
    def _texts(self) -> dict[str, str]:
        return Corpus(self.corpus).texts

    def line_with(self, name: str, path: str, first: int = 1, last: int | None = None) -> int | None:
        lines = self._texts.get(path, "").split("\n")[first - 1 : last]
        return next((number for number, line in enumerate(lines, first) if name in line), None)

    def on_name(self, symbol: Asked, path: str, start: int) -> Place:
        """Tools give the line on which an expression starts. That is moved down to the name, as the gold has it."""
        own = symbol.name.rpartition(".")[2]
        return path, self.line_with(own, path, start, start + LINES_OF_A_CALL) or start
