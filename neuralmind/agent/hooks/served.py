"""The hooks that a client sends to the running MCP server, which needs no time to start or to open the index."""

import json
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from neuralmind.agent.clients import CLAUDE, SERVED_EVENTS
from neuralmind.agent.hooks import events
from neuralmind.agent.hooks.deadline import collect, log, root_of
from neuralmind.agent.waiting import Calls
from neuralmind.errors import InputError
from neuralmind.index.indexer import Index
from neuralmind.util.worktrees import worktrees

_EVENTS = {CLAUDE.events[event]: event for event in SERVED_EVENTS}
_OBJECTS = ("tool_input", "tool_response")


class ServedHooks:
    def __init__(self, root: Path, calls: Calls, index_of: Callable[[Path, Path], Index]) -> None:
        """`index_of` gives the server's index of a tree, as it is seen from the folder that the agent started in."""
        self._root, self._calls, self._index_of = root, calls, index_of
        self._pipeline = lru_cache(maxsize=1)(events.pipeline)

    def answer(self, arguments: dict[str, Any]) -> str:
        """Return what the hook's command would print for this event. Nothing that goes wrong is raised."""
        started, payload, is_over = time.monotonic(), _payload(arguments), threading.Event()
        event = _EVENTS.get(str(payload.get("hook_event_name")), "")
        messages = SimpleQueue[tuple[str, str]]()

        def send(kind: str, text: str = "") -> None:
            messages.put((kind, text))

        def work() -> str:
            try:
                if not event:
                    raise InputError("the server answers only the hooks for a prompt and for a tool.")
                events.handle(
                    event,
                    payload,
                    self._tree(payload),
                    send,
                    lambda: not is_over.is_set(),
                    lambda tree, start: self._pipeline(tree, start, self._index_of(tree, start)),
                )
            except Exception as error:  # noqa: BLE001
                log(str(self._root), event or "(no event)", error)
            finally:
                send("done")
            return ""

        def receive(deadline: float) -> tuple[str, str]:
            try:
                return messages.get(timeout=max(0.0, deadline - time.monotonic()))
            except Empty:
                raise TimeoutError from None

        try:
            self._calls.start(work)
            return collect(event, payload, receive, started)
        except InputError as error:
            log(str(self._root), event, error)
            return ""
        finally:
            is_over.set()

    def _tree(self, payload: dict[str, Any]) -> Path:
        if (tree := root_of(payload.get("cwd"))) not in worktrees(self._root):
            raise InputError(f"the agent works in {tree}, and this server is for {self._root}.")
        return tree


def _payload(arguments: dict[str, Any]) -> dict[str, Any]:
    """Claude Code gives each field as text: an object as JSON, and a field that the event lacks as no text."""
    payload = {name: value for name, value in arguments.items() if value != "" or name == "prompt"}
    for name in _OBJECTS:
        with suppress(KeyError, TypeError, ValueError, RecursionError):
            payload[name] = json.loads(payload[name])
    return payload
