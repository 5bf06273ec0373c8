"""Named settings, from manifests/configs.yaml."""

from pathlib import Path
from typing import Any

import yaml

from neuralmind.errors import InputError
from neuralmind.index.reading import read_file
from neuralmind.resources import project_dir
from neuralmind.search.settings import Settings

MAX_BYTES = 1_000_000


def read_configs(path: Path) -> dict[str, dict[str, Any]]:
    """Each config's entry, with its settings checked."""
    try:
        configs = yaml.safe_load(read_file(path, MAX_BYTES))
    except yaml.YAMLError as error:
        raise InputError(f"{path}: can't be read: {' '.join(str(error).split())}") from error
    if not isinstance(configs, dict):
        raise InputError(f"{path}: expected a mapping of config names to entries.")
    for name, entry in configs.items():
        if not isinstance(entry, dict) or not isinstance(entry.get("settings") or {}, dict):
            raise InputError(f"{path}: {name}: expected `about` and a mapping of `settings`.")
        entry["settings"] = entry.get("settings") or {}
        Settings.from_mapping(entry["settings"], f"{path}: {name}")
    return configs


def named(name: str) -> Settings:
    configs = read_configs(project_dir() / "manifests" / "configs.yaml")
    if name not in configs:
        raise InputError(f'"{name}" is not a config. Choose from {", ".join(map(str, configs))}.')
    return Settings.from_mapping(configs[name]["settings"])
