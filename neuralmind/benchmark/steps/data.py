"""Bring one outside file here by its hash, from the `data` folder or else from its source."""

import os
import shutil
import tempfile
from pathlib import Path

from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.index.assets import sources_from_environment
from neuralmind.index.downloads import SourceError, download, sha256


def run(*, entry: Json, folder: Path | None, output: Path) -> None:
    name, url = entry["name"], entry["url"]
    remedy = f"Save {url} as {name} in a folder, and name that with --config data=FOLDER."
    with tempfile.TemporaryDirectory(dir=output.parent) as scratch:
        draft = Path(scratch) / name
        if folder and (folder / name).is_file():
            source = str(folder / name)
            shutil.copyfile(source, draft)
        elif "origin" not in sources_from_environment():
            raise NeuralMindError(
                f"{name}: there is no local copy, and origin is not among the sources. {remedy}"
            )
        else:
            source = url
            try:
                download(url, draft)
            except SourceError as error:
                raise NeuralMindError(f"{name}: {error}. {remedy}") from None
        if (found := sha256(draft)) != entry["sha256"]:
            raise InputError(
                f"{name}: {source} has sha256 {found}, not the pinned {entry['sha256']}. {remedy}"
            )
        os.replace(draft, output)
