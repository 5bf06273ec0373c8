"""Another tool's hook command, as a backend whose window is what the agent would be given."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from neuralmind.benchmark.peers import backend
from neuralmind.benchmark.run.runner import without
from neuralmind.benchmark.windows import Answer, NotRun, Setup, Window
from neuralmind.errors import InputError


def injected(printed: str) -> str:
    """What Claude Code would take from a hook's output: the context in its JSON, or else all of it."""
    with suppress(ValueError, RecursionError):
        if isinstance(output := json.loads(printed), dict):
            specific = output.get("hookSpecificOutput")
            return str(specific.get("additionalContext") or "") if isinstance(specific, dict) else ""
    return printed.strip()


@contextmanager
def opened(setup: Setup) -> Iterator[Answer]:
    def answer(setup: Setup, questions: Sequence[str]) -> Iterator[list[Window]]:
        for (window,) in printed(setup, questions):
            yield [Window(injected(window.text), hits=None, error=window.error)]

    try:
        with backend.opened(replace(setup, options=without(setup.options, "text_key"))) as printed:
            yield answer
    except NotRun as reason:
        raise InputError(
            f"The hook can't be replayed: {reason}. Give its full path, or put it on the PATH."
        ) from None
