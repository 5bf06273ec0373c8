"""Running code that nobody has vetted: with a bare environment, a time limit, and nothing left behind."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from neuralmind.benchmark.arms.programs import Failure, Finished, call, fill
from neuralmind.errors import NeuralMindError
from neuralmind.util import telemetry

SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"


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
        confined = [*fill(list(self.confine), {"room": str(self.root)}), *command]
        try:
            return call(confined, self.checkout, environment, timeout, stdin, self.stopped)
        except Failure as error:
            raise NeuralMindError(f"{confined[0]} {error}.") from None
