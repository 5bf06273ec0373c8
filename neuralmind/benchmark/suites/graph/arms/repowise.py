"""repowise, through its MCP tools `get_context` and `get_risk`, and its command `impacted-tests`."""

import json
import re
from collections.abc import Iterator
from functools import cache

from neuralmind.benchmark.datasets.git import Repository
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.suites.graph.arms.peer import PeerArm, parsed
from neuralmind.benchmark.suites.graph.cases import Asked, Edited, Place

_EDGES = ("callers", "relations.references.in", "relations.extends.in")
_SITES = "references.sites"
# A part that was cut from a reply: a heading with its path in the reply, and then indented JSON.
_OMITTED = re.compile(r"^==== [^\n]* :: ([\w.]+)[^\n]* ====\n([\[{]\n.*?^[\]}])$", re.MULTILINE | re.DOTALL)


def _lists(part: Json) -> Iterator[tuple[str, list[Json]]]:
    """The lists of edges and sites in a part of a reply, each under its path."""
    yield from ((path, part[path]) for path in (*_EDGES, _SITES) if path in part)
    yield _SITES, part.get("references", {}).get("sites", [])
    for each in part.get("relations", []):
        yield f"relations.{each['edge_type']}.{each['direction']}", each.get("rows", [])


class Arm(PeerArm):
    def _context(self, target: str) -> Iterator[Json]:
        """What it says of a symbol, and then each part that it cut to keep the reply short."""
        answer = parsed(self.tool(None, "get_context", targets=[target], include=["callers", "references"]))
        yield answer.get("targets", {}).get(target, {})
        for ref in answer.get("_meta", {}).get("omitted", {}).get("refs", []):
            rest = parsed(self.tool(None, "get_symbol", symbol_id=ref))
            # Its command is slower, and cuts nothing.
            text = self.command(None, "repowise", "expand", ref) if rest.get("truncated") else rest["content"]
            yield from ({path: json.loads(part)} for path, part in _OMITTED.findall(text))

    def _start(self, edge: Json) -> int | None:
        """An edge may come with no line. It then starts where its file first has the caller's name."""
        if line := edge.get("call_line") or edge.get("line"):
            return int(line)
        return self.line_with(edge["name"], edge["file"]) if "name" in edge else None

    def references(self, symbol: Asked) -> tuple[set[Place], set[Place]]:
        """Its edges and imports are sure. Its other sites match the name as text, so they are possible."""
        lists = [each for part in self._context(f"{symbol.path}::{symbol.name}") for each in _lists(part)]
        edges = [edge for path, rows in lists if path in _EDGES for edge in rows]
        sites = [site for path, rows in lists if path == _SITES for site in rows]
        sure = {self.on_name(symbol, edge["file"], start) for edge in edges if (start := self._start(edge))}
        sure |= {(each["path"], each["line"]) for each in sites if each["kind"] in ("call", "import")}
        return sure, {(each["path"], each["line"]) for each in sites if each["kind"] != "definition"} - sure

    def other_files(self, edited: Edited) -> list[str]:
        """The files that it says usually change with this one, the tests to update, and what may break."""
        answer = parsed(self.tool(edited.commit, "get_risk", changed_files=[edited.path], include=["blast"]))
        directive, blast = answer.get("directive", {}), answer.get("pr_blast_radius", {})
        return [
            *directive.get("missing_cochanges", []),
            *(each["path"] for each in directive.get("tests_to_update", [])),
            *(each["missing_partner"] for each in blast.get("cochange_warnings", [])),
            *directive.get("may_break", []),
        ]

    @cache  # noqa: B019 (there is one, for the whole job)
    def _tests_of(self, path: str) -> list[str]:
        """Without coverage data it goes by the file, so any staged edit to that will do."""
        self.move_to(None)
        file, git = self.launcher.root / path, Repository(self.launcher.root).git
        before = file.read_bytes()
        file.write_bytes(before + b"pass\n")
        git.add("--", path)
        try:
            answer = parsed(self.command(None, "repowise", "impacted-tests", "--staged", "--format", "json"))
        finally:
            file.write_bytes(before)
            git.add("--", path)
        return [each["test_file"] for each in answer.get("inferred_tests", [])]

    def tests(self, edited: Edited) -> list[str]:
        return self._tests_of(edited.path)
