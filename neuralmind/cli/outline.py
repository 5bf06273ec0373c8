"""`neuralmind outline`."""

import argparse
import os

from neuralmind.cli import common, searching
from neuralmind.index.snapshot import Snapshot
from neuralmind.navigate import formatting
from neuralmind.navigate.outline import file_symbols, map_gaps, project_map


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [PATH] [FILE] [--json]"
    parser.add_argument(
        "path", nargs="?", metavar="PATH", help="a folder or a file (default: the whole project)"
    )
    parser.add_argument("file", nargs="?", metavar="FILE", help="a folder or a file inside that project")
    common.add_hidden_flag(parser)
    common.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    # A path as a window prints it is relative to the root, wherever the user stands.
    from_root = args.path and not os.path.exists(args.path) and (common.find_root(".") / args.path).exists()
    root = common.find_root("." if from_root else args.path or ".")
    typed = args.file or args.path
    path = os.path.normpath(common.path_in(root, typed)) if typed else "."
    index = searching.index(args, root)

    def outline(snapshot: Snapshot) -> tuple[dict[str, object], list[str]]:
        if path in snapshot.numbers:
            symbols = file_symbols(snapshot, path)
            return {"path": path, "symbols": symbols}, formatting.symbol_lines(symbols)
        folder = "" if path == "." else path
        entries, gaps = project_map(snapshot, folder), map_gaps(snapshot, folder)
        lines = [*formatting.map_lines(entries), *formatting.gap_lines(gaps)]
        return {"path": path, "entries": entries, "gaps": gaps}, lines

    data, lines = index.read(outline)
    common.warn(*index.notes, *([] if lines else [f"{root / path} holds nothing to outline."]))
    if args.json:
        common.print_json(data)
    else:
        common.print_places(lines)
    return 0
