"""`neuralmind prepare`."""

import argparse

from neuralmind.cli import common
from neuralmind.index import assets


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    folder = assets.deep_folder(assets.sources_from_environment())
    if args.json:
        common.print_json({"model": assets.DEEP_MODEL.repository, "folder": str(folder)})
    else:
        print(f"--deep is ready: {assets.DEEP_MODEL.repository} is in {folder}")
    return 0
