"""The timings. Tools take turns, so that a busy moment on the machine falls on both."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import islice

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.suites.speed.machine import memory_samples
from neuralmind.benchmark.suites.speed.tools import Tool
from neuralmind.errors import InputError

# Words that no project has, so an answer that holds one has seen the edit.
_ANIMALS = ("axolotl", "narwhal", "quokka", "pangolin", "tapir", "okapi", "wombat", "lemur", "ibex")


class Session:
    """One project. Each timing takes the next question, and every tool is asked that same one."""

    def __init__(self, project: str, questions: Sequence[str]) -> None:
        self._project, self._questions = project, iter(questions)
        self.records: list[Json] = []

    def _take(self, count: int) -> Iterator[tuple[int, str]]:
        return enumerate(islice(self._questions, count))

    def _time(self, measure: str, turn: int, tool: Tool, call: Callable[[], str], expected: str = "") -> Json:
        started = time.perf_counter()
        printed = call()
        seconds = time.perf_counter() - started
        record = {"project": self._project, "measure": measure, "turn": turn, "tool": tool.name}
        record |= {"seconds": seconds, "answered": bool(printed.strip()) and expected in printed}
        self.records.append(record)
        return record

    def first(self, repeats: dict[Tool, int]) -> None:
        for turn, question in self._take(max(repeats.values())):
            for tool in (tool for tool, count in repeats.items() if turn < count):
                tool.forget()
                with memory_samples() as samples:
                    record = self._time("first", turn, tool, partial(tool.fresh_answer, question))
                record["peak_mb"] = max(samples)

    def later(self, tools: Sequence[Tool], count: int) -> None:
        for turn, question in self._take(count):
            for tool in tools:
                self._time("later", turn, tool, partial(tool.answer, question))

    def hook(self, tools: Sequence[Tool], count: int) -> None:
        for turn, question in self._take(count):
            for tool in tools:
                self._time("hook", turn, tool, partial(tool.hook, question))

    def edit(self, tools: Sequence[Tool], count: int, path: str) -> None:
        if count > len(_ANIMALS):
            raise InputError(f"speed.yaml: at most {len(_ANIMALS)} edits can be timed.")
        for turn, animal in enumerate(_ANIMALS[:count]):
            name = f"feed_the_{animal}"
            for tool in tools:
                with (tool.root / path).open("a", encoding="utf-8") as file:
                    file.write(
                        f'\n\ndef {name}(food):\n    """Feed the {animal}."""\n    return sorted(food)\n'
                    )
                self._time("edit", turn, tool, partial(tool.fresh_answer, f"feed the {animal}"), name)

    def warm(self, tools: Sequence[Tool], count: int) -> None:
        with ExitStack() as processes:
            asks = [processes.enter_context(tool.warm()) for tool in tools]
            for _, question in self._take(1):  # this one loads the index and any model
                for ask in asks:
                    ask(question)
            for turn, question in self._take(count):
                for tool, ask in zip(tools, asks, strict=True):
                    self._time("warm", turn, tool, partial(ask, question))
