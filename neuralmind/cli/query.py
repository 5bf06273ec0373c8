"""`neuralmind query`."""

import argparse
import sys
from dataclasses import asdict

from neuralmind.cli import common
from neuralmind.index.decoding import decode
from neuralmind.memory.synapses_switch import project_prior
from neuralmind.search.engine import DEFAULT_BUDGET, NeuralMind
from neuralmind.search.excerpts import CUT
from neuralmind.search.results import Result


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [PATH] QUESTION [--budget N] [--in DIR] [--limit N] [--config NAME] [--json]"
    parser.add_argument(
        "words",
        nargs="*",
        metavar="[PATH] QUESTION",
        help="a place in the project (default: here), and the question in quotes, or - to read it from stdin",
    )
    parser.add_argument(
        "--budget", type=int, default=DEFAULT_BUDGET, metavar="N", help="tokens (default %(default)s)"
    )
    parser.add_argument("--in", dest="within", metavar="DIR", help="answer from this folder only")
    parser.add_argument("--limit", type=int, metavar="N", help="rank this many hits (default 8)")
    common.add_config_flag(parser)
    common.add_json_flag(parser)


def parse(parser: argparse.ArgumentParser, arguments: list[str]) -> argparse.Namespace:
    """Flags may come anywhere, and whatever follows `--` is text."""
    split = arguments.index("--") if "--" in arguments else len(arguments)
    args = parser.parse_intermixed_args(arguments[:split])
    args.words += arguments[split + 1 :]
    if len(args.words) not in (1, 2):
        parser.error("give one question, in quotes, after an optional path")
    args.path, args.question = [".", *args.words][-2:]
    return args


def asked(args: argparse.Namespace) -> tuple[NeuralMind, str, str | None]:
    """The project's engine, the question, and the folder to answer from."""
    settings = common.settings_from(args)
    root = common.find_root(args.path)
    if args.question == "-":
        question = decode(sys.stdin.buffer.read(settings.max_question_bytes * 4 + 1))
    else:
        question = common.text_of(args.question)
    within = args.within and common.path_in(root, args.within)
    return NeuralMind(root, settings, prior=project_prior(root, common.warn)), question, within


def run(args: argparse.Namespace) -> int:
    engine, question, within = asked(args)
    result = engine.query(question, args.budget, within, args.limit)
    common.warn(*result.notes)
    if args.json:
        common.print_json(asdict(result))
    else:
        print(_coloured(result) if common.in_colour() else result.context)
    return 0


def _coloured(result: Result) -> str:
    places = tuple(f"{hit.path}:" for hit in result.hits)
    listing = len(result.context.rpartition("\n\n")[0].split("\n")) if result.matched else 0
    return "\n".join(
        f"\x1b[2m{line}\x1b[0m"
        if line == CUT
        else common.coloured(line)
        if line.startswith(places) or (row > listing and not line[:1].isspace())
        else line
        for row, line in enumerate(result.context.split("\n"))
    )
