"""`neuralmind show`."""

import argparse
import re

from neuralmind.cli import common, searching
from neuralmind.navigate.formatting import shown_text


def configure(parser: argparse.ArgumentParser) -> None:
    searching.add_subject(
        parser, "PLACE", "FILE:START-END, FILE:LINE, FILE::symbol, FILE or a name; commas join several"
    )
    common.add_json_flag(parser)


parse = searching.parse


def run(args: argparse.Namespace) -> int:
    engine = searching.engine(args)
    file, *rest = re.split("(:)", args.subject, maxsplit=1)
    shown = engine.show("".join([common.path_in(engine.root, file) if "." in file or rest else file, *rest]))
    common.warn(*engine.notes, *shown.missing)
    if args.json:
        common.print_json(shown)
    else:
        print(shown_text(shown))
    return 0
