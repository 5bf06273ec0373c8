"""`neuralmind status`."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any

from neuralmind.agent.hooks import failures
from neuralmind.agent.hooks.notes import project_memories
from neuralmind.cli import common, searching
from neuralmind.index.files.ignore import IGNORE_FILE
from neuralmind.models import registry
from neuralmind.navigate.outline import summary
from neuralmind.util.encoding import one_line
from neuralmind.util.plural import counted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", nargs="?", default=".", metavar="PATH", help="a place in the project")
    common.add_hidden_flag(parser)
    common.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    root = common.find_root(args.path)
    index = searching.index(args, root)
    found = index.read(summary)
    status: dict[str, Any] = {
        "root": str(index.root),
        "index": str(index.folder),
        "memories": str(project_memories(index.root).file),
        "encoder": _fetched(lambda: registry.encoder_folder(sources=())),
        "deep_encoder": _fetched(registry.deep_folder),
        **found,
        "hook_failures": failures.recent(index.root),
    }
    common.warn(*index.notes)
    if args.json:
        common.print_json(status)
        return 0
    languages = ", ".join(f"{name} {count:,}" for name, count in status["languages"].items())
    print(f"Root     {one_line(status['root'])}")
    print(f"Indexed  {counted(status['files'], 'file')}, {counted(status['symbols'], 'symbol')}", end="")
    print(f" ({languages})" if languages else "")
    if status["roles"]:
        print(f"Roles    {', '.join(f'{role} {files:,}' for role, files in status['roles'].items())}")
    print(f"Memory   {one_line(status['memories'])}")
    print(f"Encoder  {status['encoder'] or 'not fetched yet; only the recall of memories needs it'}")
    print(f"--deep   {status['deep_encoder'] or 'not fetched yet; run `neuralmind prepare`'}")
    if status["ignore_rules"]:
        print(f"\n{IGNORE_FILE}:")
    for rule in status["ignore_rules"]:
        did = "adds" if rule["pattern"].startswith("!") else "excludes"
        print(f"  line {rule['line']}, {one_line(rule['pattern'])}: {did} {counted(rule['files'], 'file')}")
    if status["hook_failures"]:
        print("\nLatest hook failures:", *status["hook_failures"], sep="\n  ")
    for title, key, detail in [
        ("Skipped", "skipped", "reason"),
        ("Partly parsed", "partly_parsed", "reason"),
        ("Not UTF-8", "encodings", "encoding"),
    ]:
        if entries := status[key]:
            print(f"\n{title} ({len(entries):,}):")
            for entry in entries:
                print(f"  {one_line(entry['path'])}: {one_line(entry[detail])}")
    return 0


def _fetched(folder: Callable[[], Path]) -> str | None:
    try:
        return str(folder())
    except registry.AssetUnavailable:
        return None
