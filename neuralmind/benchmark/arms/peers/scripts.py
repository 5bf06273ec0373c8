"""The files behind a peer's commands. A change to one of them has the peer asked again."""

import os
import re
import shutil
from pathlib import Path

from neuralmind.benchmark.files import Json

DRIVERS = Path(__file__).resolve().parent / "drivers"
_PATH = re.compile(r"/[^\s'\";|&<>]+")


def commands(peer: Json) -> list[list[str]]:
    return [peer[key] for key in ("index", "update", "lines", "each", "mcp") if key in peer]


def scripts(peer: Json) -> list[Path]:
    """Each file that a command names by its full path, in a shell's line too, and the code on its PYTHONPATH."""
    words = [word.replace("{drivers}", str(DRIVERS)) for command in commands(peer) for word in command]
    named = [Path(path) for word in words for path in [word, *_PATH.findall(word)] if os.path.isabs(path)]
    for folder in filter(os.path.isabs, peer["variables"].get("PYTHONPATH", "").split(os.pathsep)):
        named += sorted(Path(folder).rglob("*.py"))
    return [path for path in dict.fromkeys(named) if os.path.isfile(path)]


def on_path(peer: Json) -> list[Path]:
    """The programs that this machine supplies, to a peer that has no environment."""
    found = [] if "environment" in peer else [shutil.which(command[0]) for command in commands(peer)]
    return [Path(path) for path in found if path]
