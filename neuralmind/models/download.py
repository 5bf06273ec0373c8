"""Fetching a pinned file, and giving up quickly on a source that doesn't answer."""

import hashlib
import subprocess
import sys
import urllib.request
from http.client import HTTPException
from pathlib import Path

from neuralmind.errors import NeuralMindError

PATIENCE_SECONDS = 8
WHEEL_SECONDS = 300


class SourceError(NeuralMindError):
    """One source could not give what was asked; another may."""


def sha256(path: Path) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def download(url: str, target: Path) -> None:
    """Write `url` to `target`, showing progress."""
    from tqdm import tqdm

    try:
        with urllib.request.urlopen(url, timeout=PATIENCE_SECONDS) as response, open(target, "wb") as file:
            size = int(response.headers.get("Content-Length") or 0) or None
            name = url.rpartition("/")[2]
            with tqdm(desc=name, total=size, unit="B", unit_scale=True, disable=None, leave=False) as bar:
                while block := response.read(1 << 16):
                    bar.update(file.write(block))
    except (OSError, HTTPException) as error:
        raise SourceError(f"{url}: {getattr(error, 'reason', error)}") from error


def check_hub(repository: str, revision: str) -> None:
    """Check quickly that the hub answers at all, since a download would retry a dead host for minutes.

    It asks through the hub's own client, which has its own certificates and proxies.
    """
    from huggingface_hub import constants, get_session

    url = f"{constants.ENDPOINT}/{repository}/resolve/{revision}/config.json"
    try:
        get_session().head(url, timeout=PATIENCE_SECONDS, follow_redirects=False)
    except Exception as error:  # the errors of its HTTP client are not part of its interface
        raise SourceError(f"{url}: {error}") from error


def download_wheel(requirement: str, folder: Path) -> Path:
    """One release's wheel, through pip and so through the user's own index settings. Nothing is run."""
    import tempfile

    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        command = [
            sys.executable,
            "-P",
            "-m",
            "pip",
            "download",
            "--no-deps",
            "--only-binary=:all:",
            "--quiet",
        ]
        command += [
            "--no-input",
            "--no-cache-dir",
            "--disable-pip-version-check",
            "--retries=0",
            f"--timeout={PATIENCE_SECONDS}",
        ]
        try:
            done = subprocess.run(
                [*command, "--dest", scratch, "--", requirement],
                capture_output=True,
                stdin=subprocess.DEVNULL,
                text=True,
                timeout=WHEEL_SECONDS,
            )
        except subprocess.TimeoutExpired as error:
            raise SourceError(f"pip took over {WHEEL_SECONDS} s to download {requirement}") from error
        wheels = list(Path(scratch).glob("*.whl"))
        if done.returncode or not wheels:
            cause = done.stderr.strip().rpartition("\n")[2].removeprefix("ERROR: ")
            raise SourceError(f"pip could not download {requirement}: {cause}")
        return wheels[0].replace(folder / wheels[0].name)
