"""The shell function `bench`, which is the start of every rule's command."""

import os
import shlex
import sys
from collections.abc import Sequence

from neuralmind.benchmark.config.options import Options
from neuralmind.benchmark.fingerprint import PACKAGE_PARENT
from neuralmind.models.registry import parse_sources, sources_from_environment


def sources_of(options: Options) -> Sequence[str]:
    return list(parse_sources(",".join(options.sources)) if options.sources else sources_from_environment())


def shell_prefix(options: Options) -> str:
    """`bench` runs `cli.py` of this very copy of the package, with the sources that the options allow."""
    variables = {
        "PYTHONPATH": os.pathsep.join(filter(None, [str(PACKAGE_PARENT), os.environ.get("PYTHONPATH")])),
        "NEURALMIND_SOURCES": ",".join(sources_of(options)) or "none",
    }
    words = ["env", *(f"{name}={value}" for name, value in variables.items()), *options.launcher]
    command = shlex.join([*words, sys.executable, "-P", "-m", "neuralmind.benchmark.cli"])
    data = shlex.quote(str(options.data or ""))
    return f'NEURALMIND_DATA={data}; bench() {{ {command} "$@"; }}; '.replace("{", "{{").replace("}", "}}")
