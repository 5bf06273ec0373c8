"""`neuralmind feedback`."""

import argparse

from neuralmind.agent import feedback
from neuralmind.cli import common
from neuralmind.util.plural import counted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("question", nargs="?", default="", metavar="QUESTION", help="what you asked")
    for flag, what, about in [
        ("--helped", "FILE", "a file that answered it"),
        ("--wrong", "FILE", "a file that was shown and didn't"),
        ("--memory", "ID", "a memory that helped, which needs no question"),
    ]:
        parser.add_argument(flag, action="append", default=[], metavar=what, help=f"{about}; may be repeated")
    common.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    root = common.find_root(".")
    helped, wrong = ([common.path_in(root, path) for path in paths] for paths in (args.helped, args.wrong))
    recorded = feedback.give(root, common.text_of(args.question), helped, wrong, args.memory)
    common.warn(*recorded["notes"])
    if args.json:
        common.print_json(recorded)
    else:
        files, memories = len(recorded["helped"] + recorded["wrong"]), len(recorded["memories"])
        parts = [counted(files, "file")] if files else []
        parts += [f"{memories} {'memory' if memories == 1 else 'memories'}"] if memories else []
        print(f"Recorded feedback on {' and '.join(parts)}.")
    return 0
