"""A block against a fix. It is read as text, so every tool's is scored alike and no claim is trusted."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from neuralmind.benchmark.datasets.cases import Case
from neuralmind.benchmark.files import Json, digest
from neuralmind.benchmark.measures.counting import count_tokens
from neuralmind.benchmark.windows import Window

MAX_FILES = 5
MIN_QUOTED_CHARS = 24  # less, such as `return None`, could be from anywhere
_PATH = re.compile(r"[\w@+.-]+(?:/[\w@+.-]+)*")
_LINE_NUMBER = re.compile(r"\s*L?\d+\s*[|:│→\t ]")


class Source(Protocol):
    @property
    def paths(self) -> Collection[str]: ...

    def lines(self, path: str) -> list[str]: ...


class Quote(NamedTuple):
    path: str
    start: int
    end: int


def named_files(text: str, paths: Collection[str]) -> list[str]:
    """The files that a text names by their whole paths, in order."""
    words = (word.rstrip(".").removeprefix("./") for word in _PATH.findall(text))
    # A script called `test` is not named by each use of that word.
    return list(dict.fromkeys(word for word in words if word in paths and re.search("[./]", word)))


def quotes(block: str, source: Source) -> list[Quote]:
    """The runs of lines that a block copies from the files that it names."""
    files = {
        path: [(n, line.strip()) for n, line in enumerate(source.lines(path), 1) if line.strip()]
        for path in named_files(block, source.paths)
    }
    places = defaultdict(list)
    for path, lines in files.items():
        for at, (_, line) in enumerate(lines):
            places[line].append((path, at))
    rows = [row for row in block.split("\n") if _LINE_NUMBER.sub("", f"{row} ", count=1).strip()]
    readings = [
        {row.strip(), row[m.end() :].strip() if (m := _LINE_NUMBER.match(row)) else ""} for row in rows
    ]

    def run_from(row: int, path: str, at: int) -> list[tuple[int, str]]:
        run = []
        for reading, line in zip(readings[row:], files[path][at:], strict=False):
            if line[1] not in reading:
                break
            run.append(line)
        return run

    found = []
    row, near = 0, ("", 0)
    while row < len(rows):
        runs = [
            (path, run_from(row, path, at)) for text in sorted(readings[row]) for path, at in places[text]
        ]
        if not runs:
            if heading := named_files(rows[row], files):
                number = re.search(r"\d+", rows[row].partition(heading[0])[2])
                near = heading[0], int(number[0]) if number else 0
            row += 1
            continue
        # Code repeats itself. Among equal runs, take the next one after the last heading or quotation.
        path, run = min(runs, key=lambda r: (-len(r[1]), r[0] != near[0], r[1][0][0] < near[1], r[1][0][0]))
        if sum(len(text) for _, text in run) >= MIN_QUOTED_CHARS:
            found.append(Quote(path, run[0][0], run[-1][0]))
            near = path, run[-1][0]
        row += len(run)
    return found


def score_block(lines: Mapping[str, Sequence[Sequence[int]]], block: str, source: Source) -> Json:
    if not lines:
        return {"silent": not block.strip()}
    files = named_files(block, source.paths)[:MAX_FILES]
    quoted = quotes(block, source)
    return {
        "silent": not block.strip(),
        "named": any(path in lines for path in files),
        "first": bool(files) and files[0] in lines,
        "excerpt_shown": bool(quoted),
        "excerpt_on_gold": any(quote.path in lines for quote in quoted),
        "excerpt_on_fix": any(
            quote.start <= end and start <= quote.end
            for quote in quoted
            for start, end in lines.get(quote.path, ())
        ),
        "files": files,
    }


def score(case: Case, window: Window, source: Source) -> Json:
    """A crash scores zero on every measure, and does not count as silence."""
    block = window.text
    record = {"split": case.split} | score_block(case.about["lines"], block, source)
    record |= {"gold": case.gold, "tokens": count_tokens(block), "block": digest(block)[:12], "text": block}
    return record | ({"silent": False, "error": window.error} if window.error else {})
