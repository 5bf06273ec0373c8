"""Ask Linux's inotify which files may have changed, so that the others need no stat.

An event is queued before the call that caused it returns. So emptying the queue misses nothing that a stat would
show, with these exceptions, each of which is handled here:

- A write through a hard link is not reported to the file's folder. So each file has a watch of its own.
- A write through a memory map is not reported at all. So a file is in doubt while any process has it open.
- A network mount reports no other host's writes, and nothing reports a new mount.
"""

import errno
import os
import re
import weakref
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from glob import glob
from pathlib import Path

import psutil
from inotify_simple import INotify, flags

from neuralmind.index.files.walk import folders_above, parent_of

LOCAL_FILE_SYSTEMS = {"bcachefs", "btrfs", "ext2", "ext3", "ext4", "f2fs", "overlay", "tmpfs", "xfs", "zfs"}
MOUNTS, WATCH_LIMIT = Path("/proc/self/mounts"), Path("/proc/sys/fs/inotify/max_user_watches")
_OPEN, _CLOSE, _IS_FOLDER = int(flags.OPEN), int(flags.CLOSE_NOWRITE), int(flags.ISDIR)
_ITSELF = flags.ATTRIB | flags.MOVE_SELF | flags.DELETE_SELF | flags.DONT_FOLLOW
_ENTRIES = flags.CREATE | flags.DELETE | flags.MOVED_FROM | flags.MOVED_TO
_FILE_EVENTS = _ITSELF | flags.MODIFY | flags.CLOSE_WRITE | _OPEN | _CLOSE
# The kernel merges an event with an equal one just before it. The folder's event keeps a file's two opens apart.
_FOLDER_EVENTS = _ITSELF | _ENTRIES | _OPEN | flags.ONLYDIR


class Notifier:
    """Watches some files and folders under `root`. A folder's path ends in a slash."""

    def __init__(self, root: bytes, paths: Collection[bytes]) -> None:
        """Raises OSError if events can't be had or can't be trusted."""
        self._process, self._mounts = os.getpid(), MOUNTS.read_bytes()
        _check_mounts(os.fsdecode(root))
        files = [path for path in paths if not path.endswith(b"/")]
        folders = sorted(folders_above(root, paths))
        # The limit is shared with the user's editor.
        if 2 * (len(files) + len(folders)) > int(WATCH_LIMIT.read_bytes()):
            raise OSError(errno.ENOSPC, "it would take over half of the user's watches")
        self._inotify = INotify()
        self.close = weakref.finalize(self, self._inotify.close)
        self._paths: dict[int, bytes] = {}
        self._opens = Counter[int]()
        # Events say nothing sure of these. The root is moved by a move of any folder above it.
        self.unwatched = {root}
        try:
            self._watch(root, folders, files)
        except OSError:
            self.close()
            raise

    def _watch(self, root: bytes, folders: list[bytes], files: list[bytes]) -> None:
        watched = {parent_of(root)}
        for path in (*folders, *files):
            if parent_of(path) in watched and self._add(path):
                watched.add(path)
            else:
                self.unwatched.add(path)
        # A container's file system may accept a watch and never report.
        os.close(os.open(root, os.O_RDONLY))
        if not (events := self._inotify.read(timeout=0)) or self._note(events) is None:
            raise OSError(errno.ENOTSUP, "its events don't arrive")
        in_use = _names_in_use()
        self.unwatched.update(file for file in files if file.rpartition(b"/")[2] in in_use)

    def _add(self, path: bytes) -> bool:
        events = _FOLDER_EVENTS if path.endswith(b"/") else _FILE_EVENTS
        try:
            watch = self._inotify.add_watch(path.removesuffix(b"/"), events | flags.MASK_ADD)
        except (FileNotFoundError, NotADirectoryError, PermissionError):
            return False
        return self._paths.setdefault(watch, path) == path  # two paths may lead to one file

    def in_doubt(self) -> set[bytes] | None:
        """Return the paths that may have changed since the last call. After None, any may have, and this is spent."""
        if os.getpid() != self._process or MOUNTS.read_bytes() != self._mounts:
            return None
        if (folders := self._note(self._inotify.read(timeout=0))) is None:
            return None
        self._opens = +self._opens
        return {*folders, *self.unwatched, *map(self._paths.__getitem__, self._opens)}

    def _note(self, events: list[tuple[int, int, int, str]]) -> set[bytes] | None:
        """Return the folders whose entries have changed, or None if events were lost or a folder has moved."""
        folders, opens = set(), self._opens
        for watch, mask, _, name in events:
            if mask & _OPEN:
                if not (name or mask & _IS_FOLDER):
                    opens[watch] += 1
            elif mask == _CLOSE:
                opens[watch] = max(opens[watch] - 1, 0)
            elif (path := self._paths.get(watch)) is None:  # the queue overflowed
                return None
            elif not path.endswith(b"/"):
                # It may be another file now, and on overlayfs a memory map outlasts the event of its closing.
                self.unwatched.add(path)
            elif not name:
                return None
            else:
                folders.add(path)
        return folders


def _check_mounts(root: str) -> None:
    kinds = {os.path.join(each.mountpoint, ""): each.fstype for each in psutil.disk_partitions(all=True)}
    holder = max((point for point in kinds if root.startswith(point)), key=len, default="")
    for point in (holder, *(point for point in kinds if point.startswith(root))):
        if kinds.get(point) not in LOCAL_FILE_SYSTEMS:
            raise OSError(errno.ENOTSUP, f"{point} may not report every change")


def _names_in_use() -> set[bytes]:
    """Return the name of each file that some process has open or mapped, as far as this user can see."""
    names = set()
    for process in glob(b"/proc/[0-9]*/"):
        # Descriptors come first, since a program may close one as soon as it has mapped the file.
        with suppress(OSError):
            for descriptor in os.listdir(process + b"fd"):
                with suppress(OSError):
                    names.add(os.readlink(process + b"fd/" + descriptor).rpartition(b"/")[2])
        with suppress(OSError), open(process + b"maps", "rb") as maps:
            names.update(re.findall(rb"/([^/\n]*)\n", maps.read()))
    return names
