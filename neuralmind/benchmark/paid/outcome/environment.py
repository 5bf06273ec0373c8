"""Install what one repository's tests need, in an environment of their own."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

from neuralmind.benchmark.files import Json, write_json
from neuralmind.errors import NeuralMindError


def python_of(marker: Path) -> Path:
    """The interpreter of the environment whose rule wrote `marker`."""
    return marker.resolve().parent / "env" / "bin" / "python"


def run(*, requirements: Json, output: Path) -> None:
    python = python_of(output)
    shutil.rmtree(python.parents[1], ignore_errors=True)
    # pip carries late copies of requests and rich, fixes and all, so it stays outside.
    venv.create(python.parents[1], symlinks=True, with_pip=False)
    command = [sys.executable, "-m", "pip", "--python", str(python), "install", "--quiet"]
    done = subprocess.run([*command, *requirements["pins"]], capture_output=True, text=True)
    if done.returncode:
        reason = done.stderr.strip().rpartition("\n")[2]
        raise NeuralMindError(f"Cannot install {' '.join(requirements['pins'])}: {reason}")
    write_json(output, requirements)
