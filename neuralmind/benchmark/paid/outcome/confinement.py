"""The ready-made confinement, `confine=bubblewrap`: a room, and read access to just what runs in it."""

import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from neuralmind.benchmark.fingerprint import PACKAGE_PARENT
from neuralmind.errors import InputError
from neuralmind.util.fs import cache_dir

NAME = "bubblewrap"
_SYSTEM = ("/usr", "/bin", "/lib", "/lib64", "/etc", "/run/systemd/resolve")
_LIBRARIES = [f"{above}lib*/python3*/*-packages" for above in ("", "local/", "env/")] + [
    "python3*/*-packages"
]
# A hidden package's `__init__.py`. An empty folder would import, and break libraries that don't need it.
_ABSENT = Path(__file__).with_name("absent.txt")


def program() -> str:
    if not (found := shutil.which("bwrap")):
        raise InputError(f"--config confine={NAME}: bwrap is not on PATH. Install bubblewrap.")
    return found


def _copies(package: str, folders: Iterable[str]) -> Iterator[str]:
    """Installed releases of the package, and those that others bundle, as pip does."""
    for folder in folders:
        for library in (path for pattern in _LIBRARIES for path in Path(folder).glob(pattern)):
            yield from map(str, [*library.glob(package), *library.glob(f"*/_vendor/{package}")])


def bubblewrap(environments: Iterable[str], package: str) -> list[str]:
    """Out of sight are the user's home, and what holds the fix: git's objects, and releases of the `package`."""
    ours = [PACKAGE_PARENT / "neuralmind", cache_dir().resolve()]
    ours += [Path(ready).resolve().parent for ready in environments]
    shown = dict.fromkeys([*_SYSTEM, sys.base_prefix, sys.prefix, *map(str, ours)])
    # The network stays, since the agent must reach its model.
    command = [program(), "--unshare-all", "--share-net", "--die-with-parent", "--cap-drop", "ALL"]
    command += ["--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp"]
    command += [word for path in shown for word in ("--ro-bind-try", path, path)]
    for path in dict.fromkeys(_copies(package, shown)):
        command += ["--tmpfs", path, "--ro-bind", str(_ABSENT), f"{path}/__init__.py"]
    return [*command, "--bind", "{room}", "{room}", "--"]
