"""Whether a use of a name means one definition, or another of the same name. No type checker runs."""

import re
from collections.abc import Sequence
from itertools import chain

from neuralmind.graph import imports
from neuralmind.graph.inheritance import subtypes_of
from neuralmind.index.parse.document import Document, Unit
from neuralmind.index.snapshot import Snapshot
from neuralmind.index.tokenizer import pieces, words

_SELF = ("self", "this", "cls", "super", "static", "Self", "parent", "base")
_RECEIVER = re.compile(
    r"(?:([\w$@]+)(\((?:[^()]|\([^()]*\))*\)|\{[^{}]*\})?\)?[?!]?|[^\w\s.])?\s*(?:(?<!\.)\.|->|::|(?<=\w):)$"
)
_TYPE = r"(?:\w+(?:\.|::))*(?:New)?([A-Z]\w*)"
_AROUND_A_TYPE = r"""(?:[&*"']|mut |new |await |(?:Optional|Option|Arc|Rc|Box)[\[<])*"""
_BY_PACKAGE = (".go", ".java", ".kt", ".cs", ".scala", ".swift")  # a folder's files see each other's names
_Defined = tuple[Document, Unit]


def owner_of(unit: Unit) -> str:
    return unit.name.rpartition(".")[0].rpartition(".")[2]


class Resolver:
    def __init__(self, snapshot: Snapshot, meant: Sequence[_Defined], namesakes: Sequence[_Defined]) -> None:
        self._snapshot, self._meant = snapshot, meant
        known = {(document.path, unit) for document, unit in meant}
        self._rivals = [
            (document, unit) for document, unit in namesakes if (document.path, unit) not in known
        ]
        owners = {owner_of(unit) for _, unit in meant if unit.kind != "class"} - {""}
        overriding = {owner_of(unit) for _, unit in self._rivals}
        subtypes = {unit.short_name for owner in owners for _, unit, _ in subtypes_of(snapshot, owner)}
        self._owners = owners | (subtypes - overriding)
        self._free = [each for each in meant if not owner_of(each[1]) or each[1].kind == "class"]
        self.is_a_member = bool(meant) and not self._free

    def is_sure(self, document: Document, line: int, column: int) -> bool:
        """Whether the use that starts at this column certainly refers to the definition that was asked for."""
        before = document.lines[line - 1][max(0, column - 300) : column]
        if not self._meant:
            return True  # the project doesn't define it, so the name is all that was asked about
        if not (through := _RECEIVER.search(before)):
            unit, name = document.unit_at(line), self._meant[0][1].short_name
            if unit and unit.kind == "function" and unit.short_name != name and _takes(document, unit, name):
                return False
            return self._around(document, line) or self._is_seen(document, "")
        receiver = (through[1] or "").lstrip("$@")
        if receiver in _SELF and self._around(document, line):
            return True
        if receiver in self._owners or (receiver and self._is_seen(document, receiver)):
            return True
        if kind := _type_of(document, line, receiver):
            return kind in self._owners
        # If the receiver's type is unknown, the use is certain only for a name that is unlikely to be shared.
        name = self._meant[0][1].short_name
        named = any(owner in text for owner in self._owners for text in document.lines)
        return not self._rivals and receiver not in _SELF and (len(pieces(name)) > 1 or named)

    def is_owned_in(self, text: str) -> bool:
        return not self._owners.isdisjoint(words(text))

    def _around(self, document: Document, line: int) -> bool:
        unit = document.unit_at(line)
        return bool(unit and self._owners.intersection(unit.name.split(".")))

    def _is_seen(self, document: Document, module: str) -> bool:
        """Whether the definition is visible in this file, as a bare name or after the name of `module`."""
        statements = set(imports.statements(self._snapshot, document.path).values())
        name = self._meant[0][1].short_name
        naming = " ".join(each for each in statements if re.search(rf"\b{re.escape(module or name)}\b", each))

        def closeness(defined: _Defined) -> int:
            path = defined[0].path
            folder, own = path.rpartition("/")[0], imports.module_of(path)
            package = folder.rpartition("/")[2]
            if module:
                renamed = re.search(rf"\b{re.escape(own)}\b", naming)
                return 3 if module == own else 2 if module == package else int(bool(renamed))
            if path == document.path:
                return 3
            if re.search(rf"\b{re.escape(own)}\b", naming):
                return 2
            return int(path.endswith(_BY_PACKAGE) and folder == document.path.rpartition("/")[0])

        # A member can be used without its class in a file that imported it by name.
        ours = max(map(closeness, self._free or (self._meant if naming and not module else [])), default=-1)
        theirs = max((closeness(each) for each in self._rivals if not owner_of(each[1])), default=-1)
        return ours > max(theirs, 0 if module else -1)


def _takes(document: Document, unit: Unit, name: str) -> bool:
    """Whether a parameter of the function shadows the name. Type names don't count, as they appear in annotations."""
    signature = " ".join(document.lines[unit.line - 1 : max(unit.line, unit.body - 1)]).partition(")")[0]
    return name[0].islower() and bool(re.search(rf"[(,]\s*{re.escape(name)}\s*(?:[,:=]|$)", signature))


def _type_of(document: Document, line: int, receiver: str) -> str | None:
    """Return a variable's type, from its nearest declaration above, or else from the first one below."""
    if not receiver or receiver in _SELF or receiver[0].isupper():
        return receiver if receiver[:1].isupper() and not receiver.isupper() else None
    name = rf"(?<![\w$])[$@]?{re.escape(receiver)}\b"
    declared = re.compile(
        rf"{name}(?:, \w+)?\??\s*(?::=|=|:)\s*{_AROUND_A_TYPE}(?:[a-z_]\w*(?:\.|::))*(?:New)?([A-Z]\w*)"
        rf"|\b([A-Z]\w*)(?:<[^()]*>)?[?*& ]* [*&]?{name}\s*[=;,){{(]"
        rf"|{name} \*?{_TYPE}\s*(?:[,)]|$)"
        rf"|\b([A-Z]\w*)\(.*\) as {name}"
    )
    for n in chain(range(line, 0, -1), range(line + 1, len(document.lines) + 1)):
        text = document.lines[n - 1]
        if receiver in text and len(text) < 500 and (found := declared.search(text)):
            kind = next(filter(None, found.groups()))
            unit = document.unit_at(n)
            # Another function's variable is another variable, unless it is a field.
            is_field = re.search(rf"(?:self\.|this\.|this->|@){re.escape(receiver)}\b", text)
            is_ours = not unit or unit.kind != "function" or is_field or unit.start <= line <= unit.end
            if is_ours and kind not in ("None", "True", "False") and (len(kind) == 1 or not kind.isupper()):
                return kind
    return None
