"""Running the packaged Snakefile in a folder of the user's choosing."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from neuralmind.benchmark.files import Json, write_file, write_json
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.resources import project_dir


def run_pipeline(out: Path, targets: Sequence[str], options: Json, cores: int = 1) -> None:
    """Leave results in `out`/bench and pages in `out`/reports. A second run does only what has changed."""
    if out.exists() and not out.is_dir():
        raise InputError(f"{out}: not a folder. Name a new or empty one.")
    # bench/, reports/ and work/ are common names, and may be somebody's own.
    if not (out / "work" / "options.json").exists():
        for taken in (path for name in ("bench", "reports", "work") if (path := out / name).exists()):
            raise InputError(f"{taken}: already there, and not written by this command. Name another folder.")
    # In a file, a path stays a path, whatever Snakemake would make of it on the command line.
    write_json(out / "work" / "options.json", options | {"out": str(out)})
    write_file(out / ".snakemake" / ".gitignore", "*\n")
    project = project_dir()
    command = [sys.executable, "-P", "-m", "snakemake", *targets, "--cores", str(cores)]
    command += [
        "--snakefile",
        str(project / "Snakefile"),
        "--workflow-profile",
        str(project / "profiles" / "default"),
    ]
    command += ["--configfile", "work/options.json", "--quiet", "progress", "rules", "host", "reason"]
    status = subprocess.run(command, cwd=out, stdin=subprocess.DEVNULL, stdout=sys.__stderr__).returncode
    if status:
        failure = InputError if status == InputError.exit_code else NeuralMindError
        raise failure(f"The benchmark stopped. Each job's log is under {out / 'work' / 'logs'}.")
