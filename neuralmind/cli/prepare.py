"""`neuralmind prepare`."""

import argparse

from neuralmind.cli import common
from neuralmind.models import registry


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    folder = registry.deep_folder(registry.sources_from_environment())
    if args.json:
        common.print_json({"model": registry.DEEP_MODEL.repository, "folder": str(folder)})
    else:
        print(f"--deep is ready: {registry.DEEP_MODEL.repository} is in {folder}")
    return 0
