"""`neuralmind memory`."""

import argparse
import sys
from dataclasses import asdict
from pathlib import Path

from neuralmind.agent.hooks.notes import project_memories
from neuralmind.cli import common
from neuralmind.memory.exchange import backups
from neuralmind.memory.exchange.transfer import dump
from neuralmind.memory.memories import DEFAULT_BUDGET, Memories
from neuralmind.memory.parts import Parts
from neuralmind.memory.payload import Recall, entry
from neuralmind.memory.record import DEFAULT_NAMESPACE, MAX_TEXT_CHARS, Memory
from neuralmind.memory.synapses.store import Synapses
from neuralmind.util.encoding import one_line
from neuralmind.util.fs import read_file, read_stream
from neuralmind.util.worktrees import superproject


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    def action(
        name: str, act: object, about: str, namespace: str | None = DEFAULT_NAMESPACE
    ) -> argparse.ArgumentParser:
        sub = actions.add_parser(name, help=about, description=about)
        sub.set_defaults(act=act)
        if name not in ("import", "trust"):
            within = f"default: {namespace}" if namespace else "default: any"
            sub.add_argument(
                "--namespace", default=namespace, metavar="NAME", type=common.text_of, help=within
            )
        common.add_json_flag(sub)
        return sub

    add = action("add", _add, "remember a convention, decision or procedure")
    add.add_argument("text", metavar="TEXT", help="what to remember, or - to read it from stdin")
    add.add_argument("--pin", action="store_true", help="hand it to every session at its start")
    add.add_argument("--supersedes", type=_filled, metavar="ID", help="retire this older memory")
    add.add_argument(
        "--link", action="append", default=[], metavar="ID", help="recall it with this one; may be repeated"
    )
    add.add_argument("--untrusted", action="store_true", help="hold it in quarantine until it is approved")
    for flag, metavar, about in [
        ("--skill", "NAME", "make it the body of this skill"),
        ("--description", "TEXT", "when the skill applies (default: its first sentence)"),
        ("--conversation", "NAME", "make it the next turn of this conversation"),
    ]:
        add.add_argument(flag, metavar=metavar, type=_filled, help=about)

    recall = action("recall", _recall, "print the memories that fit a question or task")
    recall.add_argument("question", metavar="QUESTION", type=common.text_of)
    recall.add_argument("--limit", type=int, metavar="N", help="at most this many memories")
    recall.add_argument("--unverified", action="store_true", help="also those in quarantine, flagged")
    for sub in (recall, action("startup", _startup, "print what a session starts with: pins and skills")):
        sub.add_argument(
            "--budget", type=int, default=DEFAULT_BUDGET, metavar="N", help="tokens (default: %(default)s)"
        )

    action("list", _list, "list the memories").add_argument(
        "--all", action="store_true", help="retired ones too"
    )
    action("forget", _forget, "erase a memory", None).add_argument("id", metavar="ID")
    action("approve", _approve, "release a memory from quarantine", None).add_argument("id", metavar="ID")
    action("trust", _trust, "say that the memories and synapses which lie here are your own")
    export = action("export", _export, "write every memory, history included, as JSON", None)
    export.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: stdout")
    export.add_argument("--force", action="store_true", help="replace FILE even if that loses memories")
    merge = action("import", _import, "add an export's memories, and forget those that it has forgotten")
    merge.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: stdin")
    for sub in (export, merge):
        sub.add_argument(
            "--max-bytes",
            type=int,
            default=backups.MAX_EXPORT_BYTES,
            metavar="N",
            help="the largest export to read (default: %(default)s)",
        )


def _filled(argument: str) -> str:
    """Refuse an empty argument. It usually comes from an unset shell variable, and would pass for no flag at all."""
    if not argument:
        raise argparse.ArgumentTypeError("is empty")
    return common.text_of(argument)


def run(args: argparse.Namespace) -> int:
    settings = common.settings_from(args)
    memories = project_memories(common.find_root("."), Parts(vectors=settings.vectors))
    if parent := superproject(memories.root):
        common.warn(
            f"This submodule has a store of its own. An agent that was started in {parent} uses that one's."
        )
    args.act(memories, args)
    if args.act not in (_recall, _startup):  # whose results hold the notes
        common.warn(*memories.notes)
    return 0


def _add(memories: Memories, args: argparse.Namespace) -> None:
    if args.text == "-":
        advice = f"A memory holds up to {MAX_TEXT_CHARS:,} characters. Split it into several."
        text = read_stream(sys.stdin.buffer, "stdin", 4 * (MAX_TEXT_CHARS + 1), advice)
    else:
        text = args.text.encode(errors="surrogateescape")
    memory = memories.add(
        text.decode("utf-8-sig", "surrogateescape"),
        namespace=args.namespace,
        pin=args.pin,
        skill=args.skill or "",
        description=args.description or "",
        supersedes=args.supersedes or "",
        links=args.link,
        conversation=args.conversation or "",
        source="untrusted" if args.untrusted else "user",
    )
    _warn_of_quarantine([memory])
    _show(args, memory, memory.id)


def _recall(memories: Memories, args: argparse.Namespace) -> None:
    found = memories.recall(
        args.question, args.budget, namespace=args.namespace, limit=args.limit, unverified=args.unverified
    )
    _hand_over(args, found, "No memory fits that.")


def _startup(memories: Memories, args: argparse.Namespace) -> None:
    _hand_over(args, memories.startup(args.budget, namespace=args.namespace), "No pinned memories or skills.")


def _hand_over(args: argparse.Namespace, found: Recall, nothing: str) -> None:
    common.warn(*found.notes, *([nothing] if not found.context and not found.notes and not args.json else []))
    _show(args, found, found.context)


def _list(memories: Memories, args: argparse.Namespace) -> None:
    found = memories.list(args.namespace, retired=args.all)
    if not found and not args.json:
        common.warn(f"No memories in the namespace {args.namespace!r}.")
    held = {*memories.unconfirmed()}
    lines = [_listed(memory, unconfirmed=memory.id in held) for memory in found]
    _show(args, {"memories": found, "unconfirmed": [m.id for m in found if m.id in held]}, "\n".join(lines))


def _listed(memory: Memory, *, unconfirmed: bool = False) -> str:
    states = [
        "unconfirmed: no agent gets it" if unconfirmed else "",
        "pinned" * memory.pinned,
        memory.superseded_by and f"superseded by {memory.superseded_by}",
        memory.quarantined and f"in quarantine: {memory.quarantined}",
        ("links to " if memory.links else "") + ", ".join(memory.links),
        (f"helped {memory.helped}×" if memory.helped else ""),
    ]
    state = one_line("; ".join(filter(None, states)))
    return entry(memory) + (f"\n  ({state})" if state else "")


def _forget(memories: Memories, args: argparse.Namespace) -> None:
    memory = memories.forget(args.id, args.namespace)
    _show(args, memory, f"Forgot {entry(memory)}")


def _approve(memories: Memories, args: argparse.Namespace) -> None:
    memory = memories.approve(args.id, args.namespace)
    _show(args, memory, f"Approved {_listed(memory)}")


def _trust(memories: Memories, args: argparse.Namespace) -> None:
    ids = memories.trust()
    Synapses(memories.root).trust()
    _show(args, {"confirmed": ids}, f"Confirmed {len(ids):,} as yours.")


def _export(memories: Memories, args: argparse.Namespace) -> None:
    contents = backups.contents_to_export(memories, args.namespace)
    if args.file == "-":
        sys.stdout.write(dump(contents))
        return
    backups.save(memories, contents, Path(args.file), force=args.force, limit=args.max_bytes)
    count = len(contents.memories)
    _show(args, {"file": args.file, "exported": count}, f"Exported {count:,} to {args.file}.")


def _import(memories: Memories, args: argparse.Namespace) -> None:
    bound = (args.max_bytes, "Nothing was imported. If it is an export, raise --max-bytes.")
    if args.file == "-":
        merged = memories.take_in(read_stream(sys.stdin.buffer, "stdin", *bound), "stdin")
    else:
        merged = memories.take_in(read_file(Path(args.file), *bound), args.file)
    clashes = [memory for memory, clash in merged.retired if clash]
    common.warn(*(each.about_clash for each in merged.retired if each.clash))
    lines = [f"Imported {len(merged.added):,}."]
    lines += [f"Removed, as the export has forgotten it: {entry(memory)}" for memory in merged.removed]
    lines += [f"Retired by {memory.superseded_by}: {entry(memory)}" for memory, _ in merged.retired]
    lines += [f"Passed over {merged.passed_over:,}, forgotten here."] if merged.passed_over else []
    changes = {
        "removed": [memory.id for memory in merged.removed],
        "retired": [memory.id for memory, _ in merged.retired],
        "clashes": [memory.id for memory in clashes],
        "passed_over": merged.passed_over,
    }
    report = {"imported": len(merged.added), "quarantined": _warn_of_quarantine(merged.added)}
    _show(args, report | {key: value for key, value in changes.items() if value}, "\n".join(lines))


def _warn_of_quarantine(memories: list[Memory]) -> list[str]:
    held = [memory for memory in memories if memory.quarantined and not memory.superseded_by]
    for memory in held:
        common.warn(
            f"{memory.id} is held until `neuralmind memory approve {memory.id}`: {memory.quarantined}."
        )
    return [memory.id for memory in held]


def _show(args: argparse.Namespace, value: object, text: str) -> None:
    if args.json:
        common.print_json(asdict(value) if isinstance(value, Memory | Recall) else value)
    elif text:
        print(text)
