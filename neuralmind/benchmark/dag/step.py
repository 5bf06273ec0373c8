"""Runs one step of the pipeline: `python -m neuralmind.benchmark.dag.step MODULE LOG --name value…`.

The module's `run` function takes keywords, each converted by its annotation: Path, list[Path], str,
list[str], int, float or `Path | None`. A parameter annotated `Json` is read from the JSON file named.
"""

import resource
import shlex
import sys
import time
import traceback
from importlib import import_module
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints

from neuralmind.benchmark.files import Json, read_json, write_file
from neuralmind.errors import NeuralMindError
from neuralmind.index import telemetry


def _convert(values: list[str], kind: Any) -> object:
    if get_origin(kind) is list:
        return [_convert([value], get_args(kind)[0]) for value in values]
    if type(None) in get_args(kind):
        return _convert(values, get_args(kind)[0]) if any(values) else None
    # Snakemake formats an empty string as nothing at all.
    (value,) = values or [""]
    return read_json(Path(value)) if kind == Json else kind(value)


def call(module: str, arguments: list[str]) -> None:
    run = import_module(module).run
    kinds = get_type_hints(run)
    given: dict[str, list[str]] = {}
    for argument in arguments:
        if argument.startswith("--") and argument[2:] in kinds:
            values = given.setdefault(argument[2:], [])
        else:
            values.append(argument)
    run(**{name: _convert(values, kinds[name]) for name, values in given.items()})


def main(module: str, log: str, *arguments: str) -> int:
    telemetry.switch_off()
    started = time.perf_counter()
    outcome = "done\n"
    try:
        call(module, list(arguments))
    except NeuralMindError as error:
        outcome = f"error: {error}\n"
        print(outcome, end="", file=sys.stderr)
        return error.exit_code
    except BaseException:
        outcome = traceback.format_exc()
        raise
    finally:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == "darwin" else 10)
        cost = f"{time.perf_counter() - started:.1f} s, {time.process_time():.1f} s of CPU, {peak} MB"
        write_file(Path(log), f"{shlex.join([module, *arguments])}\n{cost}\n{outcome}")
    print(f"{Path(log).with_suffix('').as_posix().removeprefix('work/logs/')}: {cost}", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
