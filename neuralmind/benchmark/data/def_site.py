"""The manifest format of the outside questions: `repos`, each with a pin and its `queries`."""

from collections.abc import Mapping
from pathlib import Path

from neuralmind.benchmark.config.manifests import check_corpus, check_entry, check_name
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError


def _having(where: str, entry: object, required: Mapping[str, type]) -> Json:
    """The format is somebody else's, so keys that we don't read are let through."""
    others = (
        {key: type(value) for key, value in entry.items() if key not in required}
        if isinstance(entry, dict)
        else {}
    )
    return check_entry(where, entry, required, others)


def read_manifest(path: Path) -> dict[str, Json]:
    """By name: each repository's url, commit, folder and queries."""
    repos: dict[str, Json] = {}
    for number, entry in enumerate(_having(str(path), read_yaml(path), {"repos": list})["repos"], 1):
        where = f"{path}: repository {number}"
        repo = _having(where, entry, {"name": str, "url": str, "commit": str, "queries": list})
        if check_name(where, repo["name"]) in repos:
            raise InputError(f'{where}: "{repo["name"]}" is given twice. Rename one of them.')
        folder = str(repo.get("subdir") or "").strip("/")
        pin = check_corpus(
            where, {"url": repo["url"], "commit": repo["commit"], "folder": "" if folder == "." else folder}
        )
        keys = {"id": str, "question": str, "gold_files": list}
        queries = [_having(f"{where}, query {n}", query, keys) for n, query in enumerate(repo["queries"], 1)]
        repos[repo["name"]] = pin | {"queries": queries}
    if not repos:
        raise InputError(f"{path}: repos is empty. List at least one repository.")
    return repos


def corpora(path: Path, known: Mapping[str, Json]) -> dict[str, tuple[str, Json]]:
    """By repository: the name and entry of its corpus. A known one is reused, with its wheel and index."""
    found = {}
    for name, repo in read_manifest(path).items():
        pin = {key: repo[key] for key in ("url", "commit", "folder")}
        entry = known.get(name, pin)
        same = (entry["commit"], entry.get("folder", "")) == (pin["commit"], pin["folder"])
        found[name] = (name, entry) if same else (f"{name}-{pin['commit'][:8]}", pin)
    return found
