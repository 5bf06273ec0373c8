"""Any tool's hook command, as an entry of `peers.yaml` would describe it, and what it adds."""

import json
from collections.abc import Sequence
from contextlib import suppress

from neuralmind.benchmark.files import Json


def hook_entry(command: Sequence[str]) -> Json:
    given = {"hook_event_name": "UserPromptSubmit", "session_id": "replay", "cwd": "{root}"}
    return {
        "about": "A hook command.",
        "each": list(command),
        "arguments": given | {"prompt": "{question}"},
        "text_key": "additionalContext",
    }


def injected(printed: str) -> str:
    """What Claude Code would take from a hook's output: the context in its JSON, or else all of it."""
    with suppress(ValueError, RecursionError):
        if isinstance(output := json.loads(printed), dict):
            specific = output.get("hookSpecificOutput")
            return str(specific.get("additionalContext") or "") if isinstance(specific, dict) else ""
    return printed.strip()
