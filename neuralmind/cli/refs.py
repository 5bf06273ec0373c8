"""`neuralmind refs`."""

import argparse

from neuralmind.cli import common, searching
from neuralmind.navigate.formatting import LISTED_USES, reference_lines, unknown_name


def configure(parser: argparse.ArgumentParser) -> None:
    searching.add_subject(parser, "NAME", "such as send, Session.send or FILE::send")
    searching.add_filters(parser, f"lines (default {LISTED_USES}; with --json, all)")
    common.add_json_flag(parser)


parse = searching.parse


def run(args: argparse.Namespace) -> int:
    engine = searching.engine(args)
    limit = LISTED_USES if args.limit is None and not args.json else args.limit
    within, filters = searching.folders(args, engine), searching.filters(args)
    found = engine.references(args.subject, within, limit, offset=args.offset, **filters)
    common.warn(*engine.notes, *unknown_name(found))
    if args.json:
        common.print_json(found)
    else:
        common.print_places(reference_lines(found, args.offset))
    return 0
