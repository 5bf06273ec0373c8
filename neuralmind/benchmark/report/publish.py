"""Copy what was rendered to bench/, reports/ and the README, where it differs."""

import json
import sys
from pathlib import Path

from neuralmind.benchmark.files import read_json, write_if_changed
from neuralmind.errors import InputError


def _version(path: Path) -> object:
    try:
        return read_json(path)["version"]
    except (OSError, json.JSONDecodeError, UnicodeDecodeError, KeyError, TypeError):
        return 0  # Missing or damaged, so there is nothing to lose.


def run(*, site: Path, destination: str) -> None:
    _publish(site, Path(destination))


def _publish(site: Path, destination: Path) -> None:
    names = read_json(site)
    for name in names:
        if name.endswith(".json"):
            there, ours = _version(destination / name), _version(site.parent / name)
            if not (isinstance(there, int) and isinstance(ours, int) and there <= ours):
                raise InputError(
                    f"{destination / name}: holds results of version {there}, and this release writes "
                    f"version {ours}. Upgrade neuralmind, or move the file away."
                )
    changed = [
        name for name in names if write_if_changed(destination / name, (site.parent / name).read_bytes())
    ]
    for name in changed:
        print(f"wrote {destination / name}", file=sys.stderr)
    print(
        f"{len(changed)} of {len(names)} files changed. Start at {destination / 'reports/README.md'}",
        file=sys.stderr,
    )
