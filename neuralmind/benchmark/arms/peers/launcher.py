"""Starting a peer's programs: apart from our environment, under a time limit, and on record."""

import os
import shutil
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from neuralmind.benchmark.arms.environments import programs
from neuralmind.benchmark.arms.peers.scripts import DRIVERS
from neuralmind.benchmark.arms.programs import Failure, call, fill, last_words
from neuralmind.benchmark.files import Json, one_line
from neuralmind.models.registry import MODEL, TOKENIZER, encoder_file
from neuralmind.util import telemetry

# A peer gets these and no other variable of ours: no key, no proxy, no PYTHONPATH.
QUIET = telemetry.OFF | {"HF_HUB_OFFLINE": "1", "NO_COLOR": "1"}
STEADY = {"LC_ALL": "C.UTF-8", "PYTHONHASHSEED": "0"}


def flat_encoder(ours: Path, folder: Path) -> str:
    """The encoder's files side by side, however our own folder is laid out."""
    folder.mkdir(parents=True, exist_ok=True)
    for file in (encoder_file(ours, pin) for pin in (MODEL, TOKENIZER)):
        (folder / file.name).unlink(missing_ok=True)
        (folder / file.name).symlink_to(file.resolve())
    return str(folder)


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
        own = [str(programs(ready))] if ready else []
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

    def call(self, command: list[str], seconds: float, stdin: str = "", *, searches: bool = False) -> str:
        """What the command prints, if it ends well and in time.

        One that `searches` may exit with 1 and print nothing at all, which is how grep says that nothing matches.
        """
        done = call(command, self.root, self.variables, seconds, stdin)
        self.record(command=command, stdin=stdin, **asdict(done))
        if done.status is None:
            raise Failure(f"timed out after {seconds:g} s")
        if done.status and not (searches and done.status == 1 and not (done.stdout + done.stderr).strip()):
            raise Failure(f"exit {done.status}: {last_words(done.stderr or done.stdout)}")
        return done.stdout
