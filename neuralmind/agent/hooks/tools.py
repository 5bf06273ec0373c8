"""Which files a client's tool call read or changed."""

import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from neuralmind.agent.clients import CLIENTS, TOOL

READ_LINES = 2000  # where a tool that reads stops, unless it is told otherwise
WHOLE = (1, 10**9)
_READING = ("Read", "read_file")
_WRITING = ("Write", "write_file", "create_file")
_EDITING = (
    "Edit",
    "MultiEdit",
    "NotebookEdit",
    "replace",
    "replace_string_in_file",
    "insert_edit_into_file",
    "edit_notebook_file",
)
_OUR_TOOL = re.compile("(?:mcp__(?:plugin_neuralmind_)?neuralmind__|neuralmind-)(search|show)")
_HEADING = re.compile(r"(.+?):(\d{1,9})-(\d{1,9})(?: .*)?")
_NUMBERED = re.compile(r"(\d{1,9}) ")


class Use(NamedTuple):
    path: str
    edited: bool
    lines: tuple[int, int] | None  # that the agent has seen by it
    chosen: bool = True  # by the agent. What a search gave it says nothing of which files help


def is_ours(tool: object) -> bool:
    return bool(_OUR_TOOL.fullmatch(str(tool)))


def uses(payload: dict[str, Any]) -> Iterator[Use]:
    given, tool = payload.get("tool_input"), payload.get("tool_name")
    if not isinstance(given, dict):
        return
    path = given.get("file_path") or given.get("filePath") or given.get("notebook_path") or given.get("path")
    response = payload.get("tool_response") or payload.get("tool_result")
    text = given.get("command") or given.get("input")
    if isinstance(path, str) and tool in _READING:
        yield Use(path, False, _lines_read(given, response))
    elif isinstance(path, str) and tool in _WRITING + _EDITING:
        # Cursor reports any edit as a Write.
        is_whole = tool in _WRITING and payload.get("hook_event_name") != CLIENTS["cursor"].events[TOOL]
        yield Use(path, True, WHOLE if is_whole else None)
    elif tool == "multi_replace_string_in_file" and isinstance(edits := given.get("replacements"), list):
        paths = (each.get("filePath") for each in edits if isinstance(each, dict))
        yield from (Use(each, True, None) for each in paths if isinstance(each, str))
    elif ours := _OUR_TOOL.fullmatch(str(tool)):
        yield from (_quoted_in if ours[1] == "search" else _shown_in)(_text_of(response))
    elif isinstance(text, str) and tool == "apply_patch":
        yield from (
            Use(name, True, None) for name in re.findall(r"^\*\*\* (?:Update|Add) File: (.+)", text, re.M)
        )
    elif isinstance(text, str) and tool == "Bash":
        # After these, a path may mean another file, and a line may be no command.
        sure = re.split(r"\b(?:cd|pushd) |<<", text[:10_000])[0]
        yield from (use for command in re.split(r"&&|[;\n]", sure) for use in _printed_by(command))


def _text_of(response: object) -> str:
    match response:
        case {"content": [{"text": str(text)}, *_]} | [{"text": str(text)}, *_] | str(text):
            return text
        case {"text_result_for_llm": str(text)}:
            return text
    return ""


def _quoted_in(window: str) -> Iterator[Use]:
    """Yield the runs of numbered lines in one of our windows. Those were not chosen by the agent."""
    for heading, _, quote in (block.partition("\n") for block in window.split("\n\n")):
        if found := _HEADING.fullmatch(heading):
            for run in re.split("^…$", quote, flags=re.M):
                if numbers := [int(each[1]) for each in map(_NUMBERED.match, run.split("\n")) if each]:
                    yield Use(found[1], False, (numbers[0], numbers[-1]), chosen=False)


def _shown_in(text: str) -> Iterator[Use]:
    """Yield the places that `show` printed. Each heading says how many lines follow it, unless they were cut."""
    lines, at = text.split("\n") if "\n… the rest is " not in text else [], 0
    while at < len(lines) and (found := _HEADING.fullmatch(lines[at])) and int(found[2]) <= int(found[3]):
        yield Use(found[1], False, (int(found[2]), int(found[3])))
        at += int(found[3]) - int(found[2]) + 3


def _lines_read(given: dict[str, Any], response: object) -> tuple[int, int]:
    match response:
        case {"file": {"startLine": int(start), "numLines": int(count), "totalLines": int(total)}} if (
            count < total
        ):
            return start, start + count - 1

    match given:
        case {"view_range": [int(start), int(end)]} if 0 < start <= end:
            return start, end
        case {"view_range": [int(start), _]} if start > 0:
            return start, start + READ_LINES - 1

    def number(*keys: str) -> int:
        return next((given[key] for key in keys if isinstance(given.get(key), int) and given[key] > 0), 0)

    start = number("offset", "start_line", "startLine") or 1
    return start, number("end_line", "endLine") or start + (number("limit") or READ_LINES) - 1


def _printed_by(command: str) -> Iterator[Use]:
    """Yield the files that a shell command prints. That is how Codex reads files."""
    with suppress(ValueError):
        match shlex.split(command):
            case ["sed", "-n", script, path] | ["nl", "-ba", path, "|", "sed", "-n", script]:
                if span := re.fullmatch(r"(\d{1,9}),(\d{1,9})p", script):
                    yield Use(path, False, (int(span[1]), int(span[2])))
            case ["cat", *paths] | ["nl", "-ba", *paths] if not re.search("[|<>]", command):
                yield from (Use(path, False, (1, READ_LINES)) for path in paths)
