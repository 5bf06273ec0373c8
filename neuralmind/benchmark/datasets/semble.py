"""semble's benchmark folder: `repos.json`, and `annotations/NAME.json` for each repository."""

from pathlib import Path
from typing import Any

from neuralmind.benchmark.config.datasets import Repository
from neuralmind.benchmark.config.validation import Foreign, Name, parse
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.datasets.cases import Case, write_cases
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.suites.semble.scoring import matches
from neuralmind.benchmark.windows import Hit
from neuralmind.errors import InputError


class _Target(Foreign):
    path: str
    start_line: int | None = None
    end_line: int | None = None


class _Query(Foreign):
    query: str
    relevant: list[Any]
    secondary: list[Any] = []
    category: str = "none"


class _Repo(Foreign):
    name: Name
    language: str
    url: str
    revision: str
    benchmark_root: str = ""


def _entries(path: Path, kind: str) -> list[tuple[str, object]]:
    if not isinstance(entries := read_yaml(path), list) or not entries:
        raise InputError(f"{path}: must be a list with at least one {kind}.")
    return [(f"{path}: {kind} {number}", entry) for number, entry in enumerate(entries, 1)]


def _target(where: str, entry: object) -> Json:
    target = parse(where, {"path": entry} if isinstance(entry, str) else entry, _Target)
    start, end = target.start_line, target.end_line
    if (start is None) != (end is None) or (start or 0) > (end or 0):
        raise InputError(f"{where}: give {target.path} a start_line and a later end_line, or neither.")
    return {"path": target.path.replace("\\", "/"), "start": start, "end": end}


def read_queries(path: Path) -> list[Json]:
    """Relevant and secondary targets are pooled, as semble's own scorer pools them."""
    queries = []
    for number, (where, entry) in enumerate(_entries(path, "query"), 1):
        query = parse(where, entry, _Query)
        targets = [_target(where, each) for each in query.relevant + query.secondary]
        if not query.query.strip() or not targets:
            raise InputError(f"{where}: give a query, and at least one target.")
        queries.append(
            {"id": f"{number:03}", "q": query.query, "category": query.category, "targets": targets}
        )
    return queries


def read_repos(folder: Path) -> dict[str, Repository]:
    repos: dict[str, Repository] = {}
    for where, entry in _entries(folder / "repos.json", "repository"):
        repo = parse(where, entry, _Repo)
        if repo.name in repos:
            raise InputError(f'{where}: "{repo.name}" is given twice. Rename one of them.')
        root = repo.benchmark_root.removeprefix("./").strip("/")
        pin = {"url": repo.url, "commit": repo.revision, "folder": "" if root == "." else root}
        repos[repo.name] = parse(where, pin | {"language": repo.language}, Repository)
    return repos


def cases(annotations: Path, corpus: Path, root: str, split: str, out: Path) -> None:
    """`root` is the folder of the repository that the corpus holds."""
    paths, found = sorted(Corpus(corpus.parent).paths), []
    for query in read_queries(annotations):
        targets = query["targets"]
        files = [path for path in paths if any(matches(Hit(path), target, root) for target in targets)]
        # A target that the folder lacks is missed by every arm, and stays in the denominator.
        gold, about = files or [targets[0]["path"]], {"targets": targets, "root": root}
        found.append(Case(query["id"], query["q"], query["category"], split, gold, [], about=about))
    write_cases(out, found)
