"""`neuralmind install`."""

import argparse
import difflib
import os
import shlex
import shutil
from pathlib import Path

from neuralmind.agent import install
from neuralmind.agent.project import check_indexable
from neuralmind.cli import common
from neuralmind.errors import InputError
from neuralmind.index.decoding import decode, printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", nargs="?", default=".", metavar="PATH", help="a place in the project")
    parser.add_argument("--dry-run", action="store_true", help="show the changes, and write nothing")
    parser.add_argument("--remove", action="store_true", help="take the hooks and the server out again")
    parser.add_argument("--local", action="store_true", help="for you alone: change no file that git shares")
    parser.add_argument("--command", metavar="COMMAND", help="how to start neuralmind (default: this copy)")


def run(args: argparse.Namespace) -> int:
    root = common.find_root(args.path)
    command = install.own_command() if args.command is None else _split(args.command)
    if not args.remove:
        check_indexable(root)
    edits = install.plan(root, None if args.remove else command, local=args.local)
    for edit in edits:
        name = os.path.relpath(edit.file, root)
        if args.dry_run:
            before, after = (decode(data or b"").splitlines() for data in (edit.before, edit.after))
            print(printable("\n".join(difflib.unified_diff(before, after, name, name, n=1, lineterm=""))))
        else:
            edit.apply()
            print("Created" if edit.before is None else "Deleted" if edit.after is None else "Updated", name)
    if not edits:
        print("Nothing to remove." if args.remove else "Already installed.")
    elif args.dry_run:
        print("Nothing was written.")
    if not args.remove:
        _advise(root, command, args)
        print("\nFor other MCP clients:")
        entry = {"command": command[0], "args": [*command[1:], "mcp", str(root)]}
        common.print_json({"mcpServers": {install.NAME: entry}})
    return 0


def _advise(root: Path, command: list[str], args: argparse.Namespace) -> None:
    place = shlex.quote(str(root))
    if args.local:
        print(f"The hooks load {'anywhere ' * (root / '.git').exists()}in {place}.", end=" ")
        print("Claude Code keeps a private server in your home folder. To add it, run there:")
        print(
            " ", shlex.join(["claude", "mcp", "add", "--scope", "local", install.NAME, "--", *command, "mcp"])
        )
    elif root == Path.cwd():
        print("Start Claude Code here, and approve the server when it asks.")
    else:
        print(f"Start Claude Code in {place}, and approve the server when it asks.")
        print("It loads these hooks only there. With `install --local`, they load in any subfolder too.")
    if install.is_installed(root, other := install.SETTINGS_FILE if args.local else install.LOCAL_FILE):
        common.warn(f"{other} has the hooks too. If their commands differ, each prompt is answered twice.")
    if not shutil.which(root / command[0] if "/" in command[0] else command[0]):
        common.warn(f"{command[0]} is not a program here. While it isn't, the hooks add nothing, in silence.")


def _split(command: str) -> list[str]:
    try:
        parts = shlex.split(command)
    except ValueError as error:
        raise InputError(f"--command: {error}.") from None
    if install.NAME not in command:
        raise InputError(f'--command: it has to hold "{install.NAME}", by which --remove knows the entries.')
    return parts
