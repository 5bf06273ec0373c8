"""Files' stats, which show that a file has not changed without reading it."""

import os
import sys
import time
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from operator import attrgetter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from neuralmind.index.files.notifier import Notifier

Stat = tuple[int, int, int, int, int, int]  # mode, size, mtime, ctime, inode, links

# A second write within one tick of the file system's clock leaves the stat as it was.
FINE_TICK_NS = 20_000_000
COARSE_TICK_NS = 2_000_000_000
# Fewer paths than this take under a millisecond to stat, and a user has only so many notifiers.
FEWEST_WATCHED = 256
# A notifier costs about three passes over the stats to start. One that lasts fewer calls than this was not worth it.
WORTHWHILE_CALLS = 4
WATCHED_AFTER = 2  # calls, so that a process that asks once never pays for a notifier
_fields: Callable[[os.stat_result], Stat] = attrgetter(
    "st_mode", "st_size", "st_mtime_ns", "st_ctime_ns", "st_ino", "st_nlink"
)


def stat_of(file: bytes) -> Stat | None:
    """Return a file's size and times. The ctime is included because tools can reset an mtime, but not a ctime."""
    try:
        return _fields(os.lstat(file))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError:
        return (0, 0, 0, 0, 0, 0)


def settled(stat: Stat | None) -> bool:
    """Whether any later write must change this stat. On a precise clock, it waits for the next tick first."""
    if stat is None:
        return True
    changed = stat[3]
    age = time.time_ns() - changed
    if changed % 1_000_000_000 == 0:
        return age > COARSE_TICK_NS
    if 0 <= age < FINE_TICK_NS:
        time.sleep((FINE_TICK_NS - age) / 1e9)
    return age >= 0


class Stats:
    """The stats of some paths under `root`, as of the last `update`. A folder's path ends in a slash.

    On Linux, a process that goes on asking stats only the paths that a notifier puts in doubt.
    """

    def __init__(self, root: bytes) -> None:
        self._root = root
        self.known: dict[bytes, Stat | None] = {}
        self.notifier: Notifier | None = None
        self._calls = 0  # since the notifier started or stopped
        self._patience = WATCHED_AFTER  # calls, before one is started
        self._most_unwatched = 0

    def add(self, paths: Iterable[bytes]) -> None:
        new = [path for path in paths if path not in self.known]
        if self.notifier:
            self.notifier.unwatched.update(new)
        self.known.update(zip(new, map(stat_of, new), strict=True))

    def keep_only(self, paths: Collection[bytes]) -> None:
        for path in self.known.keys() - paths - {self._root}:
            del self.known[path]

    def update(self) -> set[bytes]:
        """Bring the stats up to date, and return the paths whose stat has changed."""
        self._calls += 1
        known, doubted = self.known, self.notifier.in_doubt() if self.notifier else None
        if self.notifier and doubted is not None and len(doubted) <= self._most_unwatched:
            changed = self._changed_among([path for path in doubted if path in known])
            if self._root not in changed or _identity(changed[self._root]) == _identity(known[self._root]):
                known |= changed
                return set(changed)
        self._restart()
        changed = self._changed_among(known)
        known |= changed
        if notifier := self.notifier:
            # Two opens of a file through a link elsewhere can be reported as one.
            linked = (path for path, stat in known.items() if stat and stat[5] > 1 and path[-1:] != b"/")
            notifier.unwatched.update(linked)
            self._most_unwatched = len(notifier.unwatched) + max(FEWEST_WATCHED, len(known) // 8, 8)
        return set(changed)

    def _changed_among(self, paths: Collection[bytes]) -> dict[bytes, Stat | None]:
        now = zip(paths, map(stat_of, paths), strict=True)
        return {path: stat for path, stat in now if stat != self.known[path]}

    def _restart(self) -> None:
        """Stop a spent notifier, or start one if it is time. Each that was not worth it doubles the wait."""
        if self.notifier:
            self.notifier.close()
            self._patience = 0 if self._calls > WORTHWHILE_CALLS else 2 * self._patience + 1
            self.notifier, self._calls = None, 0
        elif self._calls > self._patience and len(self.known) >= FEWEST_WATCHED and sys.platform == "linux":
            from neuralmind.index.files.notifier import Notifier

            self.add([self._root])
            with suppress(OSError):  # the stats give the same answers
                self.notifier = Notifier(self._root, self.known)
            self._patience, self._calls = self._patience if self.notifier else 2 * self._patience + 1, 0


def _identity(stat: Stat | None) -> tuple[int, int] | None:
    return stat and (stat[0], stat[4])
