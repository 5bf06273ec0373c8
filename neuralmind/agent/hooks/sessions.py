"""What one conversation has been given and has read, so that the hook adds only what is new.

It is paths, line numbers and memory ids. No word of a prompt is kept.
"""

import json
import os
import re
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TypeVar

from neuralmind.agent.hooks.tools import READ_LINES
from neuralmind.util.fs import STATE_FOLDER, own_folder, replacing, signature, state_dir
from neuralmind.util.locking import locked
from neuralmind.util.seal import seal_of

T = TypeVar("T")
FOLDER = "sessions"
LOCK_SECONDS = 3  # each holder needs milliseconds
LIFE_SECONDS = 24 * 3600  # since it was last used
MAX_FILES, MAX_PLACES, MAX_MEMORIES = 200, 40, 500  # past these, the oldest are forgotten


@dataclass
class Known:
    """What the agent has seen of one file."""

    signature: str
    seen: list[list[int]] = field(default_factory=list)  # the first and last line of each quote or read
    named: list[int] = field(default_factory=list)  # the first line of each unit that a block has named
    led: list[int] = field(default_factory=list)  # likewise, of those that a block has led with
    turn: int = -1  # when it was last opened, or near the top of a block
    edited: bool = False


@dataclass
class Session:
    files: dict[str, Known] = field(default_factory=dict)
    memories: list[str] = field(default_factory=list)
    turn: int = 0  # how many prompts there have been
    chat_turn: int = -1  # the last of them that was chat or a chore
    compacted: bool = False  # so there is work in hand, though its files are forgotten

    def begin_turn(self, is_chat: bool) -> None:
        self.turn += 1
        self.chat_turn = self.turn if is_chat else self.chat_turn

    @property
    def in_hand(self) -> list[str]:
        """Return the files that the agent has worked on most recently."""
        latest = max((known.turn for known in self.files.values()), default=-1)
        return [path for path, known in self.files.items() if known.turn == latest >= 0]

    def has_seen(self, path: str, start: int, end: int) -> bool:
        """Whether the agent has seen any of these lines."""
        return path in self.files and any(a <= end and start <= b for a, b in self.files[path].seen)

    def has_seen_most(self, path: str, start: int, end: int) -> bool:
        spans = self.files[path].seen if path in self.files else []
        return 2 * len({n for a, b in spans for n in range(max(a, start), min(b, end) + 1)}) > end - start + 1

    def has_named(self, path: str, start: int) -> bool:
        return path in self.files and start in self.files[path].named

    def has_led(self, path: str, start: int) -> bool:
        return path in self.files and start in self.files[path].led

    def check(self, root: Path, paths: Iterable[str]) -> None:
        """Forget the lines of any of these files that someone else has changed since."""
        for path in self.files.keys() & set(paths):
            if (known := self.files[path]).signature != (now := _signature(root / path)):
                self.files[path] = Known(now, turn=known.turn)

    def of(self, root: Path, path: str) -> Known:
        """Return a file's record, creating it if need be, and mark it as the most recent."""
        self.check(root, [path])
        self.files[path] = self.files.pop(path) if path in self.files else Known(_signature(root / path))
        return self.files[path]

    def read(self, root: Path, path: str, start: int, end: int, *, chosen: bool = True) -> None:
        """Note that the agent has seen these lines. Only a file that it has chosen counts as work in hand."""
        known = self.of(root, path)
        known.seen.append([start, end])
        if chosen:
            known.turn = self.turn

    def edited(self, root: Path, path: str) -> None:
        """Note that the agent edited a file. Its lines have moved, so only a read of the whole file still counts."""
        seen = self.files.pop(path).seen if path in self.files else []
        whole = [[start, end] for start, end in seen if start == 1 and end >= READ_LINES]
        self.files[path] = Known(_signature(root / path), whole, turn=self.turn, edited=True)


def _signature(file: Path) -> str:
    return signature(file) if os.path.isfile(file) else ""


def _file(root: Path, name: str) -> Path:
    safe = re.sub("[^A-Za-z0-9-]", "", name)[:80]
    sealed = (
        f"{seal_of(root / STATE_FOLDER)} {name}"  # so that no session which came with the files is opened
    )
    return root / STATE_FOLDER / FOLDER / f"{safe}-{zlib.crc32(sealed.encode()):08x}.json"


def _checked(found: T, usual: T) -> T:
    if [*map(type, vars(found).values())] != [*map(type, vars(usual).values())]:
        raise TypeError
    return found


def load(root: Path, name: str) -> Session:
    """Load a session. It is empty if it has no name, has expired or can't be read; at worst a block is sent twice."""
    with suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
        file = _file(root, name)
        if name and file.is_file() and time.time() - file.lstat().st_mtime < LIFE_SECONDS:
            stored = json.loads(file.read_bytes())
            files = {path: _checked(Known(**each), Known("")) for path, each in stored["files"].items()}
            return _checked(Session(**stored | {"files": files}), Session())
    return Session()


@contextmanager
def changing(root: Path, name: str) -> Iterator[Session]:
    """Open a session for a change, under a lock, since tool calls run side by side."""
    if not name:
        yield Session()
        return
    folder = own_folder(state_dir(root) / FOLDER)
    with locked(folder, LOCK_SECONDS):
        if not _file(root, name).exists():
            _sweep(folder)
        yield (session := load(root, name))
        session.files = dict([*session.files.items()][-MAX_FILES:])
        del session.memories[:-MAX_MEMORIES]
        for known in session.files.values():
            del known.seen[:-MAX_PLACES], known.named[:-MAX_PLACES], known.led[:-MAX_PLACES]
        with replacing(_file(root, name)) as scratch:
            scratch.write_text(json.dumps(asdict(session), separators=(",", ":")))


def forget(root: Path, name: str, *, compacted: bool) -> None:
    if name and _file(root, name).exists():
        with changing(root, name) as session:
            vars(session).update(vars(Session(compacted=compacted)))


def _sweep(folder: Path) -> None:
    for file in folder.glob("*.json"):
        if time.time() - file.lstat().st_mtime >= LIFE_SECONDS:
            file.unlink()
