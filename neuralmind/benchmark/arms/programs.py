"""The one supervisor of other programs: each has a time limit, and leaves no process behind."""

import os
import re
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import psutil

from neuralmind.errors import NeuralMindError

_LOOK_SECONDS = 0.25


class Failure(NeuralMindError):
    """A program crashed, ran out of time, or printed what can't be read."""


@dataclass(frozen=True)
class Finished:
    status: int | None  # None if it ran out of time
    stdout: str
    stderr: str
    seconds: float


def fill(template: Any, values: Mapping[str, str]) -> Any:
    """`template` with each {name} replaced. One pass and no shell, so that a value stays text."""
    if isinstance(template, list):
        return [fill(item, values) for item in template]
    if isinstance(template, dict):
        return {key: fill(item, values) for key, item in template.items()}
    if isinstance(template, str):
        return re.sub(r"\{(\w+)\}", lambda found: values.get(found[1], found[0]), template)
    return template


def last_words(printed: str) -> str:
    return printed.strip().rpartition("\n")[2][:200]


def written(file: IO[bytes]) -> str:
    """What a program has put in a file so far, read without moving the place where it writes."""
    return os.pread(file.fileno(), os.fstat(file.fileno()).st_size, 0).decode(errors="replace")


@dataclass(frozen=True)
class Running:
    process: "subprocess.Popen[bytes]"
    family: set[psutil.Process]

    def note_family(self) -> None:
        """An agent starts its shells in groups of their own, so descendants are noted as they appear."""
        with suppress(psutil.Error):
            self.family.update(psutil.Process(self.process.pid).children(recursive=True))


@contextmanager
def started(
    command: Sequence[str], folder: Path, variables: Mapping[str, str], streams: Sequence[IO[bytes] | int]
) -> Iterator[Running]:
    """A program that ends with the block, and with it all that it started. It gets just these variables."""
    stdin, stdout, stderr = streams
    try:
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=variables,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,
        )
    except (OSError, ValueError) as error:
        raise Failure(f"could not be started: {error}") from None
    running = Running(process, set())
    # Closing the input of a process that has died breaks its pipe.
    with suppress(BrokenPipeError), process:
        try:
            yield running
        finally:
            if process.returncode is None:
                running.note_family()
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            for member in running.family:
                with suppress(psutil.Error):
                    member.kill()


def call(
    command: Sequence[str],
    folder: Path,
    variables: Mapping[str, str],
    seconds: float,
    stdin: str = "",
    stopped: threading.Event | None = None,
) -> Finished:
    """Run a program to its end, or for `seconds`, or until another thread sets `stopped`."""
    # Files, not pipes: a child that outlives its parent would hold a pipe open.
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        given.write(stdin.encode())
        given.seek(0)
        began = time.perf_counter()
        with started(command, folder, variables, [given, out, err]) as running:
            # A wait with a time-out polls, which would add up to 50 ms to whatever is being timed.
            waiter = threading.Thread(target=running.process.wait, daemon=True)
            waiter.start()
            while (left := began + seconds - time.perf_counter()) > 0:
                if stopped and stopped.is_set():
                    raise NeuralMindError("Interrupted.")
                waiter.join(min(left, _LOOK_SECONDS))
                if not waiter.is_alive():
                    break
                running.note_family()
            status, took = running.process.returncode, time.perf_counter() - began
        return Finished(status, written(out), written(err), took)
