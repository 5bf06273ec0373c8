"""Where a name is defined, called, used, imported, implemented and mentioned."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from neuralmind.errors import InputError
from neuralmind.graph import imports
from neuralmind.graph.inheritance import subtypes_of
from neuralmind.graph.lexer import COMMENT, code_lines
from neuralmind.graph.resolve import Resolver, owner_of
from neuralmind.index.files.classify import BY_USE, GROUPS, ROLES
from neuralmind.index.lookup import definitions, file_named, lines_holding, name_parts
from neuralmind.index.parse.document import Document, Unit
from neuralmind.index.parse.languages import suffix_of
from neuralmind.index.snapshot import Snapshot
from neuralmind.index.tokenizer import words
from neuralmind.navigate.outline import LINE_CHARS, Symbol, symbol_of
from neuralmind.search.filters import Page, Scope, not_indexed
from neuralmind.search.types import Gaps

MAX_ALIASES = 40
_CALL = re.compile(r"\s*(?:(?:::)?<[\w, <>.\[\]]*>|!|\?\.)?\(")
# A character after a name that makes it another name: `redeem?` in Ruby, `ship-it` in a shell.
_GOES_ON = {
    **dict.fromkeys((".rb", ".erb", ".ex", ".exs"), r"[!?](?![=.:])"),
    **dict.fromkeys((".sh", ".bash", ""), r"-\w"),
    ".hs": "'",
}
_BARE_CALLS = (".rb", ".rake", ".erb", ".sh", ".bash", ".hs")  # these call without brackets


@dataclass(frozen=True)
class Use:
    path: str
    line: int
    symbol: str  # the definition around it
    call: bool
    text: str
    kind: str = "use"  # or call, import, string, comment or doc
    sure: bool = True  # False if it may as well mean a namesake
    alias: str = ""  # the other name that it goes by there


@dataclass(frozen=True)
class References:
    name: str
    definitions: list[Symbol]
    references: list[Use]  # in code: sure calls first
    implementers: list[Symbol] = field(default_factory=list)
    mentions: list[Use] = field(default_factory=list)  # in strings and settings
    total: int = 0  # of implementers, references and mentions, on every page
    left_out: dict[str, int] = field(default_factory=dict)  # how many lines, by the reason
    gaps: Gaps | None = None


def references(snapshot: Snapshot, name: str, scope: Scope = Scope(), page: Page = Page()) -> References:  # noqa: B008
    path, _, symbol = name.strip().partition("::")
    is_path = symbol and (re.search(r"/|\.\w+$", path) or path in snapshot.numbers)
    file = file_named(snapshot, posixpath.normpath(path)) if is_path else ""
    if file is None:
        raise not_indexed(snapshot, path)
    path, parts = file, name_parts(symbol if file else name)
    if not parts or not words(parts[-1]):
        raise InputError(f"{name!r} is not a name. Give one such as `send` or `Session.send`.")
    namesakes = _defined(snapshot, parts[-1:])
    meant = [each for each in _defined(snapshot, parts) if path in ("", each[0].path)]
    uses = [*_uses(snapshot, parts, Resolver(snapshot, meant, namesakes), namesakes)]
    if namesakes and not meant:
        uses = [replace(use, sure=use.sure and ".".join(parts[-2:]) in use.text) for use in uses]
    subtypes = _implementers(snapshot, parts, meant)
    for alias in dict.fromkeys(use.alias for use in uses if use.alias):
        known = {(use.path, use.line) for use in uses if use.alias == alias}
        subtypes += [
            symbol_of(snapshot.document(at), unit)
            for at, unit, n in subtypes_of(snapshot, alias)
            if (at, n) in known
        ]

    wanted = scope.files(snapshot)
    declaring = {(subtype.path, subtype.text) for subtype in subtypes}
    every: list[Symbol | Use] = [
        *subtypes,
        *sorted(
            (use for use in uses if use.kind not in ("comment", "doc")),
            key=lambda use: _order(
                snapshot, replace(use, kind="import") if (use.path, use.text) in declaring else use
            ),
        ),
    ]
    kept = [each for each in every if wanted[snapshot.numbers[each.path]]]
    shown = page.of(kept)
    left_out = {
        "on other pages": len(kept) - len(shown),
        "outside the filters": len(every) - len(kept),
        "in comments and docs": sum(use.kind in ("comment", "doc") for use in uses),
    }
    return References(
        name,
        [symbol_of(document, unit) for document, unit in meant if wanted[snapshot.numbers[document.path]]],
        [each for each in shown if isinstance(each, Use) and each.kind != "string"],
        [each for each in shown if isinstance(each, Symbol)],
        [each for each in shown if isinstance(each, Use) and each.kind == "string"],
        len(kept),
        {reason: lines for reason, lines in left_out.items() if lines},
    )


def _order(snapshot: Snapshot, use: Use) -> tuple[bool, bool, int, int, str, int]:
    role = BY_USE.index(ROLES[snapshot.roles[snapshot.numbers[use.path]]])
    kind = ("call", "use", "import", "string").index(use.kind)
    return use.kind == "string", not use.sure, kind, role, use.path, use.line


def _defined(snapshot: Snapshot, parts: tuple[str, ...]) -> list[tuple[Document, Unit]]:
    found = (
        (document, document.units[n]) for document, n in map(snapshot.locate, definitions(snapshot, parts))
    )
    spelled = [(document, unit) for document, unit in found if unit.short_name == parts[-1]]
    return sorted(
        spelled, key=lambda each: BY_USE.index(ROLES[snapshot.roles[snapshot.numbers[each[0].path]]])
    )


def _implementers(
    snapshot: Snapshot, parts: tuple[str, ...], meant: list[tuple[Document, Unit]]
) -> list[Symbol]:
    """Return a class's subclasses. For `Class.method`, return their overrides of that method."""
    if not meant or any(unit.kind == "class" for _, unit in meant):
        return [
            symbol_of(snapshot.document(path), unit) for path, unit, _ in subtypes_of(snapshot, parts[-1])
        ]
    subtypes = {unit.short_name for owner in parts[-2:-1] for _, unit, _ in subtypes_of(snapshot, owner)}
    return [symbol_of(*each) for each in _defined(snapshot, parts[-1:]) if owner_of(each[1]) in subtypes]


def _uses(
    snapshot: Snapshot, parts: tuple[str, ...], resolver: Resolver, namesakes: list[tuple[Document, Unit]]
) -> Iterator[Use]:
    """Yield the uses of a name, and then the uses of each alias that a certain use imports it under."""
    name = parts[-1]
    # A function's further clauses, and its type, repeat its name without using it.
    clause = re.compile(
        rf"\s*(?:(?:def\w*|@spec|@callback) {re.escape(name)}\b|(?<![^\n]){re.escape(name)} .*=)"
    )
    defining = {
        (document.path, n)
        for document, unit in namesakes
        for n in range(unit.start, unit.end + 1)
        if n == unit.line or clause.match(document.lines[n - 1])
    }
    pending: list[tuple[str, str]] = [(name, "")]  # each name, with the file that gave it
    seen = set()
    for alias, origin in pending:
        for document, n, called in _places(snapshot, alias, origin):
            statement = imports.statements(snapshot, document.path).get(n, "")
            use = _use(
                snapshot, document, n, called, statement, skip=(document.path, n) in defining and not origin
            )
            sure = bool(origin) or (
                use is None or use[0].kind == "string" or resolver.is_sure(document, n, use[1])
            )
            if origin and use and not statement:
                # `Math.round` is not the `round` that this file imported.
                through = re.search(r"([\w$]*)\.$", document.lines[n - 1][: use[1]])
                sure = not through or (
                    document.path != origin and imports.imports_name(snapshot, document.path, through[1])
                )
            if statement and resolver.is_a_member and not origin:
                sure = resolver.is_owned_in(statement)  # else it is a module of that name
            if use and (document.path, n) not in seen:
                seen.add((document.path, n))
                yield replace(use[0], sure=sure, alias=called if origin else "")
            renamed = imports.import_aliases(called, document.lines[n - 1], statement) if sure else ()
            new = {(other, document.path) for other in renamed if other != name}.difference(pending)
            pending += sorted(new)[: MAX_ALIASES - len(pending)]


def _places(snapshot: Snapshot, name: str, origin: str) -> Iterator[tuple[Document, int, str]]:
    """Yield each line that holds a name. An alias counts only in its own file, and in files that import it."""
    if not origin:
        yield from ((document, n, name) for document, n in lines_holding(snapshot, name.removesuffix("=")))
        return
    module = imports.module_of(origin)
    if name == "default":
        for path in dict.fromkeys(document.path for document, _ in lines_holding(snapshot, module)):
            names = {
                imports.default_name(each, module) for each in imports.statements(snapshot, path).values()
            }
            for called in sorted(filter(None, names)):
                yield from ((document, n, called) for document, n in lines_holding(snapshot, called, path))
        return
    is_private = origin.endswith((".js", ".jsx", ".ts", ".tsx", ".mjs", ".rs")) and not any(
        re.match(
            r"\s*(?:export|pub|module\.|exports\.)",
            imports.statements(snapshot, origin).get(n) or document.lines[n - 1],
        )
        for document, n in lines_holding(snapshot, name, origin)
    )
    for document, n in lines_holding(snapshot, name, origin if is_private else ""):
        taken = imports.statements(snapshot, document.path).values()
        from_there = (
            each for each in taken if module in each or re.search(r"""["']\.\.?/?["']|from \.+ """, each)
        )
        if document.path == origin or any(
            name in each or f".{name}" in document.lines[n - 1] for each in from_there
        ):
            yield document, n, name


def _use(
    snapshot: Snapshot, document: Document, n: int, name: str, statement: str, *, skip: bool
) -> tuple[Use, int] | None:
    """Return the best use of a name on a line, and its column. `skip` passes over the first, which defines it."""
    line, role = document.lines[n - 1], ROLES[snapshot.roles[snapshot.numbers[document.path]]]
    spelling = re.escape(name[:-1]) + r"\s*=(?!=)" if name.endswith("=") else re.escape(name)
    goes_on = _GOES_ON.get(suffix_of(document.path), r"\$")
    pattern = re.compile(rf"(?<!\w){spelling}(?!(?<=\w)[\w$]|{goes_on})")
    if not (anywhere := [*pattern.finditer(line)][skip:]):
        return None
    in_code = [*pattern.finditer(code := code_lines(snapshot, document.path)[n - 1])][skip:]
    calls = [found for found in in_code if _is_call(document, found)]
    if role in GROUPS["docs"]:
        kind = "doc"
    elif not in_code and all(code[found.start()] == COMMENT for found in anywhere):
        kind = "comment"
    elif role in GROUPS["config"] or not in_code:
        kind = "string"
    else:
        kind = "import" if statement else "call" if calls else "use"
    column, unit = (calls or in_code or anywhere)[0].start(), document.unit_at(n)
    start = max(0, column - LINE_CHARS // 2) if len(line.strip()) > LINE_CHARS else 0
    text = line[start:].strip()[:LINE_CHARS]
    return Use(document.path, n, unit.name if unit else "", kind == "call", text, kind), column


def _is_call(document: Document, found: re.Match[str]) -> bool:
    if _CALL.match(found.string, found.end()):
        return True
    before, after = found.string[: found.start()], found.string[found.end() :]
    if found[0][0].isupper():
        return (
            before.endswith("<")
            and document.path.endswith(("x", ".vue", ".svelte"))
            or after.startswith(".new")
        )
    return (
        document.path.endswith(_BARE_CALLS)
        and not before.endswith((":", "@", "$"))
        and not re.match(r":| =", after)
    )
