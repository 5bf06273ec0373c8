"""Waiting for a hook's work until a deadline, and making the client's reply of what has arrived by then."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from neuralmind.agent.clients import reply
from neuralmind.agent.quoting import SEPARATOR
from neuralmind.errors import InputError, NeuralMindError

DEADLINE = "NEURALMIND_HOOK_SECONDS"
DEADLINE_SECONDS = 5.0
FIRST_BUILD_SECONDS = 1.0  # enough for a small project to answer its very first prompt
LONGEST_SECONDS = 1800
# Gives the kind and text of the work's next message. It raises TimeoutError at the deadline that it is given, and
# EOFError if the work has died.
Receive = Callable[[float], tuple[str, str]]


def deadline_seconds() -> float:
    text = os.environ.get(DEADLINE, "").strip()
    with suppress(ValueError):
        if 0 < (seconds := float(text or DEADLINE_SECONDS)) <= LONGEST_SECONDS:
            return seconds
    raise InputError(f"{DEADLINE} is {text!r}. Give a number of seconds above 0, up to {LONGEST_SECONDS}.")


def collect(event: str, payload: dict[str, Any], receive: Receive, started: float) -> str:
    """Return the hook's output, which is empty if there is no context to add."""
    seconds, building = deadline_seconds(), False
    texts: dict[str, list[str]] = {"context": [], "notice": []}
    try:
        while True:
            kind, text = receive(started + (min(seconds, FIRST_BUILD_SECONDS) if building else seconds))
            if kind == "done":
                break
            if kind == "building":
                building = True
            else:
                texts[kind].append(text)
    except EOFError:
        log(payload.get("cwd"), event, NeuralMindError("its process ended without an answer."))
    except TimeoutError:
        if not building:
            late = f"no answer within {seconds:g} s ({DEADLINE}); the work went on in the background."
            log(payload.get("cwd"), event, NeuralMindError(late))
    context, notice = map(SEPARATOR.join, texts.values())
    return context and json.dumps(reply(event, payload.get("hook_event_name"), context, notice))


def root_of(cwd: object) -> Path:
    from neuralmind.agent.project import project_root

    if cwd is not None and not (isinstance(cwd, str) and os.path.isdir(cwd or ".")):
        raise InputError(f"its cwd, {cwd!r}, is not a folder.")
    return project_root(Path(cwd or "."))


def log(cwd: object, event: str, error: BaseException) -> None:
    message = str(error) if isinstance(error, NeuralMindError) else f"{type(error).__name__}: {error}"
    try:
        from neuralmind.agent.hooks.failures import record

        record(root_of(cwd if isinstance(cwd, str) and os.path.isdir(cwd) else None), event, message)
    except BaseException:  # noqa: BLE001
        with suppress(BaseException):
            os.write(2, f"neuralmind _hook {event}: {message}\n".encode(errors="replace"))
