"""Copy what was rendered to bench/, reports/ and the README, where it differs."""

import json
import sys
from pathlib import Path

from neuralmind.benchmark.files import read_json, write_if_changed
from neuralmind.benchmark.report.site import LEDGER
from neuralmind.errors import InputError


def _version(path: Path) -> object:
    try:
        return read_json(path)["version"]
    except (OSError, json.JSONDecodeError, UnicodeDecodeError, KeyError, TypeError):
        return 0  # Missing or damaged, so there is nothing to lose.


def publish(site: Path, destination: str) -> None:
    names, folder = read_json(site), Path(destination)
    for name in names:
        if name.endswith(".json"):
            there, ours = _version(folder / name), _version(site.parent / name)
            if not (isinstance(there, int) and isinstance(ours, int) and there <= ours):
                raise InputError(
                    f"{folder / name}: holds results of version {there}, and this release writes "
                    f"version {ours}. Upgrade neuralmind, or move the file away."
                )
    changed = [name for name in names if write_if_changed(folder / name, (site.parent / name).read_bytes())]
    # A run that publishes elsewhere has looked at the test repositories all the same.
    if LEDGER in names and write_if_changed(Path(LEDGER), (site.parent / LEDGER).read_bytes()):
        print(f"wrote {LEDGER}", file=sys.stderr)
    for name in changed:
        print(f"wrote {folder / name}", file=sys.stderr)
    print(
        f"{len(changed)} of {len(names)} files changed. Start at {folder / 'reports/README.md'}",
        file=sys.stderr,
    )
