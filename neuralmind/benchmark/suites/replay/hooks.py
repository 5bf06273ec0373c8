"""Any tool's hook command, as an entry of `peers.yaml` would describe it."""

import shlex
from collections.abc import Sequence

from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError


def hook_entry(command: Sequence[str]) -> Json:
    given = {"hook_event_name": "UserPromptSubmit", "session_id": "replay", "cwd": "{root}"}
    return {
        "about": "A hook command.",
        "each": list(command),
        "arguments": given | {"prompt": "{question}"},
        "text_key": "additionalContext",
    }


def words(option: str, command: object) -> list[str]:
    try:
        if parts := shlex.split(str(command)):
            return parts
    except ValueError as error:
        raise InputError(f"--config {option}: {error}.") from None
    raise InputError(f"--config {option}: give a command.")
