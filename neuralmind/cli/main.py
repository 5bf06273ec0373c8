"""The `neuralmind` command. A subcommand's module is imported only when it is called."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from neuralmind import __version__
from neuralmind.errors import NeuralMindError
from neuralmind.util import telemetry

COMMANDS = {
    "query": ("neuralmind.cli.query", "print the code that answers a question"),
    "find": ("neuralmind.cli.find", "list every line that holds a string or a regular expression"),
    "show": ("neuralmind.cli.show", "print a symbol, some lines or a file"),
    "build": ("neuralmind.cli.build", "index everything ahead of time"),
    "prepare": ("neuralmind.cli.prepare", "fetch the model that --deep needs"),
    "status": ("neuralmind.cli.status", "show what is indexed, and what is skipped and why"),
    "outline": ("neuralmind.cli.outline", "show the project's map, or a file's symbols"),
    "refs": (
        "neuralmind.cli.graph.refs",
        "show a name's definition, callers and implementers, and what it calls",
    ),
    "trace": ("neuralmind.cli.graph.trace", "show how one symbol, place or route reaches another"),
    "impact": ("neuralmind.cli.graph.impact", "show the code and the tests that a change affects"),
    "explain": ("neuralmind.cli.explain", "show why a question gets the hits that it does"),
    "eval": ("neuralmind.cli.measure.eval", "measure the answers on your own questions or bug fixes"),
    "compare": ("neuralmind.cli.measure.compare", "pair two results files, and give the keep rule's verdict"),
    "benchmark": (
        "neuralmind.cli.measure.benchmark",
        "measure every backend on your repository, or on the public ones",
    ),
    "install": ("neuralmind.cli.install", "add the hooks and the MCP server to a coding agent's settings"),
    "mcp": ("neuralmind.cli.mcp", "serve an agent over MCP, on stdio"),
    "feedback": ("neuralmind.cli.feedback", "say which files answered a question, or which memory helped"),
    "memory": ("neuralmind.cli.memory", "keep and recall conventions, decisions and procedures"),
    "synapses": ("neuralmind.cli.synapses", "show, switch or reset what was learned from use"),
}
INTERRUPTED = 130
STARTUP_OBJECTS = 200_000


def main(argv: Sequence[str] | None = None) -> int:
    # Source is UTF-8 whatever the locale says.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    telemetry.switch_off()
    # numpy's thread pool takes longer to start than a query's arithmetic takes to run.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Start-up makes many objects and frees none, and looking through them would take a tenth of its time.
    gc.set_threshold(STARTUP_OBJECTS)
    atexit.register(gc.freeze)  # and so would another look on the way out
    arguments = list(sys.argv[1:] if argv is None else argv)
    # argparse exits with 2 on bad usage, and Claude Code would then erase the user's prompt.
    if arguments[:1] == ["_hook"]:
        from neuralmind.agent.hooks import main as hook

        return hook.main(arguments[1:])
    try:
        status = _dispatch(arguments)
        sys.stdout.flush()
        return status
    except NeuralMindError as error:
        from neuralmind.cli.common import warn

        warn(str(error))
        return error.exit_code
    except BrokenPipeError:
        # The reader has what it wanted. Python would flush again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"neuralmind: {error}", file=sys.stderr)
        return 1
    except MemoryError:
        print(
            "neuralmind: the input does not fit in the memory that is left. Give less at a time.",
            file=sys.stderr,
        )
        return 2
    except KeyboardInterrupt:
        return INTERRUPTED


def _dispatch(arguments: list[str]) -> int:
    import argparse  # not on the hook's path

    if not arguments or arguments[0] not in COMMANDS:
        parser = argparse.ArgumentParser(prog="neuralmind", description="The code that answers a question.")
        parser.add_argument("--version", action="version", version=f"neuralmind {__version__}")
        commands = parser.add_subparsers(metavar="COMMAND", required=True)
        for name, (_, about) in COMMANDS.items():
            commands.add_parser(name, help=about)
        parser.parse_args(arguments)
        parser.error("the command comes first")
    module_name, about = COMMANDS[arguments[0]]
    module = import_module(module_name)
    parser = argparse.ArgumentParser(prog=f"neuralmind {arguments[0]}", description=about)
    module.configure(parser)
    status: int = module.run(
        getattr(module, "parse", argparse.ArgumentParser.parse_args)(parser, arguments[1:])
    )
    return status
