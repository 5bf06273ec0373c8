"""Any tool's hook command, as an entry of `peers.yaml` would describe it."""

from collections.abc import Sequence

from neuralmind.benchmark.files import Json


def hook_entry(command: Sequence[str]) -> Json:
    given = {"hook_event_name": "UserPromptSubmit", "session_id": "replay", "cwd": "{root}"}
    return {
        "about": "A hook command.",
        "each": list(command),
        "arguments": given | {"prompt": "{question}"},
        "text_key": "additionalContext",
    }
