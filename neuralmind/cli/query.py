"""`neuralmind query`."""

import argparse
import sys
from dataclasses import asdict

from neuralmind.cli import common, searching
from neuralmind.engine import NeuralMind
from neuralmind.memory.synapses.switch import project_prior
from neuralmind.search.context.snippets import CUT
from neuralmind.search.pipeline import DEFAULT_BUDGET
from neuralmind.search.types import Result
from neuralmind.util.encoding import decode


def configure(parser: argparse.ArgumentParser) -> None:
    searching.add_subject(parser, "QUESTION", "the question in quotes, or - to read it from stdin")
    parser.add_argument(
        "--budget", type=int, default=DEFAULT_BUDGET, metavar="N", help="tokens (default %(default)s)"
    )
    searching.add_filters(parser, "hits (default 8)")
    common.add_deep_flag(parser)
    common.add_config_flag(parser)
    common.add_json_flag(parser)


parse = searching.parse


def asked(args: argparse.Namespace) -> tuple[NeuralMind, str, list[str]]:
    """The project's engine, the question, and the folders to answer from."""
    engine, question = searching.engine(args), args.subject
    if question == "-":
        question = decode(sys.stdin.buffer.read(engine.settings.max_question_bytes * 4 + 1))
    engine.prior = project_prior(engine.root, common.warn)
    return engine, question, searching.folders(args, engine)


def run(args: argparse.Namespace) -> int:
    engine, question, within = asked(args)
    result = engine.query(
        question, args.budget, within, args.limit, offset=args.offset, **searching.filters(args)
    )
    common.warn(*result.notes)
    if args.json:
        common.print_json(asdict(result))
    else:
        print(_coloured(result) if common.in_colour() else result.context)
    return 0


def _coloured(result: Result) -> str:
    places = tuple(f"{hit.path}:" for hit in result.hits)
    window = result.context.removesuffix(f"\n\n{result.gaps.text}") if result.gaps else result.context
    listing = len(window.rpartition("\n\n")[0].split("\n")) if result.matched else 0
    return "\n".join(
        f"\x1b[2m{line}\x1b[0m"
        if line.partition(" line ")[0] == CUT
        else common.coloured(line)
        if line.startswith(places) or (row > listing and not line[:1].isspace())
        else line
        for row, line in enumerate(result.context.split("\n"))
    )
