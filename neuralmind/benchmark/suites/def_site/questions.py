"""Turn one repository's queries in a definition-site manifest into a question file."""

from pathlib import Path

from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.files import read_json, write_json
from neuralmind.benchmark.suites.def_site.manifest import read_manifest
from neuralmind.errors import InputError
from neuralmind.index.parse.chunker import parse


def _symbols(query: dict[str, object], gold: list[str], corpus: Corpus) -> list[str]:
    """The definition that `oracle_symbol` ("class Session", "def echo") names, if a gold file has it."""
    name = (
        str(query.get("oracle_symbol", ""))
        .removeprefix("class ")
        .removeprefix("def ")
        .split("(")[0]
        .strip(" =:")
    )
    found = {
        f"{path}::{unit.name}"
        for path in gold
        for unit in parse(path, corpus.text(path) or "").units
        if name and name in (unit.name, unit.name.rpartition(".")[2])
    }
    return sorted(found, key=lambda symbol: (symbol.count("."), symbol))[:1]


def run(*, manifest: Path, name: str, corpus: Path, output: Path) -> None:
    repo, pinned = read_manifest(manifest).get(name), read_json(corpus)
    if not repo or (repo["commit"], repo["folder"]) != (pinned["commit"], pinned.get("folder", "")):
        raise InputError(f"{manifest}: has no repository {name} at {pinned['commit']}. Correct the corpus.")
    tree = Corpus(corpus.parent)
    questions = [
        {
            "id": query["id"],
            "kind": "definition" if len(query["gold_files"]) == 1 else "cross-file",
            "split": "test",
            "q": query["question"],
            "gold": query["gold_files"],
            "symbols": _symbols(query, query["gold_files"], tree),
        }
        for query in repo["queries"]
    ]
    write_json(output, questions)
