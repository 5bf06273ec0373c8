"""The types that extend or implement a type."""

import re

from neuralmind.index.lookup import definitions, lines_holding
from neuralmind.index.parse.document import CODE, Document, Unit
from neuralmind.index.snapshot import Snapshot, per_snapshot

MAX_GENERATIONS = 4
MAX_SUBTYPES = 300
HEADER_LINES = 60
_GENERICS = re.compile(r"<[^<>]*>|\[[^\[\]]*\]")
_Subtype = tuple[str, Unit, int]  # its path, its unit, and the line that says so


@per_snapshot
def subtypes_of(snapshot: Snapshot, name: str) -> list[_Subtype]:
    """Return the types that extend or implement `name`, with the direct ones first."""
    found: dict[tuple[str, int], _Subtype] = {}
    names, seen = [name], {name}
    for _ in range(MAX_GENERATIONS):
        new = [
            subtype
            for each in names
            for subtype in (*_declared(snapshot, each), *_by_methods(snapshot, each))
        ]
        found |= {
            (subtype[0], subtype[2]): subtype for subtype in new if (subtype[0], subtype[2]) not in found
        }
        # A name that several types have says nothing of whose subtypes those are.
        names = sorted({unit.short_name for _, unit, _ in new} - seen)
        names = [
            each for each in names if len(_types_named(snapshot, each)) == 1 and len(found) < MAX_SUBTYPES
        ]
        seen.update(names)
    return [*found.values()]


def _types_named(snapshot: Snapshot, name: str) -> list[tuple[Document, Unit]]:
    units = (
        (document, document.units[n]) for document, n in map(snapshot.locate, definitions(snapshot, (name,)))
    )
    return [(document, unit) for document, unit in units if unit.kind == "class" and unit.short_name == name]


def _declared(snapshot: Snapshot, name: str) -> list[_Subtype]:
    own = rf"(?:[\w$]+(?:\.|::|\\))*{re.escape(name)}(?![\w$]|\.\w|::)"
    implemented = re.compile(
        rf"\s*(?:(?:unsafe )?impl(?:<.*?>)? {own}(?:<.*>)? for &?(?:\w+::)*(\w+)|instance (?:.*=> )?{own} \(?(\w+)"
        rf"|extension (?:\w+\.)*(\w+) ?:.*\b{own})"
    )
    mixed_in = re.compile(
        rf"\s*(?:include|extend|prepend|@behaviour|defimpl|use) {own}[^:]*$|\s*defimpl {own}"
    )
    found = []
    for document, n in lines_holding(snapshot, name):
        line = document.lines[n - 1]
        if line.lstrip().startswith("impl") and "{" not in line:
            line = " ".join([line, *map(str.strip, document.lines[n : n + 1])])
        unit = next(
            (
                each
                for each in reversed(document.units)
                if each.kind == "class" and each.line <= n <= each.end
            ),
            None,
        )
        if document.marks[n - 1] != CODE:
            continue
        if subject := implemented.match(line):
            found.append((document.path, _block(document, n, next(filter(None, subject.groups()))), n))
        elif unit and (mixed_in.match(line) or _extends(document, unit, n, own)):
            found.append((document.path, unit, n))
    return found


def _block(document: Document, line: int, subject: str) -> Unit:
    """Return a unit for a block such as Rust's `impl`, which extends a type that is defined elsewhere."""
    end = line
    for unit in document.units:
        if unit.start > line and unit.name and not f".{unit.name}".count(f".{subject}."):
            break
        end = max(end, unit.end) if unit.start > line and unit.name else end
    return Unit(subject, "class", line, end, line, min(line + 1, end))


def _extends(document: Document, unit: Unit, line: int, own: str) -> bool:
    if not unit.line <= line < unit.line + HEADER_LINES:
        return False
    rows = [document.lines[n - 1] for n in range(unit.line, line + 1) if document.marks[n - 1] == CODE]
    header = " ".join(rows).partition(unit.short_name)[2].partition("{")[0]
    if document.path.endswith((".py", ".pyi")):
        bases = re.match(r"\s*\(([^()]*)", re.sub(r"(?<=\w)\([^()]*\)", "", _GENERICS.sub("", header)))
        return bool(bases and re.search(rf"(?:^|,)\s*{own}", bases[1]))
    if document.path.endswith(".rb"):
        return line == unit.line and bool(re.match(rf"\s*< *(?:::)?{own}", header))
    for _ in range(3):
        header = re.sub(r"\([^()]*\)", "", _GENERICS.sub("", header))
    header = re.split(r"\bwhere\b|\(|=", header)[0]
    return bool(re.search(rf"(?::|\b(?:extends|implements|with)\b)(?:.*[\s,])?{own}", header))


def _methods(snapshot: Snapshot, document: Document, interface: Unit, depth: int = 0) -> list[str]:
    """Return the names of a Go interface's methods, with those of the project's interfaces that it embeds."""
    own = [unit.short_name for unit in document.units if unit.name.startswith(f"{interface.name}.")]
    embedded = re.findall(
        r"(?m)^\s+(?:\w+\.)?([A-Za-z]\w*)\s*$", "\n".join(document.lines[interface.line : interface.end])
    )
    inner = [
        each for name in embedded if depth < MAX_GENERATIONS for each in _types_named(snapshot, name)[:1]
    ]
    return own + [method for each in inner for method in _methods(snapshot, *each, depth + 1)]


def _by_methods(snapshot: Snapshot, name: str) -> list[_Subtype]:
    """Return the Go types that implement an interface. A type does so by having all of its methods."""
    found = []
    for document, interface in _types_named(snapshot, name):
        if not (document.path.endswith(".go") and "interface" in document.lines[interface.line - 1]):
            continue
        methods = _methods(snapshot, document, interface)
        owners = [
            {(each.path.rpartition("/")[0], each.units[n].name.rpartition(".")[0]) for each, n in located}
            for located in (map(snapshot.locate, definitions(snapshot, (method,))) for method in methods)
        ]
        for folder, owner in sorted(set.intersection(*owners) if owners else ()):
            found += [
                (each.path, unit, unit.line)
                for each, unit in _types_named(snapshot, owner)
                if each.path.rpartition("/")[0] == folder and "interface" not in each.lines[unit.line - 1]
            ]
    return found
