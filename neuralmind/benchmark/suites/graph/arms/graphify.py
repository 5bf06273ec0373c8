"""graphify, through its MCP tool `get_neighbors` and its command `affected`."""

import re
from functools import cache
from pathlib import PurePosixPath

from neuralmind.benchmark.arms.programs import Failure
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.suites.graph.arms.peer import MAX_FUNCTIONS, PeerArm
from neuralmind.benchmark.suites.graph.cases import Asked, Edited, Place

TOKENS = 1_000_000
_INCOMING = re.compile(r"^ *<-- .* \[(\w+)\] \[(\w+)[^]]*\] at=(.+):L(\d+)$", re.MULTILINE)
_AFFECTED = re.compile(r"^- .* \[\w+\] (.+):L\d+$", re.MULTILINE)
_CANDIDATE = re.compile(r"^ *L(\d+)\n *id: (\S+)$", re.MULTILINE)
_NO_SUCH_NODE = ("exit 3:", "exit 4:")  # a name is ambiguous, or matches nothing
_CONTAINING = ("contains", "method", "rationale_for")


class Arm(PeerArm):
    def _node(self, commit: str | None, symbol: Asked) -> str:
        """Of several symbols with one name in a file, the one that is nearest to the line."""
        label = f"{symbol.path}::{symbol.name.rpartition('.')[2]}"
        candidates = _CANDIDATE.findall(self.tool(commit, "get_neighbors", label=label))
        return min(candidates, key=lambda each: abs(int(each[0]) - symbol.line))[1] if candidates else label

    def references(self, symbol: Asked) -> tuple[set[Place], set[Place]]:
        """It tags each edge as extracted, which is sure, or as inferred, which is possible."""
        printed = self.tool(None, "get_neighbors", label=self._node(None, symbol), token_budget=TOKENS)
        sure, possible = set[Place](), set[Place]()
        for relation, tag, path, line in _INCOMING.findall(printed):
            if relation not in _CONTAINING:
                (sure if tag == "EXTRACTED" else possible).add(self.on_name(symbol, path, int(line)))
        return sure, possible - sure

    @cache  # noqa: B019 (there is one, for the whole job)
    def _affected(self, commit: str | None, node: str) -> list[str] | None:
        """None if its graph has no such node, which leaves the other nodes to be asked."""
        try:
            return _AFFECTED.findall(self.command(commit, "graphify", "affected", node))
        except Failure as failure:
            if str(failure).startswith(_NO_SUCH_NODE):
                return None
            raise

    def _affected_by_file(self, commit: str | None, path: str) -> list[str] | None:
        """A file that has the name of one of its symbols may have only that symbol's node."""
        if (found := self._affected(commit, path)) is not None:
            return found
        return self._affected(commit, self._node(commit, Asked(path, 1, PurePosixPath(path).stem)))

    def other_files(self, edited: Edited) -> list[str]:
        """What the changed functions affect, and then what their file does."""
        commit, path = edited.commit, edited.path
        lines = {unit.name: unit.line for unit in Corpus(self.corpus, commit).document(path).units}
        names = self.changed_functions(edited)[:MAX_FUNCTIONS]
        answers = [
            self._affected(commit, self._node(commit, Asked(path, lines[name], name))) for name in names
        ]
        return [each for found in [*answers, self._affected_by_file(commit, path)] for each in found or []]

    def tests(self, edited: Edited) -> list[str]:
        return self.other_files(edited)
