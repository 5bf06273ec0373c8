"""`neuralmind install`."""

import argparse
import difflib
import shlex

from neuralmind.agent import install
from neuralmind.agent.project import check_indexable
from neuralmind.cli import common
from neuralmind.errors import InputError
from neuralmind.index.decoding import decode, printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", nargs="?", default=".", metavar="PATH", help="a place in the project")
    parser.add_argument("--dry-run", action="store_true", help="show the changes, and write nothing")
    parser.add_argument("--remove", action="store_true", help="take the hooks and the server out again")
    parser.add_argument("--command", metavar="COMMAND", help="how to start neuralmind (default: this copy)")


def run(args: argparse.Namespace) -> int:
    root = common.find_root(args.path)
    command = install.own_command() if args.command is None else _split(args.command)
    if not args.remove:
        check_indexable(root)
    edits = install.plan(root, None if args.remove else command)
    for edit in edits:
        name = edit.file.relative_to(root).as_posix()
        if args.dry_run:
            before, after = (decode(data or b"").text.splitlines() for data in (edit.before, edit.after))
            print(printable("\n".join(difflib.unified_diff(before, after, name, name, n=1, lineterm=""))))
        else:
            edit.apply()
            print("Created" if edit.before is None else "Deleted" if edit.after is None else "Updated", name)
    if not edits:
        print("Nothing to remove." if args.remove else "Already installed.")
    elif args.dry_run:
        print("Nothing was written.")
    elif not args.remove:
        print("Start Claude Code here, and approve the server when it asks.")
    if not args.remove:
        print("\nFor other MCP clients:")
        entry = {"command": command[0], "args": [*command[1:], "mcp", str(root)]}
        common.print_json({"mcpServers": {install.NAME: entry}})
    return 0


def _split(command: str) -> list[str]:
    try:
        parts = shlex.split(command)
    except ValueError as error:
        raise InputError(f"--command: {error}.") from None
    if install.NAME not in command:
        raise InputError(f'--command: it has to hold "{install.NAME}", by which --remove knows the entries.')
    return parts
