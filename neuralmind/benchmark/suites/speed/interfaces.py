"""Time each of our commands and MCP tools on one project. `speed.yaml` lists them, with samples to fill them in."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from neuralmind.benchmark.arms.programs import fill
from neuralmind.benchmark.files import Json, one_line
from neuralmind.benchmark.suites.speed.machine import memory_samples, resident_mb
from neuralmind.benchmark.suites.speed.tools import Tool

SAMPLE_SECONDS = 0.005


def _seconds(call: Callable[[], object]) -> float:
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


def _command(ours: Tool, entry: Json, sample: Json) -> Callable[[], str]:
    event = ours.prompted(sample["question"]) | fill(entry.get("event", {}), sample)
    return partial(ours.subcommand, fill(entry["command"], sample), one_line(event))


def _tool(ours: Tool, entry: Json, sample: Json) -> tuple[str, Any]:
    event = ours.prompted(sample["question"]) | fill(entry["event"], sample) if "event" in entry else {}
    return entry["tool"], fill(entry.get("arguments", {}), sample) | event


def time_interfaces(ours: Tool, plan: Json) -> Iterator[Json]:
    """The first sample is asked cold, or for a command's memory. Each of the others gives one timing."""
    first, *others = plan["samples"]
    about = {"project": plan["name"]}
    with memory_samples() as memory:
        seconds = _seconds(partial(ours.subcommand, ["build"]))
    yield about | {"name": "build, with no index", "command": [seconds], "command_mb": max(memory)}
    ours.learn()
    with (ours.root / first["file"]).open("a", encoding="utf-8") as file:
        file.write("\n\nCHANGED = True\n")  # for `impact`
    ours.subcommand(["build"])
    for name, entry in plan["interfaces"].items():
        row = about | {"name": name}
        if "command" in entry:
            with memory_samples(SAMPLE_SECONDS) as memory:
                _command(ours, entry, first)()
            row |= {"command": [_seconds(_command(ours, entry, each)) for each in others]}
            row |= {"command_mb": max(memory)}
        if "tool" in entry:
            started = time.perf_counter()
            with ours.server() as call:
                row |= {"start": time.perf_counter() - started}
                row |= {"cold": _seconds(partial(call, *_tool(ours, entry, first)))}
                row |= {"warm": [_seconds(partial(call, *_tool(ours, entry, each))) for each in others]}
                row |= {"server_mb": resident_mb()}
        yield row
