"""Named settings, from manifests/configs.yaml."""

import math
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

import yaml

from neuralmind.errors import InputError
from neuralmind.resources import project_dir
from neuralmind.search.rank.weights import DEFAULT_WEIGHTS
from neuralmind.search.settings import Settings
from neuralmind.util.fs import read_file

MAX_BYTES = 1_000_000
MAX_POINTS = 100


def read_configs(path: Path) -> dict[str, dict[str, Any]]:
    """Each config's entry, with its settings checked. A grid's points stand in its place."""
    try:
        configs = yaml.safe_load(read_file(path, MAX_BYTES))
    except yaml.YAMLError as error:
        raise InputError(f"{path}: can't be read: {' '.join(str(error).split())}") from error
    if not isinstance(configs, dict):
        raise InputError(f"{path}: expected a mapping of config names to entries.")
    found = {}
    for name, entry in configs.items():
        if not isinstance(entry, dict) or not isinstance(entry.get("settings") or {}, dict):
            raise InputError(f"{path}: {name}: expected `about` and a mapping of `settings`.")
        entry["settings"] = entry.get("settings") or {}
        Settings.from_mapping(entry["settings"], f"{path}: {name}")
        for point, each in _points(f"{path}: {name}", name, entry) if "grid" in entry else [(name, entry)]:
            if point in found:
                raise InputError(f'{path}: two configs are called "{point}". Rename one.')
            Settings.from_mapping(each["settings"], f"{path}: {name}")
            found[point] = each
    return found


def _points(where: str, name: str, entry: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """NAME.1, NAME.2 and so on: a config for each combination of the grid's values."""
    grid = entry["grid"]
    if not isinstance(grid, dict) or not grid or not all(isinstance(v, list) and v for v in grid.values()):
        raise InputError(f"{where}: a grid maps settings or weights to lists, such as {{is_test: [-3, -2]}}.")
    if (size := math.prod(map(len, grid.values()))) > MAX_POINTS:
        raise InputError(f"{where}: its grid has {size:,} points. Keep it to {MAX_POINTS}.")
    for number, values in enumerate(product(*grid.values()), 1):
        point = dict(zip(grid, values, strict=True))
        # `keywords` is both a switch and a weight.
        weights = {
            key: point.pop(key) for key in grid if key in DEFAULT_WEIGHTS and not isinstance(point[key], bool)
        }
        settings = entry["settings"] | point
        if weights:
            settings["weights"] = settings.get("weights", {}) | weights
        yield f"{name}.{number}", entry | {"grid": name, "settings": settings}


def named(name: str) -> Settings:
    configs = read_configs(project_dir() / "manifests" / "configs.yaml")
    if name not in configs:
        raise InputError(f'"{name}" is not a config. Choose from {", ".join(map(str, configs))}.')
    return Settings.from_mapping(configs[name]["settings"])
