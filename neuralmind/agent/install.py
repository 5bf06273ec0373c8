"""Adding the hooks and the server to a project's Claude Code settings, and taking them out again."""

import codecs
import json
import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from neuralmind.agent.events import TOOLS
from neuralmind.agent.hook import EVENTS
from neuralmind.errors import InputError
from neuralmind.index.checkouts import common_dir, worktrees
from neuralmind.index.git import git
from neuralmind.index.reading import read_file
from neuralmind.index.state import rewrite

Json = dict[str, Any]

NAME = "neuralmind"
SETTINGS_FILE, LOCAL_FILE, SERVERS_FILE = ".claude/settings.json", ".claude/settings.local.json", ".mcp.json"
MAX_BYTES = 8_000_000
# The hook itself always exits 0, but what starts it may be missing or fail. Exit 2 would then erase the
# prompt, any other would show a notice, and whatever it printed would reach the model.
_GUARD = ("{ reply=$(", ') && printf %s "$reply"; } 2>/dev/null || true')
HOOK_SECONDS = 15  # for a launcher that hangs: the hook keeps a shorter deadline of its own
_OURS = re.compile(rf"{NAME}.*\s_hook\s+(?:{'|'.join(EVENTS)})(?:{re.escape(_GUARD[1])})?\s*\Z")
# On the PATH with no environment activated.
_LASTING = ("/bin", "/usr/bin", "/usr/local/bin", "~/.local/bin")
_EXCLUSION = f"# Added by `{NAME} install --local`.\n/{LOCAL_FILE}\n".encode()


@dataclass(frozen=True)
class Edit:
    file: Path
    before: bytes | None  # None where there is no file
    after: bytes | None

    def apply(self) -> None:
        if self.after is None:
            self.file.unlink()
            if self.file.parent.name == ".claude" and not any(self.file.parent.iterdir()):
                self.file.parent.rmdir()
        else:
            rewrite(self.file, self.after)


def own_command() -> list[str]:
    """How a client can start this very copy: by name, unless only an activated environment has that name."""
    script = Path(sys.executable).with_name(NAME)
    found = shutil.which(NAME)
    if not script.is_file():
        return [sys.executable, "-P", "-m", NAME]
    lasting = found and os.path.dirname(found) in map(os.path.expanduser, _LASTING)
    return [NAME] if found and lasting and os.path.samefile(found, script) else [str(script)]


def hooks(command: Sequence[str]) -> Json:
    """The value of `hooks` in Claude Code's settings."""

    def group(event: str) -> Json:
        matcher = {"matcher": "|".join(TOOLS)} if event == "post-tool-use" else {}
        line = shlex.join([*command, "_hook", event]).join(_GUARD)
        return {**matcher, "hooks": [{"type": "command", "command": line, "timeout": HOOK_SECONDS}]}

    return {name: [group(event)] for event, name in EVENTS.items()}


def server(command: Sequence[str]) -> Json:
    """The server's entry under `mcpServers`. Without `alwaysLoad`, its tools hide behind tool search."""
    return {"type": "stdio", "command": command[0], "args": [*command[1:], "mcp"], "alwaysLoad": True}


def plan(root: Path, command: Sequence[str] | None, *, local: bool = False) -> list[Edit]:
    """The edits that install `command`, or that remove any if it is None. Nothing is written.

    With `local`, only files that git doesn't share change. Without it, a removal covers those too.
    """
    if local and command and common_dir(root) and git(root, "ls-files", "--", LOCAL_FILE):
        raise InputError(
            f"{root / LOCAL_FILE}: git tracks it, so it isn't local. Run `git rm --cached` on it first."
        )
    edits = []
    if not local:
        edits.append(_edit(root, SETTINGS_FILE, lambda settings: _merge_hooks(settings, command)))
        edits.append(_edit(root, SERVERS_FILE, lambda settings: _merge_server(settings, command)))
    if local or (not command and is_installed(root, LOCAL_FILE)):
        edits.append(own := _edit(root, LOCAL_FILE, lambda settings: _merge_hooks(settings, command)))
        edits.append(_exclusion(root, wanted=bool(command)) if command or (own and not own.after) else None)
    return [edit for edit in edits if edit]


def is_installed(root: Path, name: str) -> bool:
    """Whether a settings file holds any hook of ours."""
    file = root / name
    return file.is_file() and bool(
        re.search(rf'{NAME}.*[\s"]_hook\b'.encode(), read_file(file, MAX_BYTES), re.S)
    )


def _exclusion(root: Path, *, wanted: bool) -> Edit | None:
    """Keep the local settings out of git, by a rule that is itself not shared."""
    if not (common := common_dir(root)):
        return None
    file = Path(os.path.realpath(common / "info" / "exclude"))
    before = read_file(file, MAX_BYTES) if file.exists() else None
    rules = before or b""
    if not wanted:
        # The rule serves every worktree.
        needed = any((top / LOCAL_FILE).exists() for top in worktrees(root)[1:])
        return (
            Edit(file, before, rules.replace(_EXCLUSION, b"")) if _EXCLUSION in rules and not needed else None
        )
    if git(root, "check-ignore", "--no-index", LOCAL_FILE, ok=(0, 1)):
        return None
    return Edit(file, before, rules + b"\n" * (rules[-1:] not in (b"", b"\n")) + _EXCLUSION)


def _merge_hooks(settings: Json, command: Sequence[str] | None) -> None:
    events = _expect(settings.get("hooks", {}), dict, '"hooks"')
    had_any = bool(events)
    for event, name in EVENTS.items():
        groups = _expect(events.get(name, []), list, f'"hooks.{name}"')
        wanted = hooks(command)[name][0] if command else None
        found = False
        for group in list(groups):
            entries = _expect(group, dict, f'each entry of "hooks.{name}"').get("hooks", [])
            for entry in [e for e in _expect(entries, list, f'"hooks" in "hooks.{name}"') if _is_ours(e)]:
                if wanted and not found and event in _line(entry):
                    # In place, which keeps its order among the others and any time-out that it was given.
                    entry.pop("args", None)
                    entry.update(wanted["hooks"][0], timeout=entry.get("timeout", HOOK_SECONDS))
                else:
                    del entries[max(i for i, other in enumerate(entries) if other is entry)]
                    groups[:] = [other for other in groups if entries or other is not group]
                found = True
        if wanted and not any(_is_ours(entry) for group in groups for entry in group.get("hooks", [])):
            events[name] = [*groups, wanted]
        elif found and not groups:
            del events[name]
    if events:
        settings["hooks"] = events
    elif had_any:
        del settings["hooks"]


def _merge_server(settings: Json, command: Sequence[str] | None) -> None:
    servers = _expect(settings.get("mcpServers", {}), dict, '"mcpServers"')
    entry = servers.get(NAME, {})
    ours = isinstance(entry, dict) and re.search(rf"{NAME}.*\smcp(?:\s|\Z)", _line(entry))
    if command and NAME in servers and not ours:
        raise InputError(f'another server is already called "{NAME}"')
    if command:
        kept = {key: value for key, value in entry.items() if key not in ("command", "args")}
        settings["mcpServers"] = servers | {NAME: server(command) | kept}
    elif ours:
        del servers[NAME]
        if not servers:
            del settings["mcpServers"]


def _line(entry: Json) -> str:
    arguments = entry.get("args")
    return " ".join(map(str, [entry.get("command"), *(arguments if isinstance(arguments, list) else [])]))


def _is_ours(entry: object) -> bool:
    return isinstance(entry, dict) and bool(_OURS.search(_line(entry)))


def _expect(value: Any, kind: type, what: str) -> Any:
    if not isinstance(value, kind):
        raise InputError(f"{what} is not {'an object' if kind is dict else 'a list'}")
    return value


def _edit(root: Path, name: str, merge: Callable[[Json], None]) -> Edit | None:
    file = Path(os.path.realpath(root / name))
    try:
        # A cloned repository could aim a link at any file of the user's.
        if not file.is_relative_to(root):
            raise InputError(f"it is a link to {file}, outside the project")
        before = read_file(file, MAX_BYTES) if os.path.lexists(file) else None
        text = (before or b"").decode("utf-8-sig")
        parsed = json.loads(text if text.strip() else "{}", object_pairs_hook=_unique, parse_constant=_refuse)
        settings = deepcopy(_expect(parsed, dict, "its top level"))
        merge(settings)
        if settings == parsed:
            return None
        if before is not None and not os.access(file, os.W_OK):
            raise InputError("it is read-only")
        emptied = not settings and not (root / name).is_symlink()
        return Edit(file, before, None if emptied else _written_like(before or b"", settings))
    except (OSError, ValueError, RecursionError) as error:
        cause = str(error).removeprefix(f"{file}: ").removesuffix(".")
        raise InputError(f"{root / name}: {cause}. Nothing was changed; correct it and try again.") from None


def _unique(pairs: list[tuple[str, Any]]) -> Json:
    keys = [key for key, _ in pairs]
    if len(set(keys)) < len(keys):
        raise InputError(
            f'the key "{max(keys, key=keys.count)}" is there twice, and rewriting would lose one'
        )
    return dict(pairs)


def _refuse(constant: str) -> NoReturn:
    raise InputError(f"{constant} is not JSON")


def _written_like(original: bytes, settings: Json) -> bytes:
    """With the original's indentation, line endings and byte order mark."""
    indent = re.search(rb'\n([ \t]+)"', original)
    text = json.dumps(
        settings, indent=indent[1].decode() if indent else 2, ensure_ascii=False, allow_nan=False
    )
    data = f"{text}\n".replace("\n", "\r\n" if b"\r\n" in original else "\n").encode(
        errors="backslashreplace"
    )
    return codecs.BOM_UTF8 * original.startswith(codecs.BOM_UTF8) + data
