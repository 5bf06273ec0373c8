"""`neuralmind refs`."""

import argparse

from neuralmind.cli import common
from neuralmind.index.index import Index
from neuralmind.search.listings import reference_lines
from neuralmind.search.navigation import references


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", nargs="?", default=".", metavar="PATH", help="a place in the project")
    parser.add_argument("name", metavar="NAME", help="such as send or Session.send")
    common.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    index = Index(common.find_root(args.path), common.settings_from(args).index)
    found = index.read(lambda view: references(view, common.text_of(args.name)))
    lines = reference_lines(found)
    common.warn(*index.notes, *([] if lines else [f"No code defines or uses {found.name!r}."]))
    if args.json:
        common.print_json(found)
    else:
        common.print_places(lines)
    return 0
