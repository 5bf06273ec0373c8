"""The manifests' entries, checked before any rule runs."""

import difflib
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.dag.stamps import module_file
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError

# Names become folders under work/ and wildcards in rules.
NAME = r"[A-Za-z0-9][A-Za-z0-9_.+-]*"
_TYPE_NAMES = {str: "text (put it in quotes)", bool: "true or false", list: "a list", dict: "a mapping"}


def suggest(name: str, known: Iterable[str]) -> str:
    """The sentence that follows "unknown NAME"."""
    names = sorted(known)
    close = difflib.get_close_matches(name, names, n=1)
    return f'Did you mean "{close[0]}"?' if close else f"Choose from: {', '.join(names)}."


def check_entry(
    where: str, entry: object, required: Mapping[str, type], optional: Mapping[str, type] | None = None
) -> Json:
    """`entry`, if it is a mapping with just these keys, of these types."""
    types = {**required, **(optional or {})}
    if not isinstance(entry, dict):
        raise InputError(f"{where}: must be a mapping with the keys {', '.join(types)}.")
    for key, value in entry.items():
        if key not in types:
            raise InputError(f'{where}: unknown key "{key}". {suggest(str(key), types)}')
        if type(value) is not types[key] and not (types[key] is float and type(value) is int):
            raise InputError(
                f"{where}: {key} must be {_TYPE_NAMES.get(types[key], 'a number')}, not {value!r}."
            )
    if missing := [key for key in required if key not in entry]:
        raise InputError(f"{where}: add the missing key {', '.join(missing)}.")
    return entry


def check_name(where: str, name: object) -> str:
    if not isinstance(name, str) or not re.fullmatch(NAME, name):
        raise InputError(f'{where}: rename "{name}" using only letters, digits and _ . + -')
    return name


def read_entries(path: Path) -> Json:
    """A manifest that maps names to entries."""
    entries = read_yaml(path)
    if not isinstance(entries, dict) or not entries:
        raise InputError(f"{path}: must map at least one name to its entry.")
    return {check_name(str(path), name): entry for name, entry in entries.items()}


def check_corpus(where: str, entry: object) -> Json:
    """A pinned repository: one tree of it, or with `history` its git objects."""
    optional = {"folder": str, "tree": str, "release": str, "history": bool, "commits": list}
    corpus = check_entry(where, entry, {"url": str, "commit": str}, optional)
    for value in [corpus["commit"], corpus.get("tree", corpus["commit"]), *corpus.get("commits", [])]:
        if not isinstance(value, str) or not re.fullmatch("[0-9a-f]{40}", value):
            raise InputError(f"{where}: {value!r} is not a git hash. Give all 40 digits (`git rev-parse`).")
    if corpus["url"].startswith("-"):
        raise InputError(f"{where}: {corpus['url']!r} is not a URL. Give one that `git clone` takes.")
    if "release" in corpus and not ("tree" in corpus and corpus.get("folder")):
        raise InputError(f"{where}: a release is checked against its folder's hash. Add folder and tree.")
    return corpus


def read_corpora(path: Path) -> dict[str, Json]:
    return {name: check_corpus(f"{path}: {name}", entry) for name, entry in read_entries(path).items()}


def check_backend(where: str, entry: object) -> Json:
    optional = {"budgeted": bool, "needs": list, "options": dict, "role": str}
    backend = {"budgeted": True, "needs": [], "options": {}, "role": "baseline"}
    backend |= check_entry(where, entry, {"about": str, "module": str}, optional)
    if module_file(str(backend["module"])) is None:
        raise InputError(f"{where}: there is no module {backend['module']}. Add it, or correct the name.")
    known = {"needs": ["encoder", "gold", "index"], "role": ["baseline", "ceiling", "floor", "ours", "peer"]}
    for key, choices in known.items():
        given = backend[key]
        for value in given if isinstance(given, list) else [given]:
            if value not in choices:
                raise InputError(f'{where}: unknown {key} "{value}". {suggest(str(value), choices)}')
    return backend


def read_backends(path: Path) -> dict[str, Json]:
    return {name: check_backend(f"{path}: {name}", entry) for name, entry in read_entries(path).items()}


def read_suites(folder: Path) -> dict[str, Json]:
    """What each suite publishes, by the name of its file in `folder`."""
    required = {"title": str, "about": str, "schema": str, "version": int, "pages": dict}
    optional = {
        "targets": list,
        "results": str,
        "plots": dict,
        "readme": str,
        "headline": bool,
        "command": str,
        "code": list,
        "manifests": list,
        "facts": dict,
    }
    suites = {}
    for path in sorted(folder.glob("*.yaml")):
        name = check_name(str(path), path.stem)
        defaults: Json = {"targets": [], "plots": {}, "code": [], "manifests": [], "facts": {}}
        defaults |= {"results": f"bench/{name}/results.json", "command": f"snakemake --cores 1 {name}"}
        suites[name] = defaults | check_entry(str(path), read_yaml(path), required, optional)
    return suites
