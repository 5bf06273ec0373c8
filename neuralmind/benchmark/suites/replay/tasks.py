"""Replay tasks: a symptom, and the lines that its fix changed. A prompt that deserves silence has none."""

import posixpath
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from neuralmind.benchmark.config.validation import Manifest, Name, check
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.datasets.cases import Case, Tree
from neuralmind.errors import InputError
from neuralmind.index.parse.chunker import parse


@dataclass(frozen=True)
class Task:
    id: str
    split: str
    symptom: str
    lines: dict[str, list[list[int]]] = field(default_factory=dict)  # by path: each [start, end]
    fix: str | None = None
    commit: str | None = None  # the code before the fix, unless that is the corpus's one tree

    def case(self) -> Case:
        return Case(
            self.id,
            self.symptom,
            "task",
            self.split,
            list(self.lines),
            [],
            self.commit,
            {"lines": self.lines},
        )


class _Entry(Manifest):
    id: Name
    split: str
    fix: str
    symptom: str
    lines: dict[str, Any]


class _Chat(Manifest):
    test: list[str]
    dev: list[str] = []


def read_tasks(path: Path) -> list[Task]:
    """The tasks of a manifest."""
    entries = read_yaml(path)
    if not isinstance(entries, list) or not entries:
        raise InputError(f"{path}: must be a list of tasks.")
    tasks: list[Task] = []
    for number, entry in enumerate(entries, 1):
        where = f"{path}: task {number}"
        task = Task(**check(where, entry, _Entry))
        if task.id in (other.id for other in tasks):
            raise InputError(f'{where}: the id "{task.id}" is taken. Choose another.')
        if task.split not in ("dev", "test") or not task.symptom.strip():
            raise InputError(f"{where}: give a symptom, and dev or test as the split.")
        if not task.lines or not all(map(_are_ranges, task.lines.values())):
            raise InputError(f"{where}: write lines as PATH: [[START, END], …], counting from 1.")
        tasks.append(task)
    return tasks


def _are_ranges(ranges: object) -> bool:
    return (
        isinstance(ranges, list)
        and bool(ranges)
        and all(
            isinstance(pair, list) and [*map(type, pair)] == [int, int] and 1 <= pair[0] <= pair[1]
            for pair in ranges
        )
    )


def read_chat(path: Path) -> list[Task]:
    """The prompts that deserve silence, listed under their splits."""
    splits = check(str(path), read_yaml(path), _Chat)
    return [
        Task(f"chat-{split}-{number:02}", split, prompt)
        for split, prompts in splits.items()
        for number, prompt in enumerate(prompts, 1)
    ]


def check_task(where: str, task: Task, tree: Tree) -> None:
    """Refuse lines that the tree lacks, and a symptom that names the file or function that holds them."""
    for path, ranges in task.lines.items():
        if (text := tree.text(path)) is None:
            raise InputError(
                f'{where}: {task.id}: there is no file "{path}". Give it from the corpus\'s root.'
            )
        document = parse(path, text)
        if (last := max(end for _, end in ranges)) > len(document.lines):
            raise InputError(f"{where}: {task.id}: {path} has no line {last}. Count in the pinned tree.")
        units = [document.unit_at(n) for start, end in ranges for n in range(start, end + 1)]
        names = {unit.short_name for unit in units if unit and unit.kind in ("function", "value")}
        for name in sorted({posixpath.basename(path), *names}):
            if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", task.symptom):
                raise InputError(f'{where}: {task.id}: the symptom gives away "{name}". Reword it.')
