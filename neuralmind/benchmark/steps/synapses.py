"""Replay one repository's bug fixes in time order, learning only from the past."""

import tempfile
from pathlib import Path

from neuralmind.benchmark.data.history import mine
from neuralmind.benchmark.files import Json, write_lines
from neuralmind.benchmark.suites.synapses.asking import replay_history
from neuralmind.errors import InputError
from neuralmind.search.settings import Settings


def run(*, corpus: Path, plan: Json, output: Path) -> None:
    name, git = corpus.parent.name, corpus.parent / "git"
    if not (fixes := mine(git, plan["fixes"])):
        raise InputError(f"corpus {name}: its history holds no usable bug fix.")
    settings = Settings.from_mapping(plan["settings"], "manifests/synapses.yaml")
    with tempfile.TemporaryDirectory(prefix="neuralmind-") as index:
        rows = replay_history(git, fixes, settings, plan["budget"], Path(index))
        write_lines(output, ({"corpus": name, **row} for row in rows))
