"""One turn's block, read as text, and what it repeats of the conversation so far."""

from collections.abc import Iterable, Iterator

from neuralmind.benchmark.datasets.cases import Case
from neuralmind.benchmark.files import Json, without
from neuralmind.benchmark.measures.counting import count_tokens
from neuralmind.benchmark.suites.conversations.cases import Turn
from neuralmind.benchmark.suites.replay.scoring import MAX_FILES, Source, named_files, quotes
from neuralmind.benchmark.windows import Window


def score(case: Case, window: Window, source: Source) -> Json:
    """A crash names no file, and does not count as silence."""
    turn, block = Turn.of(case.q), window.text
    files = named_files(block, source.paths)[:MAX_FILES]
    record = {"conversation": turn.session, "kind": case.kind, "language": case.about["language"]}
    record |= {"silent": not block.strip() and not window.error, "tokens": count_tokens(block)}
    if case.gold:
        record |= {"named": bool({*files} & {*case.gold}), "first": bool({*files[:1]} & {*case.gold})}
    quoted = quotes(block, source)
    code = {
        line.strip() for quote in quoted for line in source.lines(quote.path)[quote.start - 1 : quote.end]
    }
    places = [
        row for row in map(str.strip, block.split("\n")) if row not in code and named_files(row, source.paths)
    ]
    given = {"start": turn.start, "reads": turn.reads, "quoted": quoted, "places": places}
    return record | {"given": given} | ({"error": window.error} if window.error else {})


def with_repeats(records: Iterable[Json]) -> Iterator[Json]:
    """A block repeats if it quotes a line that was quoted or read, or names places just as one before it did."""
    lines: set[tuple[str, int]] = set()
    read: set[str] = set()
    places: set[str] = set()
    for record in records:
        given = record["given"]
        if given["start"]:
            lines, read, places = set(), set(), set()
        quoted = {(path, n) for path, start, end in given["quoted"] for n in range(start, end + 1)}
        again = quoted & lines or {path for path, _ in quoted} & read or places.intersection(given["places"])
        yield without(record, "given") | ({} if record["silent"] else {"repeats": bool(again)})
        lines |= quoted
        read.update(given["reads"])
        places.update(given["places"])
