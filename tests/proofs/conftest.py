"""Proofs on real parts: `pytest tests/proofs/prove_*.py`. A part that is missing is a failure, never a skip."""

import json
import os
import shlex
import shutil
import subprocess
import sys

import pytest

from neuralmind.resources import project_dir


@pytest.fixture(scope="session")
def need():
    def find(program, remedy):
        return shutil.which(program) or pytest.fail(f"{program} is not on PATH. {remedy}", pytrace=False)

    return find


@pytest.fixture(scope="session")
def folder():
    """Where the pipeline runs. It is kept, so that a second proof fetches and installs nothing."""
    path = project_dir() / os.environ.get("PROVE_DIR", "work/prove")
    path.mkdir(parents=True, exist_ok=True)
    return path


@pytest.fixture(scope="session")
def snakemake(folder):
    """The command line that runs targets there, with options beside those in PROVE_CONFIG."""

    def command(*targets, **options):
        given = dict(item.split("=", 1) for item in shlex.split(os.environ.get("PROVE_CONFIG", "")))
        (folder / "options.json").write_text(json.dumps(given | options, default=str))
        project = project_dir()
        return [
            *(sys.executable, "-m", "snakemake", *targets, "--cores", "1", "--quiet", "all"),
            *("--snakefile", str(project / "Snakefile"), "--directory", str(folder)),
            *(
                "--workflow-profile",
                str(project / "profiles/default"),
                "--configfile",
                str(folder / "options.json"),
            ),
        ]

    return command


@pytest.fixture(scope="session")
def succeed():
    def run(command, **options):
        done = subprocess.run(command, capture_output=True, text=True, **options)
        assert done.returncode == 0, done.stderr[-3000:]
        return done

    return run
