"""Files: the folders that NeuralMind writes to, replacing a file in one step, and reading within a limit."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from neuralmind.errors import InputError
from neuralmind.util.seal import create_seal

STATE_FOLDER = ".neuralmind"


def state_dir(root: Path | str) -> Path:
    """Create and seal `<root>/.neuralmind/`, which git ignores. Raises OSError where that can't be done."""
    folder = own_folder(Path(root) / STATE_FOLDER)
    create_seal(folder)
    return folder


def own_folder(folder: Path) -> Path:
    """Create a folder that only the user can enter, and git ignores. A link, which could lead anywhere, is refused."""
    if folder.is_symlink():
        raise PermissionError(f"{folder} is a symbolic link")
    folder.mkdir(0o700, exist_ok=True)
    if folder.stat().st_mode & 0o077:
        folder.chmod(0o700)
    ignore = folder / ".gitignore"
    if not ignore.is_symlink() and not (ignore.exists() and ignore.stat().st_size):
        ignore.write_text("*\n")
    return folder


def create_private(file: Path) -> None:
    """Create an empty file that only the user can read, unless there is one. SQLite's journals take its mode."""
    with suppress(FileExistsError):
        os.close(os.open(file, os.O_CREAT | os.O_EXCL, 0o600))


def set_aside(path: Path) -> Path:
    """Rename something that we can't vouch for, but that the user may want."""
    return path.rename(path.with_name(f"{path.stem}.unconfirmed-{os.urandom(4).hex()}{path.suffix}"))


def cache_dir() -> Path:
    """The per-user cache, all of which can be deleted."""
    if chosen := os.environ.get("NEURALMIND_CACHE_DIR"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")) / "neuralmind"


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Give a scratch path that becomes `target` only if the block ends well."""
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch = target.with_name(f".{target.name}.{os.urandom(6).hex()}.part")
    try:
        yield scratch
        scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)


def rewrite(target: Path, data: bytes) -> None:
    """Replace a user's file whole. It keeps its permissions, and no copy is ever more readable than it."""
    mode = stat.S_IMODE(target.stat().st_mode) if target.exists() else None
    with replacing(target) as scratch:
        scratch.touch(0o666 if mode is None else 0o600)
        with scratch.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            scratch.chmod(mode)


def discard(path: Path) -> None:
    """Remove a damaged part of a cache, whatever has taken its place."""
    if path.is_dir() and not path.is_symlink():
        import shutil

        shutil.rmtree(path)
    path.unlink(missing_ok=True)


def signature(file: Path) -> str:
    """Return a value that changes with any write to the file. Tools can reset an mtime, but not a ctime."""
    found = file.stat()
    return f"{found.st_ino}-{found.st_size}-{found.st_ctime_ns}"


_BLOCK_BYTES = 1 << 20


def read_stream(stream: BinaryIO, name: object, limit: int, advice: str = "") -> bytes:
    """All of `stream`. One that holds more than `limit` bytes is refused as soon as that shows."""
    blocks, size = [], 0
    while size <= limit and (block := stream.read(min(_BLOCK_BYTES, limit + 1 - size))):
        blocks.append(block)
        size += len(block)
    _check(name, size, limit, advice)
    return b"".join(blocks)


def read_file(path: Path, limit: int, advice: str = "") -> bytes:
    try:
        with path.open("rb") as file:
            found = os.fstat(file.fileno())
            _check(path, found.st_size if stat.S_ISREG(found.st_mode) else 0, limit, advice)
            return read_stream(file, path, limit, advice)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}, so it cannot be read.") from None


def _check(name: object, size: int, limit: int, advice: str) -> None:
    if size > limit:
        raise InputError(f"{name}: larger than the limit of {limit:,} bytes. {advice}".strip())
