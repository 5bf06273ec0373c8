"""Copy a user's own repository, so that no rule touches their checkout."""

from pathlib import Path

from neuralmind.benchmark.data.local import copy_covered
from neuralmind.benchmark.files import Json, new_folder, write_json


def run(*, entry: Json, output: Path) -> None:
    with new_folder(output.parent) as folder:
        copy_covered(Path(entry["path"]), entry["without"], folder / "tree")
        write_json(folder / output.name, {"state": entry["state"]})
