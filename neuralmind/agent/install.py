"""Adding the hooks and the server to a project's settings for a client, and taking them out again."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from neuralmind.agent.clients import CLAUDE, CLIENTS, EVENTS, HOOK_TOOL, Client
from neuralmind.agent.edits import MAX_BYTES, Edit, Json, edit, expect
from neuralmind.errors import InputError
from neuralmind.search.settings import Settings
from neuralmind.util.fs import read_file
from neuralmind.util.git import git
from neuralmind.util.worktrees import common_dir, worktrees

NAME = "neuralmind"
LOCAL_FILE = CLAUDE.local_hooks_file
# Clients allow comments in these files. In any other, a comment is a mistake that the user should hear of.
_COMMENTED = (
    ".gemini/settings.json",
    ".vscode/mcp.json",
    ".cursor/mcp.json",
    ".cursor/hooks.json",
    ".zed/settings.json",
    "opencode.json",
)
# The hook itself always exits 0, but what starts it may be missing or fail. Exit 2 would then erase the
# prompt, any other would show a notice, and whatever it printed would reach the model.
_GUARD = ("{ reply=$(", ') && printf %s "$reply"; } 2>/dev/null || true')
HOOK_SECONDS = 15  # for a launcher that hangs: the hook keeps a shorter deadline of its own
SERVED_SECONDS = 6  # just over that deadline, since a client waits this long for a server that is starting
_OURS = re.compile(rf"{NAME}.*\s_hook\s+(?:{'|'.join(EVENTS)})(?:{re.escape(_GUARD[1])})?\s*\Z")
# Folders that are on the PATH even when no environment is activated.
_LASTING = ("/bin", "/usr/bin", "/usr/local/bin", "~/.local/bin")
_PROXIES = ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY")
_OTHERS_VARIABLES = (
    *("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "TIKTOKEN_CACHE_DIR", "CLAUDE_CONFIG_DIR", "GIT_CONFIG_GLOBAL"),
    *(
        "HF_HOME",
        "HF_HUB_CACHE",
        "HF_HUB_OFFLINE",
        "HF_ENDPOINT",
        "PIP_INDEX_URL",
        "PIP_CERT",
        "PIP_CONFIG_FILE",
    ),
    *("SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", *_PROXIES, *map(str.lower, _PROXIES)),
)


def own_command() -> list[str]:
    """Return the command that starts this installation.

    It is the bare name, unless that needs an activated environment.
    """
    script = Path(sys.executable).with_name(NAME)
    found = shutil.which(NAME)
    if not script.is_file():
        return [sys.executable, "-P", "-m", NAME]
    lasting = found and os.path.dirname(found) in map(os.path.expanduser, _LASTING)
    return [NAME] if found and lasting and os.path.samefile(found, script) else [str(script)]


def hooks(command: Sequence[str], client: Client = CLAUDE, served_by: str = "") -> Json:
    """The value of `hooks` in a client's settings. The server called `served_by` answers those that it can."""

    def item(event: str) -> Json:
        matcher = {"matcher": client.matchers[event]} if event in client.matchers else {}
        entry: Json = {"type": "command", "command": shlex.join([*command, "_hook", event]).join(_GUARD)}
        if served_by and event in client.served_fields:
            fields = {name: f"${{{name}}}" for name in client.served_fields[event]}
            entry = {"type": "mcp_tool", "server": served_by, "tool": HOOK_TOOL, "input": fields}
        entry["timeout"] = (HOOK_SECONDS if "command" in entry else SERVED_SECONDS) * client.per_second
        return {**matcher, "hooks": [entry]} if client.grouped else entry | matcher

    return {name: [item(event)] for event, name in client.events.items()}


def server(command: Sequence[str], client: Client = CLAUDE) -> Json:
    """The server's entry in a client's settings."""
    project = [client.project] if client.project else []
    variables = {client.variables_key: server_variables()} if client.variables_key else {}
    return {**client.server, **_starting([*command, "mcp", *project], client), **variables}


def _starting(words: list[str], client: Client) -> Json:
    return {"command": words} if client.one_list else {"command": words[0], "args": words[1:]}


def server_variables() -> list[str]:
    """Return every environment variable that the server reads, itself or through git, pip and the hub's client."""
    own = ("CACHE_DIR", "MODEL_DIR", "ORT_THREADS", "SOURCES", "SYNAPSES")
    return [*Settings.variables(), *(f"NEURALMIND_{name}" for name in own), *_OTHERS_VARIABLES]


def plan(
    root: Path, command: Sequence[str] | None, clients: Sequence[Client], *, local: bool = False
) -> list[Edit]:
    """The edits that install `command`, or that remove any if it is None. Nothing is written.

    With `local`, only files that git doesn't share change, and the server answers the hooks. A client reports a
    server that is missing, so a teammate must never get those. Without `local`, a removal covers those files too.
    """
    edits, added, removed = list[Edit | None](), list[str](), list[str]()
    for client in clients:
        by_name, own = _edits(root, command, client, local), _local_files(client)
        edits += by_name.values()
        if local and command:
            added += own
        elif own and not client.local_hooks_file:  # its usual files, which git is to see again
            removed += own
        elif not command:
            removed += [name for name in own if (each := by_name.get(name)) and not each.after]
    return [*filter(None, [*edits, _exclusions(root, added, removed)])]


def _shared_files(client: Client) -> list[str]:
    return [*dict.fromkeys(filter(None, [client.hooks_file, client.servers_file]))]


def _local_files(client: Client) -> list[str]:
    """A client with no file for local settings gets its usual ones, which are then kept out of git."""
    if client.local_hooks_file:
        return [client.local_hooks_file]
    return _shared_files(client) if client.served_fields else []


def _is_tracked(root: Path, name: str) -> bool:
    return bool(common_dir(root) and git(root, "ls-files", "--", name))


def _check_private(root: Path, client: Client) -> None:
    """Refuse local settings that git would share."""
    if not common_dir(root) and not client.local_hooks_file:
        raise InputError(
            f"--local: only git can keep {client.title}'s settings private. Run `git init` first."
        )
    for name in _local_files(client) if common_dir(root) else ():
        if _is_tracked(root, name):
            raise InputError(
                f"{root / name}: git tracks it, so it isn't local. Run `git rm --cached` on it first."
            )
        if (root / name).resolve() != root / name:
            raise InputError(f"{root / name}: it is behind a link, so it may not be local. Remove the link.")
        deciding = git(root, "check-ignore", "--verbose", "--no-index", name, ok=(0, 1))
        if rule := re.match(rb"[^/].*gitignore:\d+:(?=!)", deciding):
            raise InputError(
                f"{rule[0].decode(errors='replace')} this rule shares {name}, so it isn't local. Change the rule."
            )


def _edits(root: Path, command: Sequence[str] | None, client: Client, local: bool) -> dict[str, Edit | None]:
    if not (own := _local_files(client)) and local:
        raise InputError(
            f"--local: {client.title} has no settings that are yours alone in a project. Leave it out."
        )
    if local and command:
        _check_private(root, client)
    elif local:
        own = [name for name in own if not _is_tracked(root, name)]

    def merged(name: str) -> Edit | None:
        def merge(settings: Json) -> None:
            if name in (client.hooks_file, client.local_hooks_file):
                wanted = hooks(command, client, NAME if local else "") if command else None
                _merge_hooks(settings, wanted, client)
            if name == client.servers_file:
                _merge_server(settings, server(command, client) if command else None, client)

        return edit(root, name, merge, comments=name in _COMMENTED)

    left_over = [] if command else [name for name in own if is_installed(root, name)]
    return {name: merged(name) for name in (own if local else [*_shared_files(client), *left_over])}


def in_use(root: Path) -> list[str]:
    """The clients that a project shows signs of."""
    return [name for name, client in CLIENTS.items() if any((root / sign).exists() for sign in client.signs)]


def is_set_up(root: Path, client: Client) -> bool:
    return (
        is_installed(root, client.hooks_file)
        if client.hooks_file
        else is_installed(root, client.servers_file, "mcp")
    )


def is_installed(root: Path, name: str, subcommand: str = "_hook") -> bool:
    """Whether a settings file runs this subcommand of ours."""
    file, served = root / name, f'|"server"\\s*:\\s*"{NAME}"' if subcommand == "_hook" else ""
    return file.is_file() and bool(
        re.search(rf'{NAME}.*[\s"]{subcommand}\b{served}'.encode(), read_file(file, MAX_BYTES), re.S)
    )


def _exclusions(root: Path, added: list[str], removed: list[str]) -> Edit | None:
    """Return the edit to `.git/info/exclude`, which keeps local settings out of git."""
    if not (common := common_dir(root)) or not (added or removed):
        return None
    file = Path(os.path.realpath(common / "info" / "exclude"))
    before = read_file(file, MAX_BYTES) if file.exists() else None
    rules = before or b""
    for name in (*added, *removed):
        rule = f"# Added by `{NAME} install --local`.\n/{name}\n".encode()
        if name in added and not git(root, "check-ignore", "--no-index", name, ok=(0, 1)):
            rules += b"\n" * (rules[-1:] not in (b"", b"\n")) + rule
        # A rule serves every worktree.
        if name in removed and not any((top / name).exists() for top in worktrees(root)[1:]):
            rules = rules.replace(rule, b"")
    return None if rules == (before or b"") else Edit(file, before, rules)


def _merge_hooks(settings: Json, all_wanted: Json | None, client: Client) -> None:
    events = expect(settings.get("hooks", {}), dict, '"hooks"')
    had_any = bool(events)
    for event, name in client.events.items():
        items = expect(events.get(name, []), list, f'"hooks.{name}"')
        wanted = all_wanted[name][0] if all_wanted else None
        found = placed = False
        for item in list(items):
            expect(item, dict, f'each entry of "hooks.{name}"')
            entries = (
                expect(item.get("hooks", []), list, f'"hooks" in "hooks.{name}"')
                if client.grouped
                else [item]
            )
            for entry in [*filter(_is_ours, entries)]:
                found = True
                if wanted and not placed and (event in _line(entry) or _is_served(entry)):
                    # In place, which keeps its order among the others and any time-out that it was given.
                    own = wanted["hooks"][0] if client.grouped else wanted
                    if _is_served(entry) != _is_served(own):
                        for key in ("command", "server", "tool", "input"):
                            entry.pop(key, None)
                        if entry.get("timeout") in (HOOK_SECONDS, SERVED_SECONDS):
                            del entry["timeout"]
                    entry.pop("args", None)
                    entry.update(own, timeout=entry.get("timeout", own["timeout"]))
                    if client.grouped and len(entries) == 1 and "matcher" in wanted:
                        item["matcher"] = wanted["matcher"]
                    placed = True
                else:
                    entries[:] = [other for other in entries if other is not entry]
                    items[:] = [other for other in items if entries or other is not item]
        if wanted and not placed:
            events[name] = [*items, wanted]
        elif found and not items:
            del events[name]
    if all_wanted and client.version:
        settings.setdefault("version", client.version)
    if events:
        settings["hooks"] = events
    elif had_any and not client.version:
        del settings["hooks"]
    elif had_any and settings.keys() == {"version", "hooks"}:
        settings.clear()


def _merge_server(settings: Json, wanted: Json | None, client: Client) -> None:
    key = client.servers_key
    servers = expect(settings.get(key, {}), dict, f'"{key}"')
    entry = servers.get(NAME, {})
    ours = isinstance(entry, dict) and re.search(rf"{NAME}.*\smcp(?:\s|\Z)", _line(entry))
    if wanted and NAME in servers and not ours:
        raise InputError(f'another server is already called "{NAME}"')
    for name, value in client.beside_servers.items():
        if wanted:
            settings.setdefault(name, value)
        elif ours and settings.get(name) == value:
            del settings[name]
    if wanted:
        kept = {name: value for name, value in entry.items() if name not in ("command", "args")}
        if listed := client.variables_key:
            theirs = expect(entry.get(listed, []), list, f'"{listed}"')
            kept[listed] = [*theirs, *(name for name in wanted[listed] if name not in theirs)]
        # What the user gave the server stays, such as a folder or --deep.
        given = _words(entry)
        own = given[given.index("mcp") + 1 :] if "mcp" in given else []
        own = [each for each in own if not client.project or str(each).startswith("-")]
        settings[key] = servers | {NAME: wanted | _starting(_words(wanted) + own, client) | kept}
    elif ours:
        del servers[NAME]
        if not servers:
            del settings[key]


def _words(entry: Json) -> list[str]:
    """An entry's command and its arguments."""
    command, arguments = entry.get("command"), entry.get("args")
    return [
        *(command if isinstance(command, list) else [command]),
        *(arguments if isinstance(arguments, list) else []),
    ]


def _line(entry: Json) -> str:
    return " ".join(map(str, _words(entry)))


def _is_ours(entry: object) -> bool:
    return isinstance(entry, dict) and (_is_served(entry) or bool(_OURS.search(_line(entry))))


def _is_served(entry: Json) -> bool:
    return (entry.get("server"), entry.get("tool")) == (NAME, HOOK_TOOL)
