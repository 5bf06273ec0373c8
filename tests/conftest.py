import os
import subprocess
import sys

import pytest
from hypothesis import settings

# Tests take the encoder and the vocabulary from the hub and the package index, and ask no other host.
for name in [name for name in os.environ if name.startswith("NEURALMIND_")]:
    if name not in ("NEURALMIND_SOURCES", "NEURALMIND_CACHE_DIR", "NEURALMIND_MODEL_DIR"):
        del os.environ[name]
os.environ.setdefault("NEURALMIND_SOURCES", "wheel,hub")
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def _write(root, files):
    for path, content in files.items():
        file = root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


@pytest.fixture
def project(tmp_path):
    """Write {path: text or bytes} into a temporary project, and give its root."""
    root = tmp_path / "project"
    root.mkdir(exist_ok=True)
    return lambda files, root=root: _write(root, files)


@pytest.fixture(scope="session")
def git():
    def run(root, *arguments):
        identity = [
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.invalid",
            "-c",
            "commit.gpgsign=false",
        ]
        command = ["git", *identity, "-c", "init.defaultBranch=main", "-C", str(root), *map(str, arguments)]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()

    return run


@pytest.fixture(scope="session")
def encoder():
    from neuralmind.models.minilm import Encoder

    return Encoder()


@pytest.fixture(scope="session")
def cli():
    """Run the real command in a process of its own."""

    def run(*arguments, env=None, **options):
        command = [sys.executable, "-m", "neuralmind", *map(str, arguments)]
        environment = {**os.environ, **(env or {})}
        if (
            "preexec_fn" in options
        ):  # under a limit on file size, Python would leave truncated bytecode behind
            environment["PYTHONDONTWRITEBYTECODE"] = "1"
        return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment, **options)

    return run


@pytest.fixture(scope="session")
def ask():
    """One keyword-only query through the API."""
    from neuralmind import NeuralMind, Settings

    return lambda root, question, **options: NeuralMind(root, Settings(vectors=False)).query(
        question, **options
    )
