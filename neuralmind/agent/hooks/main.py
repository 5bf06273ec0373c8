"""`neuralmind _hook EVENT`: a client's JSON in, context out, and always exit 0.

Exit 2 would erase the user's prompt. So the work is done in a child process, where a crash or a hang
harms nothing: this one waits until a deadline and prints what has arrived by then. A child that is
late goes on alone and finishes the index, for the next prompt.
"""

import json
import os
import select
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NoReturn

from neuralmind.agent.clients import EVENTS
from neuralmind.agent.hooks.deadline import LONGEST_SECONDS, Receive, collect, deadline_seconds, log, root_of
from neuralmind.errors import InputError

MAX_INPUT_BYTES = 64_000_000


def main(arguments: Sequence[str]) -> int:
    started = time.monotonic()
    event = arguments[0] if arguments else "(no event)"
    cwd = None
    try:
        payload = _payload(started + deadline_seconds())
        cwd = payload.get("cwd")
        if event not in EVENTS:
            raise InputError(f"unknown event. Choose from {', '.join(EVENTS)}.")
        if text := collect(event, payload, _forked(event, payload), started):
            with open(sys.stdout.fileno(), "w", closefd=False) as stdout:
                print(text, file=stdout)
    except BaseException as error:  # noqa: BLE001
        log(cwd, event, error)
    return 0


def _read(descriptor: int, deadline: float) -> bytes:
    if not select.select([descriptor], [], [], max(0.0, deadline - time.monotonic()))[0]:
        raise TimeoutError
    return os.read(descriptor, 1 << 20)


def _payload(deadline: float) -> dict[str, Any]:
    data = bytearray()
    # A caller that never closes its end may still have sent everything.
    with suppress(TimeoutError):
        while time.monotonic() < deadline and (chunk := _read(0, deadline)):
            data += chunk
            if len(data) > MAX_INPUT_BYTES:
                raise InputError(f"its input is over {MAX_INPUT_BYTES:,} bytes.")
    try:
        payload = json.loads(data.decode("utf-8-sig", "replace"))
    except (ValueError, RecursionError) as error:
        raise InputError(f"its input is not JSON: {error}") from None
    if not isinstance(payload, dict):
        raise InputError("its input is not a JSON object.")
    return payload


def _forked(event: str, payload: dict[str, Any]) -> Receive:
    """Start the child process, and return a function that gives its messages."""
    reading, writing = os.pipe()
    if not os.fork():
        os.close(reading)
        _work(event, payload, writing)
    os.close(writing)
    pending = b""

    def receive(deadline: float) -> tuple[str, str]:
        nonlocal pending
        while b"\n" not in pending:
            if not (chunk := _read(reading, deadline)):
                raise EOFError
            pending += chunk
        line, _, pending = pending.partition(b"\n")
        kind, text = json.loads(line)
        return kind, text

    return receive


def _work(event: str, payload: dict[str, Any], pipe: int) -> NoReturn:
    def send(kind: str, text: str = "") -> None:
        with suppress(BrokenPipeError), open(pipe, "w", closefd=False) as parent:
            print(json.dumps([kind, text]), file=parent)

    def is_awaited() -> bool:
        watch = select.poll()
        watch.register(pipe, select.POLLOUT)
        return not any(flags & (select.POLLERR | select.POLLHUP) for _, flags in watch.poll(0))

    try:
        # Detach: the client waits for any process that holds its pipes, and kills a late hook's whole group.
        os.setsid()
        nowhere = os.open(os.devnull, os.O_RDWR)
        for descriptor in (0, 1, 2):
            os.dup2(nowhere, descriptor)
        signal.alarm(LONGEST_SECONDS)
        from neuralmind.agent.hooks.events import handle

        handle(event, payload, root_of(payload.get("cwd")), send, is_awaited)
    except BaseException as error:  # noqa: BLE001
        log(payload.get("cwd"), event, error)
    finally:
        try:
            send("done")
        finally:
            os._exit(0)
