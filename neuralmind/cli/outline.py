"""`neuralmind outline`."""

import argparse
import os

from neuralmind.cli import common, searching
from neuralmind.index.view import View
from neuralmind.search import listings, navigation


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

    def outline(view: View) -> tuple[dict[str, object], list[str]]:
        if path in view.numbers:
            symbols = navigation.file_symbols(view, path)
            return {"path": path, "symbols": symbols}, listings.symbol_lines(symbols)
        folder = "" if path == "." else path
        entries, gaps = navigation.project_map(view, folder), navigation.map_gaps(view, folder)
        lines = [*listings.map_lines(entries), *listings.gap_lines(gaps)]
        return {"path": path, "entries": entries, "gaps": gaps}, lines

    data, lines = index.read(outline)
    common.warn(*index.notes, *([] if lines else [f"{root / path} holds nothing to outline."]))
    if args.json:
        common.print_json(data)
    else:
        common.print_places(lines)
    return 0
