"""The hook's log. A hook may not interrupt anyone, so `neuralmind status` shows what went wrong."""

import os
import time
from pathlib import Path

from neuralmind.util.encoding import one_line
from neuralmind.util.fs import STATE_FOLDER, cache_dir, state_dir
from neuralmind.util.seal import seal_of

FILE = "hook.log"
MAX_BYTES = 64_000
MAX_MESSAGE_CHARS = 400
SHOWN = 5


def record(root: Path, event: str, message: str) -> None:
    """Append a line: in the project, or in the user's cache if the project can't be written to."""
    stamp = time.strftime("%Y-%m-%d %H:%M:%S")
    line = one_line(f"{stamp} {event[:40]}: {message[:MAX_MESSAGE_CHARS]}")
    try:
        folder = state_dir(root)
        _append(folder / FILE, f"{line}\t{seal_of(folder)}\n")
    except OSError:
        _spare(root).parent.mkdir(parents=True, exist_ok=True)
        _append(_spare(root), f"{line}\t\n")


def recent(root: Path) -> list[str]:
    """Return the last few failures, oldest first.

    Lines without the folder's seal came with a clone, and are left out.
    """
    lines = []
    seal = seal_of(root / STATE_FOLDER)
    for file, ending in [(root / STATE_FOLDER / FILE, seal and f"\t{seal}"), (_spare(root), "\t")]:
        if ending and os.path.isfile(file) and not file.is_symlink():
            lines += [line.removesuffix(ending) for line in _tail(file).split("\n") if line.endswith(ending)]
    return sorted(map(one_line, lines), key=lambda line: line[:19])[-SHOWN:]


def _tail(file: Path) -> str:
    with file.open("rb") as log:
        log.seek(max(0, log.seek(0, os.SEEK_END) - MAX_BYTES))
        return log.read(MAX_BYTES).decode(errors="replace")


def _spare(root: Path) -> Path:
    from hashlib import sha256

    return cache_dir() / "hook" / f"{sha256(os.fsencode(root)).hexdigest()[:16]}.log"


def _append(file: Path, line: str) -> None:
    flags = os.O_RDWR | os.O_CREAT | os.O_APPEND | os.O_NOFOLLOW | os.O_NONBLOCK
    with open(os.open(file, flags, 0o600), "a+b") as log:
        if log.seek(0, os.SEEK_END) > MAX_BYTES:
            log.seek(-MAX_BYTES // 2, os.SEEK_END)
            kept = log.read().partition(b"\n")[2]
            log.truncate(0)
            log.write(kept)
        log.write(line.encode())
