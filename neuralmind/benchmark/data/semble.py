"""semble's benchmark folder: `repos.json`, and `annotations/NAME.json` for each repository."""

from collections.abc import Mapping
from pathlib import Path

from neuralmind.benchmark.config.manifests import check_corpus, check_entry, check_name
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError


def _fields(where: str, entry: object, required: Mapping[str, type], optional: Mapping[str, type]) -> Json:
    """The format is somebody else's, so other keys are let through, and null is as good as absent."""
    if isinstance(entry, dict):
        entry = {key: entry[key] for key in (*required, *optional) if entry.get(key) is not None}
    return check_entry(where, entry, required, optional)


def _entries(path: Path, kind: str) -> list[tuple[str, object]]:
    if not isinstance(entries := read_yaml(path), list) or not entries:
        raise InputError(f"{path}: must be a list with at least one {kind}.")
    return [(f"{path}: {kind} {number}", entry) for number, entry in enumerate(entries, 1)]


def _target(where: str, entry: object) -> Json:
    spans = {"start_line": int, "end_line": int}
    target = _fields(where, {"path": entry} if isinstance(entry, str) else entry, {"path": str}, spans)
    start, end = map(target.get, spans)
    if (start is None) != (end is None) or (start or 0) > (end or 0):
        raise InputError(f"{where}: give {target['path']} a start_line and a later end_line, or neither.")
    return {"path": target["path"].replace("\\", "/"), "start": start, "end": end}


def read_queries(path: Path) -> list[Json]:
    """Relevant and secondary targets are pooled, as semble's own scorer pools them."""
    queries = []
    for number, (where, entry) in enumerate(_entries(path, "query"), 1):
        query = _fields(where, entry, {"query": str, "relevant": list}, {"secondary": list, "category": str})
        targets = [_target(where, each) for each in query["relevant"] + query.get("secondary", [])]
        if not query["query"].strip() or not targets:
            raise InputError(f"{where}: give a query, and at least one target.")
        category = query.get("category", "none")
        queries.append({"id": f"{number:03}", "q": query["query"], "category": category, "targets": targets})
    return queries


def read_repos(folder: Path) -> dict[str, Json]:
    """By name: the `language` and the `corpus` entry of each repository."""
    repos: dict[str, Json] = {}
    for where, entry in _entries(folder / "repos.json", "repository"):
        required = dict.fromkeys(("name", "language", "url", "revision"), str)
        repo = _fields(where, entry, required, {"benchmark_root": str})
        if check_name(where, repo["name"]) in repos:
            raise InputError(f'{where}: "{repo["name"]}" is given twice. Rename one of them.')
        root = repo.get("benchmark_root", "").removeprefix("./").strip("/")
        pin = {"url": repo["url"], "commit": repo["revision"], "folder": "" if root == "." else root}
        repos[repo["name"]] = {"language": repo["language"], "corpus": check_corpus(where, pin)}
    return repos
