"""Another tool's hook command, as a backend whose window is what the agent would be given."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from neuralmind.benchmark.arms.peers import backend
from neuralmind.benchmark.files import without
from neuralmind.benchmark.suites.replay.hooks import injected
from neuralmind.benchmark.windows import Answer, NotRun, Setup, Window
from neuralmind.errors import InputError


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
