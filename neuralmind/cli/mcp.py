"""`neuralmind mcp`."""

import argparse
from dataclasses import replace
from pathlib import Path

from neuralmind.agent.project import project_root
from neuralmind.cli import common
from neuralmind.models.registry import deep_folder
from neuralmind.search.settings import Settings


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        nargs="?",
        metavar="PATH",
        help="a place in the project (default: the client's project, or here)",
    )
    common.add_deep_flag(parser)


def run(args: argparse.Namespace) -> int:
    from neuralmind.agent.server import create

    root = common.find_root(args.path) if args.path else project_root(Path())
    settings = Settings.from_environment()
    if settings.deep or args.deep:
        settings = replace(settings, deep=True)
        deep_folder()  # stops now, and not at each of the agent's searches, if there is no model
    create(root, settings).run()
    return 0
