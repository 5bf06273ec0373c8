"""Starting a peer's programs: apart from our environment, under a time limit, and on record."""

import os
import re
import shutil
import signal
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from neuralmind.benchmark.files import Json, one_line, read_json
from neuralmind.index import telemetry

DRIVERS = Path(__file__).resolve().parent / "drivers"
# A peer gets these and no other variable of ours: no key, no proxy, no PYTHONPATH.
QUIET = telemetry.OFF | {"HF_HUB_OFFLINE": "1", "NO_COLOR": "1"}
STEADY = {"LC_ALL": "C.UTF-8", "PYTHONHASHSEED": "0"}


class PeerFailure(Exception):
    """A crash, a time-out or an unreadable reply. It is recorded and counted, and the run goes on."""


def fill(template: Any, values: Mapping[str, str]) -> Any:
    """`template` with each {name} replaced. One pass, so that braces in a question stay text."""
    if isinstance(template, list):
        return [fill(item, values) for item in template]
    if isinstance(template, dict):
        return {key: fill(item, values) for key, item in template.items()}
    if isinstance(template, str):
        return re.sub(r"\{(\w+)\}", lambda found: values.get(found[1], found[0]), template)
    return template


def last_words(stderr: str) -> str:
    return stderr.strip().rpartition("\n")[2][:200]


def flat_encoder(files: Sequence[Path], folder: Path) -> Path:
    """The encoder's files side by side, however our own folder is laid out."""
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        (folder / file.name).unlink(missing_ok=True)
        (folder / file.name).symlink_to(file.resolve())
    return folder


@dataclass(frozen=True)
class Launcher:
    root: Path  # the peer's own copy of the repository
    variables: dict[str, str]
    values: dict[str, str]  # of the placeholders
    trace: Path

    @classmethod
    def of(cls, peer: Json, ready: Path | None, root: Path, trace: Path, **values: str) -> "Launcher":
        """`ready` is what the install rule wrote. The peer's home is an empty folder beside `root`."""
        home = root.with_name(f"{root.name}.home")
        home.mkdir(parents=True, exist_ok=True)
        own = [str(ready.parent.resolve() / read_json(ready)["bin"])] if ready else []
        values |= {"root": str(root), "home": str(home), "drivers": str(DRIVERS)}
        places = {
            "PATH": os.pathsep.join([*own, *os.get_exec_path()]),
            "HOME": str(home),
            "TMPDIR": str(home),
        }
        return cls(root, QUIET | STEADY | places | fill(peer["variables"], values), values, trace)

    def finds(self, command: Sequence[str]) -> bool:
        return shutil.which(self.command(command)[0], path=self.variables["PATH"]) is not None

    def command(self, template: Sequence[str], **values: str) -> list[str]:
        return list(fill(list(template), self.values | values))

    def record(self, **event: object) -> None:
        self.trace.parent.mkdir(parents=True, exist_ok=True)
        with self.trace.open("a", encoding="utf-8") as file:
            file.write(one_line(event) + "\n")

    @contextmanager
    def started(self, command: list[str], stderr: IO[bytes] | int) -> Iterator["subprocess.Popen[bytes]"]:
        """The process, which ends with the block, and with it all that it started."""
        try:
            process = subprocess.Popen(
                command,
                cwd=self.root,
                env=self.variables,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=stderr,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise PeerFailure(f"could not be started: {error}") from None
        # Closing the input of a process that has died breaks its pipe.
        with suppress(BrokenPipeError), process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)

    def call(self, command: list[str], seconds: float, stdin: str = "") -> str:
        """What the command prints, if it ends well and in time."""
        began = time.perf_counter()
        with self.started(command, subprocess.PIPE) as process:
            try:
                printed = process.communicate(stdin.encode(), timeout=seconds)
            except subprocess.TimeoutExpired:
                self.record(command=command, stdin=stdin, timed_out=seconds)
                raise PeerFailure(f"timed out after {seconds:g} s") from None
        stdout, stderr = (data.decode(errors="replace") for data in printed)
        code, took = process.returncode, time.perf_counter() - began
        self.record(command=command, stdin=stdin, exit=code, seconds=took, stdout=stdout, stderr=stderr)
        if code:
            raise PeerFailure(f"exit {code}: {last_words(stderr or stdout)}")
        return stdout
