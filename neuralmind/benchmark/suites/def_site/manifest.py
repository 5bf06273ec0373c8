"""The manifest format of the outside questions: `repos`, each with a pin and its `queries`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from neuralmind.benchmark.config.manifests import Pin
from neuralmind.benchmark.config.validation import Foreign, Name, check, read
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError


class _Query(Foreign):
    id: str
    question: str
    gold_files: list[str]
    oracle_symbol: Any = ""


class _Repo(Foreign):
    name: Name
    url: str
    commit: str
    subdir: Any = ""
    queries: list[_Query]


class _File(Foreign):
    repos: Annotated[list[_Repo], Field(min_length=1)]


def read_manifest(path: Path) -> dict[str, Json]:
    """By name: each repository's url, commit, folder and queries."""
    repos: dict[str, Json] = {}
    for repo in read(path, _File).repos:
        if repo.name in repos:
            raise InputError(f'{path}: "{repo.name}" is given twice. Rename one of them.')
        folder = str(repo.subdir).strip("/")
        pin = check(
            f"{path}: {repo.name}",
            {"url": repo.url, "commit": repo.commit, "folder": "" if folder == "." else folder},
            Pin,
        )
        repos[repo.name] = pin | {"queries": [query.model_dump() for query in repo.queries]}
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
