"""`speed.yaml`, checked before anything is timed."""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from neuralmind.benchmark.config.manifests import GitHash
from neuralmind.benchmark.config.validation import Count, Manifest, Name, Texts, check, check_among
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError


class _Repeats(Manifest):
    first: Count
    peer_first: Count
    later: Count
    hook: Count
    edit: Count
    warm: Count


class _Release(Manifest):
    release: str
    folder: str
    tree: GitHash


class _Sample(Manifest):
    question: str
    source: str
    target: str
    file: str


class _Sampled(_Release):
    samples: Annotated[list[_Sample], Field(min_length=2)]


class _Interface(Manifest):
    command: Texts = []
    tool: str = ""
    arguments: dict[str, Any] = {}
    event: dict[str, Any] = {}


class _Project(_Release):
    edit: str
    questions: str
    repeats: dict[str, Any] = {}


class _Peer(Manifest):
    name: str
    environment: str
    variables: dict[str, Any]
    note: str = ""
    setup: Texts = []
    index: Texts = []
    query: Texts
    hook: Texts = []
    lines: Texts


class _Scale(Manifest):
    project: str
    copies: Annotated[int, Field(ge=2)]


class _Commits(Manifest):
    corpus: str
    count: Annotated[int, Field(ge=2)]


class _Speed(Manifest):
    peer: _Peer
    other_peers: list[_Peer] = []
    repeats: _Repeats
    projects: dict[Name, _Project]
    scale: _Scale
    commits: _Commits
    interfaces: dict[str, _Interface] = {}
    sampled: dict[Name, _Sampled] = {}


def _project(path: Path, name: str, project: Json, usual: Json) -> Json:
    repeats = check(f"{path}: {name}: repeats", usual | project.get("repeats", {}), _Repeats)
    questions = read_yaml(file := path.parent / project["questions"])
    if not isinstance(questions, list) or not all(isinstance(question, str) for question in questions):
        raise InputError(f"{file}: must be a list of questions, each as text.")
    # One more starts the warm process.
    needed = max(repeats["first"], repeats["peer_first"]) + repeats["later"] + repeats["hook"]
    needed += max(repeats["warm"], repeats["later"]) + 1
    if len(questions := list(dict.fromkeys(questions))) < needed:
        raise InputError(
            f"{file}: each timing takes a new question, so these repeats need {needed}. Add more."
        )
    return project | {"repeats": repeats, "questions": questions}


def read_speed(path: Path, environments: Collection[str]) -> Json:
    speed = check(str(path), read_yaml(path), _Speed)
    peers = [speed["peer"], *speed.get("other_peers", [])]
    check_among(str(path), "name", [peer["environment"] for peer in peers], environments)
    check_among(str(path), "name", [speed["scale"]["project"]], speed["projects"])
    if name := next(
        iter({"scale", "commits", *speed.get("sampled", {})}.intersection(speed["projects"])), None
    ):
        raise InputError(f'{path}: "{name}" names another part of the suite. Rename the project.')
    projects = {
        name: _project(path, name, entry, speed["repeats"]) for name, entry in speed["projects"].items()
    }
    return speed | {"projects": projects, "peers": peers, "sampled": speed.get("sampled", {})}
