"""A file's import statements, and the other names that they give to things. Read from text, in any language."""

import re
from collections.abc import Iterator

from neuralmind.index.snapshot import Snapshot, per_snapshot
from neuralmind.index.tokenizer import words

_STATEMENT = re.compile(
    r"""^[ \t]*(?:(?:import|export)\s+(?:type\s+)?(?:[\w$]+,\s*)?\{[^{}]{0,4000}\}.*"""
    r"""|export\s+\*.*"""
    r"""|from\s+\S+\s+import\s*(?:\([^()]{0,4000}\)|(?:.*\\\n)*.*)"""
    r"""|(?:pub(?:\(\w+\))?\s+)?use\s+[\w:\\]+[^;\n{]*(?:\{[^;]{0,4000})?;"""
    r"""|(?:const|let|var|local)\s+(?:\{[^{}]{0,4000}\}|[\w$]+)\s*=\s*(?:require|@import|await import)\b.*"""
    r"""|(?:import|alias|require|require_relative|\#include|(?:global )?using(?! *\(| var))\s.*)""",
    re.MULTILINE,
)
_NAME = r"[A-Za-z_$][\w$]*"


@per_snapshot
def statements(snapshot: Snapshot, path: str) -> dict[int, str]:
    """For each line of an import or a re-export, the whole statement."""
    text = "\n".join(snapshot.document(path).lines)
    found: dict[int, str] = {}
    line, at = 1, 0
    for statement in _STATEMENT.finditer(text):
        line, at = line + text.count("\n", at, statement.start()), statement.start()
        found |= dict.fromkeys(range(line, line + statement[0].count("\n") + 1), statement[0])
    return found


def imports_name(snapshot: Snapshot, path: str, name: str) -> bool:
    """Whether a file imports something by this name."""
    return bool(name) and any(name in words(statement) for statement in statements(snapshot, path).values())


def import_aliases(name: str, line: str, statement: str) -> Iterator[str]:
    """The other names that this line gives to `name`. `statement` is the import that it is part of, if any."""
    own = rf"(?<![\w$]){re.escape(name)}(?![\w$])"
    if statement:
        sign = r"\s+as\s+|,\s*as:\s*|\s*=>\s*" + (
            r"|\s*:\s*" if "require" in statement or "await" in statement else ""
        )
        yield from re.findall(rf"{own}(?:{sign})({_NAME})", line)
    elif re.match(r"\s*(?:const|let|var) \{", line):
        yield from re.findall(rf"{own}: ({_NAME})(?=[^=]*\}} =)", line)
    # Only at the margin, or exported: an indented assignment is as often a variable that is set twice.
    assigned = (
        rf"(?:export )?(?:const |using |type |typealias |pub const |(?:module\.)?exports\.)?({_NAME}) = "
    )
    if found := re.fullmatch(rf"{assigned}(?:[\w$]+\.|require\([^()]*\)\.)*{own};?\s*", line):
        yield found[1]
    if re.match(rf"export default {own};?\s*$|export default (?:async )?(?:function\*?|class) {own}", line):
        yield "default"
    if re.match(rf"module\.exports = (?:(?:async )?function |class )?{own}", line):
        yield "default"


def default_name(statement: str, module: str) -> str | None:
    """What an import calls the default export of `module`, which is a file's name without its suffix."""
    named = re.match(
        rf"\s*(?:import (?!type\b)({_NAME})|(?:const|let|var) ({_NAME}) =|.*\bdefault as ({_NAME}))",
        statement,
        re.S,
    )
    from_module = re.search(rf"""/{re.escape(module)}(?:/index)?(?:\.\w+)?["']\)?;?\s*$""", statement)
    return next(filter(None, named.groups())) if named and from_module else None


def module_of(path: str) -> str:
    """The last word by which an import names this file."""
    folder, _, name = path.rpartition("/")
    stem = name.partition(".")[0]
    return folder.rpartition("/")[2] if stem in ("index", "__init__", "mod", "init") else stem
