"""The ready-made confinement, `confine=bubblewrap`: a room, and read access to just what runs in it."""

import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from neuralmind.benchmark.dag.stamps import PACKAGE_PARENT
from neuralmind.errors import InputError
from neuralmind.index.state import cache_dir

NAME = "bubblewrap"
_SYSTEM = ("/usr", "/bin", "/lib", "/lib64", "/etc", "/run/systemd/resolve")


def bubblewrap(environments: Iterable[str]) -> list[str]:
    """The user's home and the tasks' git objects, which hold the fixes, stay out of sight."""
    if not (program := shutil.which("bwrap")):
        raise InputError(f"--config confine={NAME}: bwrap is not on PATH. Install bubblewrap.")
    ours = [PACKAGE_PARENT / "neuralmind", cache_dir().resolve()]
    ours += [Path(ready).resolve().parent for ready in environments]
    shown = dict.fromkeys([*_SYSTEM, sys.base_prefix, sys.prefix, *map(str, ours)])
    # The network stays, since the agent must reach its model.
    command = [program, "--unshare-all", "--share-net", "--die-with-parent", "--cap-drop", "ALL"]
    command += ["--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp"]
    command += [word for path in shown for word in ("--ro-bind-try", path, path)]
    return [*command, "--bind", "{room}", "{room}", "--"]
