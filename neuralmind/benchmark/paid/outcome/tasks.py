"""Bug-fix tasks: a commit, its parent, and the tests that tell them apart."""

import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from neuralmind.benchmark.config.manifests import Pin
from neuralmind.benchmark.config.validation import Manifest, Name, check, read_entries
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError


class _TaskEntry(Manifest):
    id: Name
    fix: str
    parent: str
    symptom: str
    tests: list[Any]
    guards: list[Any] = []


class _RepositoryEntry(Manifest):
    url: str
    folder: str
    requirements: list[Any]
    tasks: list[Any]


@dataclass(frozen=True)
class Task:
    id: str
    repo: str
    folder: str  # the package: all that is taken from the agent's work
    fix: str
    parent: str
    symptom: str
    tests: list[str]  # pytest ids that fail before the fix and pass after it
    guards: list[str]  # files or ids; those that pass on both sides must go on passing

    @property
    def import_root(self) -> str:
        return str(PurePosixPath(self.folder).parent)


@dataclass(frozen=True)
class Repository:
    corpus: Json
    requirements: list[str]
    tasks: list[Task]


def _texts(where: str, key: str, values: list[object]) -> list[str]:
    for value in values:
        if not isinstance(value, str) or not value.strip() or value.startswith("-"):
            raise InputError(f"{where}: {key} must list names as text, and {value!r} is not one.")
    return [str(value) for value in values]


def _inside(where: str, path: str) -> PurePosixPath:
    found = PurePosixPath(path)
    if found.is_absolute() or ".." in found.parts or not found.parts or "\\" in path:
        raise InputError(f'{where}: "{path}" must be a path below the repository\'s root, written with /.')
    return found


def _task(where: str, repo: str, folder: str, value: object) -> Task:
    entry = check(where, value, _TaskEntry)
    name = entry["id"]
    tests = _texts(where, "tests", entry["tests"])
    if not tests:
        raise InputError(f"{where}: list under tests at least one that the fix makes pass.")
    files = sorted({test.partition("::")[0] for test in tests})
    guards = _texts(where, "guards", entry.get("guards", files))
    for test in [*tests, *guards]:
        if _inside(where, test.partition("::")[0]).is_relative_to(folder):
            raise InputError(f'{where}: "{test}" lies in {folder}, where the agent could rewrite it.')
    if not (symptom := entry["symptom"].strip()):
        raise InputError(f"{where}: the symptom is empty. Say what a user would see.")
    return Task(name, repo, folder, entry["fix"], entry["parent"], symptom, tests, guards)


def read_repositories(path: Path) -> dict[str, Repository]:
    repositories: dict[str, Repository] = {}
    seen: set[str] = set()
    for name, value in read_entries(path).items():
        where = f"{path}: {name}"
        entry = check(where, value, _RepositoryEntry)
        folder = str(_inside(where, entry["folder"]))
        tasks = [_task(f"{where}: task {n}", name, folder, t) for n, t in enumerate(entry["tasks"], 1)]
        if not tasks:
            raise InputError(f"{where}: list at least one task.")
        for task in tasks:
            if task.id in seen:
                raise InputError(f'{where}: two tasks have the id "{task.id}". Rename one of them.')
            seen.add(task.id)
        commits = [commit for task in tasks for commit in (task.fix, task.parent)]
        corpus = check(where, {"url": entry["url"], "commit": commits[0], "commits": commits}, Pin)
        requirements = _texts(where, "requirements", entry["requirements"])
        for requirement in requirements:
            if re.split(r"[^\w.-]", requirement)[0].lower() == PurePosixPath(folder).name.lower():
                raise InputError(f"{where}: a release of {requirement} could hold the fix. Remove it.")
        repositories[name] = Repository(corpus, requirements, tasks)
    return repositories
