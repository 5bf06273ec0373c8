"""Running code that nobody has vetted: with a bare environment, a time limit, and nothing left behind."""

import os
import re
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

import psutil

from neuralmind.errors import NeuralMindError
from neuralmind.index import telemetry

SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"


@dataclass(frozen=True)
class Finished:
    status: int | None  # None if it ran out of time
    stdout: str
    stderr: str
    seconds: float


def _written(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read().decode(errors="replace")


def fill(command: Sequence[str], values: Mapping[str, str]) -> list[str]:
    """Put values in place of {names}, word by word, so that no value is ever split or read by a shell."""
    return [re.sub(r"\{(\w+)\}", lambda found: values.get(found[1], found[0]), word) for word in command]


@dataclass(frozen=True)
class Room:
    """A scratch folder with a checkout and an empty home, and the way to run a command in it."""

    root: Path
    python: Path  # of the task's environment
    import_root: str
    confine: Sequence[str] = ()
    stopped: threading.Event = field(default_factory=threading.Event)

    @property
    def checkout(self) -> Path:
        return self.root / "checkout"

    def run(
        self, command: Sequence[str], timeout: float, *, stdin: str = "", variables: Mapping[str, str] = {}
    ) -> Finished:
        for name in ("home", "tmp"):
            (self.root / name).mkdir(exist_ok=True)
        environment = {
            "PATH": f"{self.python.parent}:{SYSTEM_PATH}",
            "HOME": str(self.root / "home"),
            "TMPDIR": str(self.root / "tmp"),
            "LANG": "C.UTF-8",
            "PYTHONPATH": str(self.checkout / self.import_root),
            "PYTHONDONTWRITEBYTECODE": "1",
            **telemetry.OFF,
            **variables,
        }
        confined = [*fill(self.confine, {"room": str(self.root)}), *command]
        # Files, not pipes: a child that outlives its parent would hold a pipe open.
        with (
            tempfile.TemporaryFile() as given,
            tempfile.TemporaryFile() as out,
            tempfile.TemporaryFile() as err,
        ):
            given.write(stdin.encode())
            given.seek(0)
            started = time.monotonic()
            try:
                process = subprocess.Popen(
                    confined,
                    cwd=self.checkout,
                    env=environment,
                    stdin=given,
                    stdout=out,
                    stderr=err,
                    start_new_session=True,
                )
            except OSError as error:
                raise NeuralMindError(f"Cannot start {confined[0]}: {error.strerror}.") from None
            status = self._wait(process, started + timeout)
            seconds = time.monotonic() - started
            return Finished(status, _written(out), _written(err), seconds)

    def _wait(self, process: "subprocess.Popen[bytes]", deadline: float) -> int | None:
        # An agent starts its shells in groups of their own, so its descendants are noted as they appear.
        family: set[psutil.Process] = set()
        try:
            while time.monotonic() < deadline:
                if self.stopped.is_set():
                    raise NeuralMindError("Interrupted.")
                with suppress(subprocess.TimeoutExpired):
                    return process.wait(0.25)
                with suppress(psutil.Error):
                    family.update(psutil.Process(process.pid).children(recursive=True))
            return None
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            for member in family:
                with suppress(psutil.Error):
                    member.kill()
            process.wait()
