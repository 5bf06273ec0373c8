"""What the machine is, and how much of its memory our child processes take."""

import os
import platform
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from neuralmind.benchmark.files import Json
from neuralmind.index.options import cores

SAMPLE_SECONDS = 0.05


def describe() -> Json:
    processor = platform.machine()
    with suppress(OSError):
        if named := re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE):
            processor = named[1]
    return {
        "processor": processor,
        "cores": cores(),
        "memory_gb": round(psutil.virtual_memory().total / 2**30),
        "system": platform.system(),
        "python": platform.python_version(),
    }


def resident_mb() -> float:
    total = 0
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):  # it has just ended
            total += child.memory_info().rss
    return total / 2**20


@contextmanager
def memory_samples(seconds: float = SAMPLE_SECONDS) -> Iterator[list[float]]:
    """The resident megabytes of all descendants together. The kernel's own peak is of just one process."""
    samples, done = [0.0], threading.Event()

    def watch() -> None:
        while not done.wait(seconds):
            samples.append(resident_mb())

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield samples
    finally:
        done.set()
        watcher.join()


def load() -> float:
    """The last minute's mean number of processes that wanted a core."""
    return os.getloadavg()[0]
