"""The settings that decide what an index holds, and the cores that may build it."""

import os
from dataclasses import dataclass


@dataclass(frozen=True)
class IndexOptions:
    window_lines: int = 40
    max_file_bytes: int = 5_000_000
    max_files: int = 100_000
    max_tree_bytes: int = 1_000_000_000


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
