"""The manifest of the definition-site questions: `repos`, each with a pin and its `queries`."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from neuralmind.benchmark.config.manifests import Pin
from neuralmind.benchmark.config.validation import Foreign, Name, parse, read
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.files import read_json, write_json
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


def read_manifest(path: Path) -> dict[str, tuple[Pin, list[_Query]]]:
    """Each repository's pin and queries, by its name."""
    repos: dict[str, tuple[Pin, list[_Query]]] = {}
    for repo in read(path, _File).repos:
        if repo.name in repos:
            raise InputError(f'{path}: "{repo.name}" is given twice. Rename one of them.')
        folder = str(repo.subdir).strip("/")
        pin = {"url": repo.url, "commit": repo.commit, "folder": "" if folder == "." else folder}
        repos[repo.name] = parse(f"{path}: {repo.name}", pin, Pin), repo.queries
    return repos


def _symbols(query: _Query, corpus: Corpus) -> list[str]:
    """The definition that `oracle_symbol` ("class Session", "def echo") names, if a gold file has it."""
    name = str(query.oracle_symbol).removeprefix("class ").removeprefix("def ").split("(")[0].strip(" =:")
    found = {
        f"{path}::{unit.name}"
        for path in query.gold_files
        for unit in corpus.document(path).units
        if name and name in (unit.name, unit.name.rpartition(".")[2])
    }
    return sorted(found, key=lambda symbol: (symbol.count("."), symbol))[:1]


def questions(manifest: Path, name: str, corpus: Path, out: Path) -> None:
    """Write one repository's queries as a question file."""
    (pin, queries), cloned = read_manifest(manifest).get(name, (None, [])), read_json(corpus)
    if not pin or (pin.commit, pin.folder) != (cloned["commit"], cloned["folder"]):
        raise InputError(f"{manifest}: has no repository {name} at {cloned['commit']}. Correct the corpus.")
    tree = Corpus(corpus.parent)
    entries = [
        {
            "id": query.id,
            "kind": "definition" if len(query.gold_files) == 1 else "cross-file",
            "split": "test",
            "q": query.question,
            "gold": query.gold_files,
            "symbols": _symbols(query, tree),
        }
        for query in queries
    ]
    write_json(out, entries)
