"""The command line that the workflow's rules call:

    python -m neuralmind.benchmark.cli MODULE FUNCTION --flag VALUE …

It runs one function of a module in this package. Each of the function's parameters is a flag, and is read as its
annotation says: a path, a number, text, a list of those, or else JSON. `--help` lists a function's flags. The
module is loaded by name so that a job imports, and so depends on, only the code that it runs.
"""

import argparse
import ctypes
import inspect
import json
import os
import resource
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from neuralmind.benchmark.files import write_file
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.util import telemetry

HEARTBEAT_SECONDS = 60
_PLAIN = (str, int, float, Path)
_PR_SET_CHILD_SUBREAPER = 36


def _reader(kind: Any) -> dict[str, Any]:
    """How argparse reads a value of this type. Snakemake writes an empty value as nothing at all."""
    if get_origin(kind) is UnionType and get_args(kind)[1:] == (NoneType,):
        reader = _reader(get_args(kind)[0])
        return reader if reader.get("nargs") == "*" else reader | {"nargs": "?", "const": None}
    if kind is str:
        return {"nargs": "?", "const": ""}
    if kind in _PLAIN:
        return {"type": kind}
    if kind is bool:
        return {"type": lambda text: text.lower() == "true"}
    if get_origin(kind) is list and get_args(kind)[0] in _PLAIN:
        return {"type": get_args(kind)[0], "nargs": "*"}
    if kind == dict[str, Any]:
        return {"type": json.loads}
    from pydantic import TypeAdapter

    return {"type": TypeAdapter(kind).validate_json}


def parser_of(function: Callable[..., None], name: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(name, description=function.__doc__, allow_abbrev=False)
    for parameter in inspect.signature(function, eval_str=True).parameters.values():
        required = parameter.default is parameter.empty
        flag = f"--{parameter.name.replace('_', '-')}"
        parser.add_argument(
            flag, required=required, default=parameter.default, **_reader(parameter.annotation)
        )
    return parser


def run(module: str, name: str, *flags: str) -> None:
    if not (function := getattr(import_module(f"{__package__}.{module}"), name, None)):
        raise InputError(f'{module} has no function "{name}". Correct the rule\'s command.')
    function(**vars(parser_of(function, f"{module} {name}").parse_args(flags)))


def _cost(started: float) -> str:
    """The time and memory of this process and of all that it started."""
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    used = [resource.getrusage(whom) for whom in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    cpu = sum(each.ru_utime + each.ru_stime for each in used)
    peak = max(each.ru_maxrss for each in used) >> (20 if sys.platform == "darwin" else 10)
    return f"{time.perf_counter() - started:.1f} s, {cpu:.1f} s of CPU, {peak} MB"


def _heartbeat(job: str, started: float) -> None:
    while True:
        time.sleep(HEARTBEAT_SECONDS)
        print(f"{job}: still running after {(time.perf_counter() - started) / 60:.0f} min", file=sys.stderr)


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(usage=__doc__, add_help=False, allow_abbrev=False)
    parser.add_argument("module")
    parser.add_argument("function")
    parser.add_argument("--log", type=Path)
    known, flags = parser.parse_known_args(arguments)
    telemetry.switch_off()
    # Treat it like Ctrl-C, so that the programs which this job started end with it.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform == "linux":
        # Adopt the orphans of our children, so that their CPU time is counted too.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    job = str(known.log or known.function).removeprefix("work/logs/").removesuffix(".log")
    started, outcome = time.perf_counter(), "done\n"
    threading.Thread(target=_heartbeat, args=(job, started), daemon=True).start()
    try:
        run(known.module, known.function, *flags)
    except NeuralMindError as error:
        outcome = f"error: {error}\n"
        print(outcome, end="", file=sys.stderr)
        return error.exit_code
    except BaseException:
        outcome = traceback.format_exc()
        raise
    finally:
        cost = _cost(started)
        if known.log:
            write_file(known.log, f"{cost}\n{outcome}")
    print(f"{job}: {cost}", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
