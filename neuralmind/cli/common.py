"""What the subcommands share: finding the project, reading settings, printing."""

import argparse
import json
import os
import re
import sys
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path

from neuralmind.errors import InputError
from neuralmind.search.settings import Settings
from neuralmind.util import progress
from neuralmind.util.git import work_tree
from neuralmind.util.progress import warn as warn

_PLACE = re.compile(r"^(\S.*?)(:\d+(?:-\d+)?)((?: \S+)?)(?=  |$)")


def find_root(path: Path | str) -> Path:
    """The git work tree around `path`, or `path` itself where it is outside git or ignored by it."""
    if not os.path.exists(path):
        raise InputError(f"{path}: no such file or folder.")
    folder = Path(path).resolve()
    folder = folder if folder.is_dir() else folder.parent
    return work_tree(folder) or folder


def path_in(root: Path, path: str) -> str:
    """A path that the user typed, relative to the root. It is tried from here first, then from the root."""
    here = Path(path).resolve()
    return text_of(os.path.relpath(here, root) if here.exists() and here.is_relative_to(root) else path)


def text_of(argument: str) -> str:
    """Decode a command-line argument as UTF-8, whatever the locale is."""
    return os.fsencode(argument).decode("utf-8", "replace") if not argument.isprintable() else argument


def add_config_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", metavar="NAME", help="use these named settings, such as lexical or per_file"
    )


def add_deep_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--deep", action="store_true", help="have a neural encoder read the best candidates; takes seconds"
    )


def add_hidden_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--show-hidden",
        action="store_true",
        help="for you, not an agent: include the files hidden from agents",
    )


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def settings_from(args: argparse.Namespace) -> Settings:
    """Return the named config's settings, changed by NEURALMIND_* variables and --deep. This also turns progress on."""
    progress.show()
    base = None
    if name := getattr(args, "config", None):
        from neuralmind.search.configs import named

        base = named(name)
    settings = Settings.from_environment(base)
    return replace(settings, deep=True) if getattr(args, "deep", False) else settings


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2, ensure_ascii=False, default=asdict))


def in_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def coloured(line: str) -> str:
    """A line that starts `path:line symbol`, for a terminal."""
    return _PLACE.sub("\x1b[35m\\1\x1b[32m\\2\x1b[0m\x1b[1m\\3\x1b[0m", line, count=1)


def print_places(lines: Iterable[str]) -> None:
    paint = coloured if in_colour() else str
    for line in lines:
        print(paint(line))
