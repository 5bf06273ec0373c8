"""`speed.yaml`, checked before anything is timed."""

from collections.abc import Collection
from pathlib import Path

from neuralmind.benchmark.config.manifests import check_entry, check_name, suggest
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError

_REPEATS = dict.fromkeys(("first", "peer_first", "later", "hook", "edit", "warm"), int)
_PROJECT = dict.fromkeys(("release", "folder", "tree", "edit", "questions"), str)
_PEER = {"name": str, "environment": str, "variables": dict, "query": list, "hook": list, "lines": list}


def _project(path: Path, name: str, entry: object, usual: Json) -> Json:
    where = f"{path}: {name}"
    project = check_entry(where, entry, _PROJECT, {"repeats": dict})
    repeats = check_entry(f"{where}: repeats", usual | project.get("repeats", {}), _REPEATS)
    if min(repeats.values()) < 1:
        raise InputError(f"{where}: repeats must be above zero.")
    questions = read_yaml(file := path.parent / project["questions"])
    if not isinstance(questions, list) or not all(isinstance(question, str) for question in questions):
        raise InputError(f"{file}: must be a list of questions, each as text.")
    # One more loads the model of the warm process.
    needed = max(repeats["first"], repeats["peer_first"]) + 2 * repeats["later"] + repeats["hook"]
    needed += max(repeats["warm"], repeats["later"]) + 1
    if len(questions := list(dict.fromkeys(questions))) < needed:
        raise InputError(
            f"{file}: each timing takes a new question, so these repeats need {needed}. Add more."
        )
    return project | {"repeats": repeats, "questions": questions}


def read_speed(path: Path, environments: Collection[str]) -> Json:
    sections = dict.fromkeys(("peer", "repeats", "projects", "scale", "commits"), dict)
    speed = check_entry(str(path), read_yaml(path), sections)
    peer = check_entry(f"{path}: peer", speed["peer"], _PEER, {"index": list})
    scale = check_entry(f"{path}: scale", speed["scale"], {"project": str, "copies": int})
    commits = check_entry(f"{path}: commits", speed["commits"], {"corpus": str, "count": int})
    for name, known in [(peer["environment"], environments), (scale["project"], speed["projects"])]:
        if name not in known:
            raise InputError(f'{path}: unknown name "{name}". {suggest(name, known)}')
    if min(scale["copies"], commits["count"]) < 2:
        raise InputError(f"{path}: copies and count must be 2 or more.")
    for name in {"scale", "commits"}.intersection(speed["projects"]):
        raise InputError(f'{path}: "{name}" names another part of the suite. Rename the project.')
    projects = {
        check_name(str(path), name): _project(path, name, entry, speed["repeats"])
        for name, entry in speed["projects"].items()
    }
    return speed | {"projects": projects}
