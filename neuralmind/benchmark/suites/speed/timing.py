"""The timings. Tools take turns, so that a busy moment on the machine falls on both."""

import random
import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial
from itertools import islice

from neuralmind.agent.clients import HOOK_TOOL
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.suites.speed.machine import memory_samples, resident_mb
from neuralmind.benchmark.suites.speed.tools import Tool
from neuralmind.errors import InputError

# Words that no project has, so an answer that holds one has seen the edit.
_ANIMALS = ("axolotl", "narwhal", "quokka", "pangolin", "tapir", "okapi", "wombat", "lemur", "ibex", "gecko")
_WARM_UP = "where is an error raised for a bad argument"
GIT_GREP = "git grep"
Ask = Callable[[str], str]


class Session:
    """One project. Each timing takes the next question, and every tool is asked that same one."""

    def __init__(self, project: str, questions: Sequence[str]) -> None:
        self._project, self._questions = project, iter(questions)
        self._animals = iter(_ANIMALS)
        self.records: list[Json] = []

    def _take(self, count: int) -> Iterator[tuple[int, str]]:
        return enumerate(islice(self._questions, count))

    def _time(self, measure: str, turn: int, tool: str, call: Callable[[], str], expected: str = "") -> Json:
        started = time.perf_counter()
        printed = call()
        seconds = time.perf_counter() - started
        record = {"project": self._project, "measure": measure, "turn": turn, "tool": tool}
        record |= {"seconds": seconds, "answered": bool(printed.strip()) and expected in printed}
        self.records.append(record)
        return record

    def first(self, repeats: dict[Tool, int], outside_git: Sequence[Tool] = ()) -> None:
        for turn, question in self._take(max(repeats.values())):
            for tool in outside_git:
                tool.forget()
                with tool.outside_git():
                    self._time("first_outside", turn, tool.name, partial(tool.fresh_answer, question))
            for tool in (tool for tool, count in repeats.items() if turn < count):
                tool.forget()
                with memory_samples() as samples:
                    record = self._time("first", turn, tool.name, partial(tool.fresh_answer, question))
                record["peak_mb"] = max(samples)

    def later(self, tools: Sequence[Tool], count: int) -> None:
        for turn, question in self._take(count):
            for tool in tools:
                self._time("later", turn, tool.name, partial(tool.answer, question))

    def hook(self, tools: Sequence[Tool], count: int) -> None:
        """The first tool's server is timed too, if it has one. It is compared with the others' commands."""
        ours = tools[0]
        with ours.server() if ours.has_server else nullcontext() as call:
            if call:  # this one loads the index
                call(HOOK_TOOL, ours.prompted(_WARM_UP))
            for turn, question in self._take(count):
                records = [
                    self._time("hook", turn, tool.name, partial(tool.hook, question)) for tool in tools
                ]
                if call:
                    self._time(
                        "served_hook", turn, ours.name, partial(call, HOOK_TOOL, ours.prompted(question))
                    )
                    self.records += [record | {"measure": "served_hook"} for record in records[1:]]

    def edit(self, asks: Mapping[Tool, Ask], count: int, path: str, measure: str = "edit") -> None:
        for turn in range(count):
            if not (animal := next(self._animals, None)):
                raise InputError(f"speed.yaml: at most {len(_ANIMALS) // 2} edits can be timed.")
            name = f"feed_the_{animal}"
            for tool, ask in asks.items():
                with (tool.root / path).open("a", encoding="utf-8") as file:
                    file.write(
                        f'\n\ndef {name}(food):\n    """Feed the {animal}."""\n    return sorted(food)\n'
                    )
                self._time(measure, turn, tool.name, partial(ask, f"feed the {animal}"), name)

    @contextmanager
    def warm(self, tools: Sequence[Tool], count: int) -> Iterator[dict[Tool, Ask]]:
        """Time questions in processes that stay, and then yield a way to ask each more."""
        with ExitStack() as processes:
            asks = {tool: processes.enter_context(tool.warm()) for tool in tools}
            for _, question in self._take(1):  # this one loads the index and any model
                for ask in asks.values():
                    ask(question)
            for turn, question in self._take(count):
                for tool, ask in asks.items():
                    self._time("warm", turn, tool.name, partial(ask, question))
            yield asks

    def note_memory(self, tool: Tool) -> None:
        """Record what the tool's warm process holds now. No other may be running."""
        record = {"project": self._project, "measure": "resident", "turn": 0, "tool": tool.name}
        self.records.append(record | {"peak_mb": resident_mb(), "answered": True})

    def find(self, ours: Tool, other: Tool, count: int) -> None:
        """Our server's `find` beside `git grep` in the other's copy, for names of functions that are drawn by lot."""
        sources = (file.read_text("utf-8") for file in ours.root.rglob("*.py"))
        names = sorted({name for source in sources for name in re.findall(r"\bdef (\w+)", source)})
        first, *timed = random.Random(0).sample(names, min(count + 1, len(names)))
        with ours.server() as call:
            call("find", {"query": first})
            for turn, name in enumerate(timed):
                self._time("find", turn, ours.name, partial(call, "find", {"query": name}), name)
                self._time("find", turn, GIT_GREP, partial(other.call, ["git", "grep", "-nIF", name]), name)
