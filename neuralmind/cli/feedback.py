"""`neuralmind feedback`."""

import argparse

from neuralmind.agent import feedback
from neuralmind.cli import common
from neuralmind.search.listings import counted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("question", nargs="?", default="", metavar="QUESTION", help="what you asked")
    for flag, about in [
        ("--helped", "a file that answered it"),
        ("--wrong", "a file that was shown and didn't"),
    ]:
        parser.add_argument(
            flag, action="append", default=[], metavar="FILE", help=f"{about}; may be repeated"
        )
    common.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    root = common.find_root(".")
    helped, wrong = ([common.path_in(root, path) for path in paths] for paths in (args.helped, args.wrong))
    recorded = feedback.give(root, common.text_of(args.question), helped, wrong)
    if not recorded["enabled"]:
        common.warn(feedback.OFF)
    if args.json:
        common.print_json(recorded)
    else:
        print(f"Recorded feedback on {counted(len({*helped, *wrong}), 'file')}.")
    return 0
