"""Running the packaged Snakefile in a folder of the user's choosing."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from neuralmind.benchmark.files import Json, write_file, write_json
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.index.indexer import borrowed_folder
from neuralmind.resources import project_dir
from neuralmind.util.fs import STATE_FOLDER, own_folder, set_aside, state_dir
from neuralmind.util.seal import seal_of
from neuralmind.util.worktrees import common_dir, is_tracked


def own_benchmark_folder(root: Path, warn: Callable[[str], None]) -> Path:
    """`.neuralmind/benchmark`. One that came with the files is set aside, as a run would believe it."""
    state = state_dir(root)
    folder, seal = state / "benchmark", seal_of(state)
    if common_dir(root) and is_tracked(root, f"{STATE_FOLDER}/benchmark"):
        folder = borrowed_folder(root, "benchmark")
        warn(f"{state / 'benchmark'} is tracked by git, so the results go to {folder}.")
        folder.mkdir(0o700, parents=True, exist_ok=True)
        return folder
    mark = folder / f".seal-{seal}"
    if os.path.lexists(folder) and (folder.is_symlink() or not mark.exists() or _holds_links(folder)):
        warn(f"{folder} was not written here, or not by this release. It is now {set_aside(folder).name}.")
    own_folder(folder)
    mark.touch()
    return folder


def _holds_links(folder: Path) -> bool:
    """Where a run writes. Only the environments of peers, deeper in `work/`, have links of their own."""
    pages = [path for name in ("bench", "reports", ".snakemake") for path in (folder / name).rglob("*")]
    return any(path.is_symlink() for path in [*folder.iterdir(), *folder.glob("work/*"), *pages])


def run_pipeline(out: Path, targets: Sequence[str], options: Json, cores: int = 1) -> None:
    """Leave results in `out`/bench and pages in `out`/reports. A second run does only what has changed."""
    if out.exists() and not out.is_dir():
        raise InputError(f"{out}: not a folder. Name a new or empty one.")
    # bench/, reports/ and work/ are common names, and may be somebody's own.
    taken = [out / name for name in ("bench", "reports", "work") if (out / name).exists()]
    if taken and not (out / "work" / "options.json").exists():
        raise InputError(f"{taken[0]}: already there, and not written by this command. Name another folder.")
    (out / "work").mkdir(0o700, parents=True, exist_ok=True)  # it gets a copy of the user's code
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
