"""Running a tool call so that it never outlasts its client's time-out, however long the first index takes."""

import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future

import anyio.to_thread

from neuralmind.util.locking import Busy, Caller, on_behalf_of

REPORT_SECONDS = 1.0


class Calls:
    """The calls of one server. One that is indexing when its time is up goes on in the background."""

    def __init__(self) -> None:
        self._progress: dict[Future[str], tuple[str, int, int]] = {}

    def _how_far(self) -> str:
        latest = [*self._progress.values()]
        return "{}: {:,} of {:,} done".format(*latest[0]) if latest else ""

    def start(
        self,
        work: Callable[[], str],
        caller: Caller = Caller(),  # noqa: B008
    ) -> Future[str]:
        """Start work on a thread of its own. Other calls can then say how far it has got."""
        result = Future[str]()

        def note(doing: str, finished: int, total: int) -> None:
            self._progress[result] = doing, finished, total

        def worker() -> None:
            try:
                with on_behalf_of(caller._replace(on_progress=note)):
                    result.set_result(work())
            except BaseException as error:  # noqa: BLE001 (the caller raises it)
                result.set_exception(error)
            finally:
                self._progress.pop(result, None)

        threading.Thread(target=worker, daemon=True).start()
        return result

    async def run(
        self, work: Callable[[], str], seconds: float, report: Callable[[float, str], Awaitable[None]]
    ) -> str:
        """Return what `work` does. Until then, `report` gets the seconds so far, and how far indexing has got."""
        done, is_cancelled = threading.Event(), threading.Event()
        result = self.start(work, Caller(seconds, is_cancelled.is_set))
        result.add_done_callback(lambda _: done.set())
        started, is_left_running = time.monotonic(), False
        try:
            while not await anyio.to_thread.run_sync(
                done.wait, min(REPORT_SECONDS, seconds), abandon_on_cancel=True
            ):
                if how_far := self._how_far():
                    await report(waited := time.monotonic() - started, how_far)
                    if is_left_running := waited >= seconds:
                        raise _not_ready(how_far)
            if isinstance(result.exception(), Busy) and (how_far := self._how_far()):
                raise _not_ready(how_far)
            return result.result()
        finally:
            if not is_left_running:
                is_cancelled.set()  # a thread can't be stopped from outside, so it stops itself


def _not_ready(how_far: str) -> Busy:
    return Busy(
        f"The index is not ready. {how_far}. That goes on in the background. Use grep until it is done."
    )
