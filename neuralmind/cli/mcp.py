"""`neuralmind mcp`."""

import argparse
from pathlib import Path

from neuralmind.agent.project import project_root
from neuralmind.cli import common
from neuralmind.search.settings import Settings


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        nargs="?",
        metavar="PATH",
        help="a place in the project (default: the client's project, or here)",
    )


def run(args: argparse.Namespace) -> int:
    from neuralmind.agent.server import create

    root = common.find_root(args.path) if args.path else project_root(Path())
    create(root, Settings.from_environment()).run()
    return 0
