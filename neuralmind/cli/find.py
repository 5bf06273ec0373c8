"""`neuralmind find`."""

import argparse

from neuralmind.cli import common, searching
from neuralmind.navigate.formatting import match_lines


def configure(parser: argparse.ArgumentParser) -> None:
    searching.add_subject(parser, "TEXT", "the text, in quotes; put -- before one that starts with a dash")
    parser.add_argument("-E", "--regex", action="store_true", help="TEXT is a regular expression")
    parser.add_argument("-i", "--ignore-case", action="store_true", help="match either case")
    parser.add_argument(
        "-C", "--context", type=int, metavar="N", help="lines around each (default: 2 for up to 4 matches)"
    )
    searching.add_filters(parser, "lines (default: all)")
    common.add_json_flag(parser)


parse = searching.parse


def run(args: argparse.Namespace) -> int:
    engine = searching.engine(args)
    found = engine.find(
        args.subject,
        searching.folders(args, engine),
        args.limit,
        regex=args.regex,
        ignore_case=args.ignore_case,
        context=args.context,
        offset=args.offset,
        **searching.filters(args),
    )
    lines = match_lines(found, args.offset)
    common.warn(*engine.notes, *([] if found.total else lines))
    if args.json:
        common.print_json(found)
    elif found.total:
        common.print_places(lines)
    return 0
