"""The one installer: pinned packages from pip or npm, in an environment of their own."""

import os
import shutil
import sys
from pathlib import Path

from neuralmind.benchmark.arms.programs import call
from neuralmind.benchmark.files import read_json, write_json
from neuralmind.errors import NeuralMindError

INSTALL_SECONDS = 1800


def programs(ready: Path) -> Path:
    """The folder of programs of the environment whose job wrote `ready`."""
    return ready.resolve().parent / str(read_json(ready)["bin"])


def _call(command: list[str], folder: Path) -> str:
    # With our package on its path, pip would take it for PyPI's `neuralmind`, already installed.
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = call(command, folder, variables, INSTALL_SECONDS)
    if done.status != 0:
        said = " ".join(done.stderr.strip().splitlines()[-3:])
        cause = said if done.status else f"no end after {INSTALL_SECONDS} s"
        raise NeuralMindError(
            f"environment {folder.parent.name}: {Path(command[0]).name} failed ({cause}). "
            "Check the network, and the pins in its manifest."
        )
    return done.stdout


def install(pip: list[str], npm: list[str], out: Path) -> None:
    """Install npm packages if any are given, or else pip's. `out` says what was installed, or why nothing was."""
    folder = out.parent.resolve() / "env"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    if not npm:
        # pip carries late copies of requests and rich, fixes and all, so it stays outside.
        _call([sys.executable, "-I", "-m", "venv", "--without-pip", str(folder)], folder)
        installer = [sys.executable, "-I", "-m", "pip", "--python", str(folder / "bin" / "python")]
        options = ["--quiet", "--no-input", "--disable-pip-version-check", "--compile"]
        if pip:
            _call([*installer, "install", *options, "--", *pip], folder)
        write_json(out, {"bin": "env/bin", "installed": _call([*installer, "freeze"], folder).split()})
    elif shutil.which("npm"):
        # An install script could download what no pin covers.
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"]
        _call(["npm", "install", *options, "--prefix", str(folder), "--", *npm], folder)
        write_json(out, {"bin": "env/node_modules/.bin", "installed": npm})
    else:
        write_json(out, {"not_run": "npm is not installed"})
