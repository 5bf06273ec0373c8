"""Paid work, several pieces at a time."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def in_parallel(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    workers: int,
    stopped: threading.Event,
    *,
    interrupted: threading.Event | None = None,
) -> list[Result]:
    """`work` on each item, in order. The first failure sets `stopped`, starts no more, and is raised.

    Work that is under way may finish, since it is being paid for. Only Ctrl-C sets `interrupted`.
    """
    failures: list[BaseException] = []

    def guarded(item: Item) -> list[Result]:
        try:
            return [] if stopped.is_set() else [work(item)]
        except BaseException as error:
            failures.append(error)
            stopped.set()
            raise

    with ThreadPoolExecutor(workers) as pool:
        try:
            return [result for done in pool.map(guarded, items) for result in done]
        except BaseException as error:
            stopped.set()
            if interrupted and isinstance(error, KeyboardInterrupt):
                interrupted.set()
            if failures:
                raise failures[0] from None
            raise
