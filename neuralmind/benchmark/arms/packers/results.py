"""What the engine gives, in the benchmark's terms."""

from neuralmind.benchmark.windows import Hit, Window
from neuralmind.search.types import Candidate, Result


def window_of(result: Result) -> Window:
    return Window(
        text=result.context,
        hits=[Hit(hit.path, hit.start, hit.end, hit.symbol) for hit in result.hits],
        quoted=[(span.path, span.start, span.end) for span in result.quoted],
        matched=result.matched,
    )


def place_of(found: Candidate) -> Hit:
    unit = found.unit
    return Hit(found.document.path, unit.start, unit.end, unit.name, unit.kind, found.focus)
