"""`neuralmind install`."""

import argparse
import difflib
import os
import shlex
import shutil
from pathlib import Path

from neuralmind.agent import install
from neuralmind.agent.clients import CLAUDE, CLIENTS, Client
from neuralmind.agent.edits import Edit
from neuralmind.agent.project import check_indexable
from neuralmind.cli import common
from neuralmind.errors import InputError
from neuralmind.util.encoding import decode, printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", nargs="?", default=".", metavar="PATH", help="a place in the project")
    parser.add_argument(
        "--client",
        action="append",
        choices=CLIENTS,
        help="the agent to set up (default: claude); can be repeated",
    )
    parser.add_argument("--dry-run", action="store_true", help="show the changes, and write nothing")
    parser.add_argument("--remove", action="store_true", help="take the hooks and the server out again")
    parser.add_argument(
        "--local",
        action="store_true",
        help="for you alone: change no file that git shares, and have the server answer the hooks",
    )
    parser.add_argument("--command", metavar="COMMAND", help="how to start neuralmind (default: this copy)")
    parser.add_argument("--json", action="store_true", help="print the changes as JSON")


def run(args: argparse.Namespace) -> int:
    root = common.find_root(args.path)
    command = install.own_command() if args.command is None else _split(args.command)
    if not args.remove:
        check_indexable(root)
    clients = [CLIENTS[name] for name in dict.fromkeys(args.client or ["claude"])]
    wanted = None if args.remove else command
    edits = install.plan(root, wanted, clients, local=args.local)
    changes = [_described(root, edit) for edit in edits]
    for edit in () if args.dry_run else edits:
        edit.apply(root)
    others = [
        name
        for name in install.in_use(root)
        if CLIENTS[name] not in clients and install.is_set_up(root, CLIENTS[name]) == args.remove
    ]
    if not args.remove:
        _warn(root, command, args.local, clients)
    if args.json:
        common.print_json({"changes": changes, "written": not args.dry_run, "other_clients": others})
        return 0
    for change in changes:
        print(printable(change["diff"] if args.dry_run else f"{change['action'].title()} {change['path']}"))
    if not edits:
        print("Nothing to remove." if args.remove else "Already installed.")
    elif args.dry_run:
        print("Nothing was written.")
    for client in () if args.remove else clients:
        _advise(root, command, args.local, client)
    for name in others:
        said = "is still set up" if args.remove else "seems to be used here too"
        print(f"{CLIENTS[name].title} {said}: neuralmind install --client {name}{' --remove' * args.remove}")
    if not args.remove and not args.client:
        print("\nFor other MCP clients:")
        entry = {"command": command[0], "args": [*command[1:], "mcp", str(root)]}
        common.print_json({"mcpServers": {install.NAME: entry}})
    return 0


def _described(root: Path, edit: Edit) -> dict[str, str]:
    name = os.path.relpath(edit.file, root)
    before, after = (decode(data or b"").splitlines() for data in (edit.before, edit.after))
    return {
        "path": name,
        "action": "created" if edit.before is None else "deleted" if edit.after is None else "updated",
        "diff": "\n".join(difflib.unified_diff(before, after, name, name, n=1, lineterm="")),
    }


def _advise(root: Path, command: list[str], local: bool, client: Client) -> None:
    place = shlex.quote(str(root))
    if local and client is CLAUDE:
        print(f"The hooks load {'anywhere ' * (root / '.git').exists()}in {place}.", end=" ")
        print("The server answers them, and Claude Code keeps a private one in your home folder.")
        print("To add it, run in the project:")
        print(
            " ", shlex.join(["claude", "mcp", "add", "--scope", "local", install.NAME, "--", *command, "mcp"])
        )
        return
    print(f"Start {client.title} {'here' if root == Path.cwd() else f'in {place}'}, and {client.advice}.")
    if client is CLAUDE and root != Path.cwd():
        print("It loads these hooks only there. With `install --local`, they load in any subfolder too.")


def _warn(root: Path, command: list[str], local: bool, clients: list[Client]) -> None:
    other = CLAUDE.hooks_file if local else install.LOCAL_FILE
    if CLAUDE in clients and install.is_installed(root, other):
        common.warn(f"{other} has the hooks too. So each prompt is searched twice.")
    if not shutil.which(root / command[0] if "/" in command[0] else command[0]):
        common.warn(
            f"{command[0]} is not a program here. While it isn't, NeuralMind adds nothing, in silence."
        )


def _split(command: str) -> list[str]:
    try:
        parts = shlex.split(command)
    except ValueError as error:
        raise InputError(f"--command: {error}.") from None
    if install.NAME not in command:
        raise InputError(f'--command: it has to hold "{install.NAME}", by which --remove knows the entries.')
    return parts
