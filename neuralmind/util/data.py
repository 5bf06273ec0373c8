"""Word lists and weights, which are kept as data files beside the modules that use them.

Name the file in one string literal. That is how the benchmark finds it when it fingerprints the module.
"""

import json
import os
from typing import Any


def _read(module_file: str, name: str) -> str:
    with open(os.path.join(os.path.dirname(module_file), name), encoding="utf-8") as file:
        return file.read()


def data_lines(module_file: str, name: str) -> list[str]:
    """The lines of a text file, without blank lines and comments."""
    return [line for line in _read(module_file, name).split("\n") if line and not line.startswith("#")]


def data_words(module_file: str, name: str) -> list[str]:
    return " ".join(data_lines(module_file, name)).split()


def data_json(module_file: str, name: str) -> Any:
    return json.loads(_read(module_file, name))
