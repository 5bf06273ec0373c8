"""Outlines and references as plain text, for the command line and for agents."""

from neuralmind.search.navigation import Entry, References, Symbol


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def map_lines(entries: list[Entry]) -> list[str]:
    def about(entry: Entry) -> str:
        if entry.path.endswith("/"):
            return f"{counted(entry.files, 'file')}, {counted(entry.definitions, 'definition')}"
        return ", ".join(entry.symbols)

    return [f"{entry.path}  {about(entry)}".rstrip() for entry in entries]


def symbol_lines(symbols: list[Symbol]) -> list[str]:
    return [f"{s.path}:{s.start}-{s.end} {s.symbol}  {s.kind}" for s in symbols]


def reference_lines(found: References) -> list[str]:
    groups = {
        "Defined": [f"{s.path}:{s.start}-{s.end} {s.symbol}  {s.text}" for s in found.definitions],
        **{
            title: [
                f"{u.path}:{u.line} {u.symbol}".rstrip() + f"  {u.text}"
                for u in found.references
                if u.call is call
            ]
            for title, call in (("Called", True), ("Otherwise used", False))
        },
    }
    return [line for title, lines in groups.items() if lines for line in (f"{title}:", *lines)]
