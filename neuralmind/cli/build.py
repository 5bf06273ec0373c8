"""`neuralmind build`."""

import argparse

from neuralmind.cli import common
from neuralmind.engine import NeuralMind
from neuralmind.util.plural import counted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", nargs="?", default=".", metavar="PATH", help="a place in the project")
    common.add_config_flag(parser)
    common.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    mind = NeuralMind(common.find_root(args.path), common.settings_from(args))
    files = mind.build()
    common.warn(*mind.notes)
    skipped = mind.index.read(lambda snapshot: len(snapshot.skipped))
    embedded = mind.index.added
    if args.json:
        common.print_json({"root": str(mind.root), "files": files, "skipped": skipped, "embedded": embedded})
    else:
        why = f"; {skipped:,} skipped (`neuralmind status` says why)" if skipped else ""
        print(f"{counted(files, 'file')} indexed, {counted(embedded, 'new unit')} embedded{why}")
    return 0
