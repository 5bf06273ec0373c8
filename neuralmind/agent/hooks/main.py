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
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from neuralmind.agent.clients import EVENTS, reply
from neuralmind.agent.quoting import SEPARATOR
from neuralmind.errors import InputError, NeuralMindError

DEADLINE = "NEURALMIND_HOOK_SECONDS"
DEADLINE_SECONDS = 5.0
FIRST_BUILD_SECONDS = 1.0  # enough for a small project to answer its very first prompt
CHILD_SECONDS = 1800
MAX_INPUT_BYTES = 64_000_000


def main(arguments: Sequence[str]) -> int:
    started = time.monotonic()
    event = arguments[0] if arguments else "(no event)"
    cwd = None
    try:
        seconds = _seconds()
        payload = _payload(started + seconds)
        cwd = payload.get("cwd")
        if event not in EVENTS:
            raise InputError(f"unknown event. Choose from {', '.join(EVENTS)}.")
        pieces = [*_supervise(event, payload, started, seconds)]
        context, notice = (
            SEPARATOR.join(t for k, t in pieces if k == kind) for kind in ("context", "notice")
        )
        if context:
            with open(sys.stdout.fileno(), "w", closefd=False) as stdout:
                print(json.dumps(reply(event, payload.get("hook_event_name"), context, notice)), file=stdout)
    except BaseException as error:  # noqa: BLE001
        _log(cwd, event, error)
    return 0


def _seconds() -> float:
    text = os.environ.get(DEADLINE, "").strip()
    with suppress(ValueError):
        if 0 < (seconds := float(text or DEADLINE_SECONDS)) <= CHILD_SECONDS:
            return seconds
    raise InputError(f"{DEADLINE} is {text!r}. Give a number of seconds above 0, up to {CHILD_SECONDS}.")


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


def _supervise(
    event: str, payload: dict[str, Any], started: float, seconds: float
) -> Iterator[tuple[str, str]]:
    """Run the child process, and yield the kind and text of each message that it sends before the deadline."""
    reading, writing = os.pipe()
    if not os.fork():
        os.close(reading)
        _work(event, payload, writing)
    os.close(writing)
    deadline, building, pending = started + seconds, False, b""
    try:
        while chunk := _read(reading, deadline):
            *lines, pending = (pending + chunk).split(b"\n")
            for kind, text in map(json.loads, lines):
                if kind == "done":
                    return
                if kind == "building":
                    building, deadline = True, min(deadline, started + FIRST_BUILD_SECONDS)
                else:
                    yield kind, text
        _log(payload.get("cwd"), event, NeuralMindError("its process ended without an answer."))
    except TimeoutError:
        if not building:
            late = f"no answer within {seconds:g} s ({DEADLINE}); the work went on in the background."
            _log(payload.get("cwd"), event, NeuralMindError(late))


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
        signal.alarm(CHILD_SECONDS)
        from neuralmind.agent.hooks.events import handle

        handle(event, payload, _root(payload.get("cwd")), send, is_awaited)
    except BaseException as error:  # noqa: BLE001
        _log(payload.get("cwd"), event, error)
    finally:
        try:
            send("done")
        finally:
            os._exit(0)


def _root(cwd: object) -> Path:
    from neuralmind.agent.project import project_root

    if cwd is not None and not (isinstance(cwd, str) and os.path.isdir(cwd or ".")):
        raise InputError(f"its cwd, {cwd!r}, is not a folder.")
    return project_root(Path(cwd or "."))


def _log(cwd: object, event: str, error: BaseException) -> None:
    message = str(error) if isinstance(error, NeuralMindError) else f"{type(error).__name__}: {error}"
    try:
        from neuralmind.agent.hooks.failures import record

        record(_root(cwd if isinstance(cwd, str) and os.path.isdir(cwd) else None), event, message)
    except BaseException:  # noqa: BLE001
        with suppress(BaseException):
            os.write(2, f"neuralmind _hook {event}: {message}\n".encode(errors="replace"))
