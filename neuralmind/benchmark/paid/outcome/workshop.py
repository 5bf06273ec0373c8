"""Fresh exports of a task's commits, and the hidden tests that are run in them."""

import json
import shutil
import tempfile
import threading
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from neuralmind.benchmark.arms.programs import Finished
from neuralmind.benchmark.datasets.git import EXECUTABLE, Repository, write_tree
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.paid.outcome.room import Room
from neuralmind.benchmark.paid.outcome.tasks import Task
from neuralmind.errors import NeuralMindError

TEST_SECONDS = 300
ATTEMPTS = 3
GIT_SECONDS = 60
_RECORDER = Path(__file__).with_name("recorder.py")
_GIT = ["git", "-c", "user.name=Maintainer", "-c", "user.email=maintainer@example.invalid"]


@dataclass(frozen=True)
class Workshop:
    task: Task
    git: Path  # holds the task's two commits; no room ever sees it
    python: Path
    confine: Sequence[str] = ()
    stopped: threading.Event = field(default_factory=threading.Event)

    @contextmanager
    def room(self, commit: str) -> Iterator[Room]:
        """The files of one commit, in a folder outside the project, so that no parent's settings apply."""
        with tempfile.TemporaryDirectory(prefix="task-", ignore_cleanup_errors=True) as folder:
            room = Room(
                Path(folder).resolve(), self.python, self.task.import_root, self.confine, self.stopped
            )
            files = list(Repository(self.git).files(commit))
            write_tree(files, room.checkout)
            for name in (name for name, blob in files if blob.mode == EXECUTABLE):
                (room.checkout / name).chmod(0o755)
            yield room

    @contextmanager
    def before_fix(self) -> Iterator[Room]:
        """What the agent gets: the parent's files, as the only commit of a new repository."""
        with self.room(self.task.parent) as room:
            for command in ["init -q -b main", "add --force .", "commit -q -m Import"]:
                done = room.run([*_GIT, *command.split()], GIT_SECONDS)
                if done.status != 0:
                    raise NeuralMindError(f"{self.task.id}: git {command} failed: {last_line(done)}")
            yield room

    def run_tests(self, package: Path | None, only: Sequence[str] = ()) -> tuple[dict[str, bool], Finished]:
        """Whether each hidden test passes, with `package` in place of the fixed one.

        The tests, their fixtures and pytest's settings are the fix's, whatever the agent did to its copy.
        """
        with self.room(self.task.fix) as room:
            if package:
                shutil.rmtree(room.checkout / self.task.folder)
                if package.is_dir():
                    shutil.copytree(package, room.checkout / self.task.folder, symlinks=True, ignore=_special)
            shutil.copyfile(_RECORDER, room.root / _RECORDER.name)
            record = room.root / "tests.jsonl"
            wanted = only or [*self.task.tests, *self.task.guards]
            whole = [test for test in wanted if "::" not in test]
            named = [test for test in wanted if test.partition("::")[0] not in whole]
            # An id's parameters can depend on the package, and pytest runs nothing if one id is unknown.
            selected = dict.fromkeys([*whole, *(test.partition("[")[0] for test in named)])
            done = room.run(
                [str(self.python), str(room.root / _RECORDER.name), str(record), *selected], TEST_SECONDS
            )
            lines = record.read_text(encoding="utf-8").split("\n")[:-1] if record.is_file() else []
            return dict(map(json.loads, lines)), done

    def _broken(self, package: Path | None, guards: Collection[str], passed: dict[str, bool]) -> set[str]:
        """A guard may be flaky, so one that ran and failed is broken only if it fails every attempt."""
        broken = {guard for guard in guards if not passed.get(guard)}
        for _ in range(ATTEMPTS - 1):
            if failed := sorted(broken & passed.keys()):
                passed, _done = self.run_tests(package, failed)
                broken -= {guard for guard in failed if passed.get(guard)}
        return broken

    def check(self) -> Json:
        """Show that the task is sound: its tests fail before the fix and pass after it."""
        after, done = self.run_tests(None)
        with self.room(self.task.parent) as room:
            before, _ = self.run_tests(package := room.checkout / self.task.folder)
            guards = {test for test in after if after[test] or before.get(test)} - set(self.task.tests)
            guards -= self._broken(package, guards, before)
        guards -= self._broken(None, guards, after)
        for test in self.task.tests:
            if not after.get(test):
                raise NeuralMindError(
                    f"{self.task.id}: {test} does not pass with the fix ({last_line(done)}). "
                    "Correct its id, or the repository's requirements."
                )
            if before.get(test):
                raise NeuralMindError(f"{self.task.id}: {test} passes without the fix. Remove it from tests.")
        return {
            "tests": self.task.tests,
            "failed_before": sum(not before.get(test) for test in self.task.tests),
            "passed_after": sum(after[test] for test in self.task.tests),
            "guards": sorted(guards),
        }

    def grade(self, room: Room, checked: Json) -> Json:
        """Solved means that the fix's tests pass, and that none which passed on both sides has broken."""
        passed, _ = self.run_tests(package := room.checkout / self.task.folder)
        failing = [test for test in checked["tests"] if not passed.get(test)]
        broken = self._broken(package, checked["guards"], passed)
        return {"solved": not failing and not broken, "failing": len(failing), "broken": len(broken)}


def _special(folder: str, names: list[str]) -> list[str]:
    """Bytecode could stand in for the source, and a pipe or socket can't be copied."""
    paths = [Path(folder, name) for name in names]
    return [p.name for p in paths if p.name == "__pycache__" or not (p.is_dir() or p.is_file())]


def last_line(done: Finished) -> str:
    lines = (done.stderr.strip() or done.stdout.strip()).splitlines()
    return "out of time" if done.status is None else lines[-1][:300] if lines else f"exit {done.status}"
