"""Parsing in other processes, so that a grammar that hangs or crashes costs one file and no more."""

import atexit
import gc
import marshal
import os
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from neuralmind.errors import NeuralMindError
from neuralmind.index.analyzer import Record, analyse
from neuralmind.index.options import cores

# Far above what any real file needs, even on a busy machine. Processor time, so load doesn't count.
PARSE_SECONDS = 5.0
PARSE_SECONDS_PER_MB = 15.0
# Starting a process costs about as much as parsing this many files.
FILES_PER_WORKER = 12
PYTHON = [sys.executable, "-P", "-m"]
_READY = b"ready\n"


def analyse_all(
    files: Iterable[tuple[str, str, bytes]], count: int, window_lines: int, *, units_only: bool = False
) -> Iterator[tuple[str, str, Record]]:
    """Turn each (path, digest, bytes) into (path, digest, record), holding only a few at a time."""
    workers = [_spare.pop(os.getpid(), _Worker()) for _ in range(min(cores(), 1 + count // FILES_PER_WORKER))]
    idle: SimpleQueue[_Worker] = SimpleQueue()
    for worker in workers:
        idle.put(worker)

    def run(path: str, digest: str, data: bytes) -> tuple[str, str, Record]:
        worker = idle.get()
        try:
            return path, digest, worker.analyse(path, data, window_lines, units_only)
        finally:
            idle.put(worker)

    pool = ThreadPoolExecutor(len(workers))
    running: deque[Future[tuple[str, str, Record]]] = deque()
    try:
        for file in files:
            running.append(pool.submit(run, *file))
            if len(running) > 8 * len(workers):
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
        for worker in workers:
            if _spare.setdefault(os.getpid(), worker) is not worker:
                worker.stop()


class _Worker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def analyse(self, path: str, data: bytes, window_lines: int, units_only: bool) -> Record:
        if self._process and self._process.poll() is not None:
            self.stop()
        process = self._process = self._process or _start()
        assert process.stdin and process.stdout
        seconds = PARSE_SECONDS + PARSE_SECONDS_PER_MB * len(data) / 1e6
        try:
            process.stdin.write(marshal.dumps((path, data, window_lines, units_only, seconds)))
            process.stdin.flush()
            return Record(*marshal.load(process.stdout))
        except (EOFError, BrokenPipeError):
            status = process.wait()
        self.stop()
        if -status in (signal.SIGKILL, signal.SIGTERM, signal.SIGINT):
            raise NeuralMindError(f"{path}: its parser was stopped from outside. Run the command again.")
        cause = "the parser took too long" if status == -signal.SIGPROF else "the parser crashed"
        return analyse(path, data, window_lines, cause, units_only=units_only)

    def stop(self) -> None:
        if self._process:
            with suppress(BrokenPipeError), self._process:
                self._process.kill()
            self._process = None


# One worker is kept for the next edit or commit. By process id, since a fork must not share its pipes.
_spare: dict[int, _Worker] = {}


@atexit.register
def stop_spare() -> None:
    if worker := _spare.pop(os.getpid(), None):
        worker.stop()


def start_module(name: str) -> subprocess.Popen[bytes]:
    """Run a module of this very copy of the package, with pipes for its input and output."""
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    package_parent = str(Path(__file__).parents[2])
    if not package_parent.endswith("-packages"):  # a checkout, which may not be installed
        environment["PYTHONPATH"] = os.pathsep.join(
            filter(None, [package_parent, os.environ.get("PYTHONPATH")])
        )
    return subprocess.Popen([*PYTHON, name], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)


def _start() -> subprocess.Popen[bytes]:
    process = start_module(__name__)
    assert process.stdout
    if process.stdout.readline() != _READY:
        process.communicate()
        raise NeuralMindError(f"The parser process ({sys.executable}) did not start. Reinstall neuralmind.")
    return process


def serve() -> None:
    """Answer requests until stdin closes. The timer's signal ends the process, even inside C code."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    # Analysis fills caches and makes next to no cycles, so looking for them often is wasted.
    gc.set_threshold(100_000)
    output = sys.stdout.buffer
    reply = _READY
    while True:
        # Unbuffered output may take only part of a write.
        while reply:
            reply = reply[output.write(reply) :]
        output.flush()
        try:
            path, data, window_lines, units_only, seconds = marshal.load(sys.stdin.buffer)
        except EOFError:
            return
        signal.setitimer(signal.ITIMER_PROF, seconds)
        reply = marshal.dumps(tuple(analyse(path, data, window_lines, units_only=units_only)))
        signal.setitimer(signal.ITIMER_PROF, 0)


if __name__ == "__main__":
    serve()
