"""Install one peer's pinned packages in an environment of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from neuralmind.benchmark.files import Json, write_json
from neuralmind.errors import NeuralMindError

INSTALL_SECONDS = 1800


def _call(command: list[str], output: Path) -> str:
    # With our package on its path, pip would take it for PyPI's `neuralmind`, already installed.
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    try:
        done = subprocess.run(
            command,
            cwd=output.parent,
            env=variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=INSTALL_SECONDS,
        )
    except subprocess.TimeoutExpired:
        cause = f"no end after {INSTALL_SECONDS} s"
    else:
        if not done.returncode:
            return done.stdout
        cause = " ".join(done.stderr.strip().splitlines()[-3:])
    raise NeuralMindError(
        f"peer environment {output.parent.name}: {Path(command[0]).name} failed ({cause}). "
        "Check the network, and the pins in peers.yaml."
    )


def run(*, entry: Json, output: Path) -> None:
    """`output` names the folder of programs, relative to its own, and what was installed."""
    folder = output.parent.resolve() / "env"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    if "pip" in entry:
        _call([sys.executable, "-I", "-m", "venv", "--without-pip", str(folder)], output)
        pip = [sys.executable, "-I", "-m", "pip", "--python", str(folder / "bin" / "python")]
        _call(
            [
                *pip,
                "install",
                "--quiet",
                "--no-input",
                "--disable-pip-version-check",
                "--compile",
                "--",
                *entry["pip"],
            ],
            output,
        )
        write_json(output, {"bin": "env/bin", "installed": _call([*pip, "freeze"], output).split()})
    elif shutil.which("npm"):
        # An install script could download what no pin covers.
        options = [
            "--ignore-scripts",
            "--no-audit",
            "--no-fund",
            "--no-update-notifier",
            "--prefix",
            str(folder),
        ]
        _call(["npm", "install", *options, "--", *entry["npm"]], output)
        write_json(output, {"bin": "env/node_modules/.bin", "installed": entry["npm"]})
    else:
        write_json(output, {"not_run": "npm is not installed"})
