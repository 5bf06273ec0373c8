"""`peers.yaml`: the environments that other tools are installed in, and how each tool is asked."""

import re
from pathlib import Path

from neuralmind.benchmark.config.manifests import check_entry, check_name, suggest
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError

ADAPTERS = ("lines", "each", "mcp")
_COMMANDS = ("index", "update", *ADAPTERS)
_PINNED = {
    "pip": r"[A-Za-z0-9][\w.\[\],-]*==\d[\w.+!-]*",
    "npm": r"(@[\w.-]+/)?\w[\w.-]*@\d+\.\d+\.\d[\w.+-]*",
}
_PEER = {
    **dict.fromkeys(_COMMANDS, list),
    **dict.fromkeys(("environment", "model", "tool", "pattern", "text_key"), str),
    **dict.fromkeys(("variables", "arguments"), dict),
    **dict.fromkeys(("seconds", "index_seconds"), float),
    "hit_keys": list,
}
_DEFAULTS = {"variables": {}, "seconds": 120, "index_seconds": 3600}


def _check_words(where: str, key: str, words: list[object]) -> None:
    if not words or not all(isinstance(word, str) for word in words):
        raise InputError(f"{where}: {key} must be a list of words, not {words!r}. Put each in quotes.")


def _check_environment(where: str, entry: object) -> Json:
    environment = check_entry(where, entry, {}, dict.fromkeys(_PINNED, list))
    if len(environment) != 1:
        raise InputError(f"{where}: give either pip or npm, with a list of pinned packages.")
    ((installer, packages),) = environment.items()
    _check_words(where, installer, packages)
    for package in packages:
        if not re.fullmatch(_PINNED[installer], package):
            example = "name==1.2.3" if installer == "pip" else "name@1.2.3"
            raise InputError(f'{where}: "{package}" is not pinned. Write it as {example}.')
    return environment


def check_peer(where: str, entry: object) -> Json:
    peer: Json = _DEFAULTS | check_entry(where, entry, {"about": str}, _PEER)
    if sum(adapter in peer for adapter in ADAPTERS) != 1:
        raise InputError(f"{where}: say how it is asked, with just one of {', '.join(ADAPTERS)}.")
    for key in (*_COMMANDS, "hit_keys"):
        if key in peer:
            _check_words(where, key, peer[key])
    if ("mcp" in peer) != ("tool" in peer):
        raise InputError(f"{where}: mcp and tool go together. Give the server's command and the tool's name.")
    if "lines" not in peer and "{question}" not in str([peer.get("each"), peer.get("arguments")]):
        raise InputError(f'{where}: it is never given the question. Put "{{question}}" in each or arguments.')
    if "update" in peer and "index" not in peer:
        raise InputError(f"{where}: update needs an index command to start from. Add one.")
    if min(peer["seconds"], peer["index_seconds"]) <= 0:
        raise InputError(f"{where}: seconds and index_seconds must be above zero.")
    try:
        if "pattern" in peer and re.compile(peer["pattern"]).groups != 1:
            raise InputError(f"{where}: pattern needs just one group, around the path.")
    except re.error as error:
        raise InputError(f"{where}: pattern is no regular expression ({error}). Correct it.") from None
    return peer | {"variables": {str(name): str(value) for name, value in peer["variables"].items()}}


def read_peers(path: Path) -> tuple[dict[str, Json], dict[str, Json]]:
    """The environments and the peers, each by name."""
    manifest = check_entry(str(path), read_yaml(path), {"peers": dict}, {"environments": dict})
    environments = {
        check_name(str(path), name): _check_environment(f"{path}: {name}", entry)
        for name, entry in manifest.get("environments", {}).items()
    }
    peers = {
        check_name(str(path), name): check_peer(f"{path}: {name}", entry)
        for name, entry in manifest["peers"].items()
    }
    for name, peer in peers.items():
        if "environment" in peer and (wanted := peer["environment"]) not in environments:
            raise InputError(
                f'{path}: {name}: unknown environment "{wanted}". {suggest(wanted, environments)}'
            )
    return environments, peers
