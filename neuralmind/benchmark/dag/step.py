"""Runs one job: `python -m neuralmind.benchmark.dag.step STAMP LOG [THREADS]`.

The stamp names a function and its keywords. A file comes as a Path, or is read if its parameter is `Json`.
"""

import ctypes
import os
import resource
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from typing import get_type_hints

from neuralmind.benchmark.files import Json, read_json, write_file
from neuralmind.errors import NeuralMindError
from neuralmind.util import telemetry

HEARTBEAT_SECONDS = 60
_PR_SET_CHILD_SUBREAPER = 36


def call(stamp: Json, threads: int) -> None:
    step = resolve_name(stamp["step"])
    kinds = get_type_hints(step)
    given = {"threads": threads} | stamp["values"]
    for name, file in stamp["files"].items():
        if name in kinds:
            given[name] = (
                [*map(Path, file)]
                if isinstance(file, list)
                else read_json(Path(file))
                if kinds[name] == Json
                else Path(file)
            )
    step(**{name: value for name, value in given.items() if name in kinds})


def _cost(started: float) -> str:
    """Of this process and of all that it started."""
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    used = [resource.getrusage(whom) for whom in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    cpu = sum(each.ru_utime + each.ru_stime for each in used)
    peak = max(each.ru_maxrss for each in used) >> (20 if sys.platform == "darwin" else 10)
    return f"{time.perf_counter() - started:.1f} s, {cpu:.1f} s of CPU, {peak} MB"


def _beat(name: str, started: float) -> None:
    while True:
        time.sleep(HEARTBEAT_SECONDS)
        print(f"{name}: still running after {(time.perf_counter() - started) / 60:.0f} min", file=sys.stderr)


def main(stamp: str, log: str, threads: str = "1") -> int:
    telemetry.switch_off()
    # As on Ctrl-C, so that the programs which this job started end with it.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform == "linux":
        # A child's orphans then fall to this process, which can count their CPU.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    name, started = Path(log).with_suffix("").as_posix().removeprefix("work/logs/"), time.perf_counter()
    threading.Thread(target=_beat, args=(name, started), daemon=True).start()
    outcome = "done\n"
    try:
        call(read_json(Path(stamp)), int(threads))
    except NeuralMindError as error:
        outcome = f"error: {error}\n"
        print(outcome, end="", file=sys.stderr)
        return error.exit_code
    except BaseException:
        outcome = traceback.format_exc()
        raise
    finally:
        write_file(Path(log), f"{stamp}\n{(cost := _cost(started))}\n{outcome}")
    print(f"{name}: {cost}", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
