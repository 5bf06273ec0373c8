"""A value that starts on a later line than its name, runs over several lines, or is joined from parts."""

import re
from collections.abc import Iterator

from neuralmind.index.redact.assignments import BEFORE_SIGN, WRAPPED, opens_string
from neuralmind.index.redact.heuristics import STRING, Text

Parts = list[tuple[int, int]]  # the spans of one value, in order
MAX_PARTS = 200

_GAP = r"(?:\s|\\\n|(?:\#|//) [^\n]{0,200}\n){0,200}+"  # with comments, and backslashes that join lines
_SIGN = re.compile(rf"{BEFORE_SIGN}[ \t]{{0,40}}(?:[:?|]{{0,2}}=(?![=>])|=>|<-|:(?!:))")
_EMPTY_START = rf'(?:""{_GAP}\+{_GAP})?'  # Go's way to start a value on the next line
_FIRST_STRING = re.compile(
    rf"{_GAP}(?:\({_GAP})?{_EMPTY_START}"
    rf"{WRAPPED}{_GAP}(?!\"{{3}}|'{{3}}){STRING}(?!\s*(?::|=>)\s)"
)
_NEXT_STRING = re.compile(rf"{_GAP}(?:(?:\+\+?|\.\.?|&|<>|\|\|){_GAP})?{STRING}(?!\s*(?::|=>|=)\s)")
_BLOCKS = [
    re.compile(pattern, re.DOTALL)
    for pattern in (
        rf"""{_GAP}\(?{_GAP}[bru]?(\"{{3}}|'{{3}}|`)\\?(?P<block>.{{1,8000}}?)\1""",
        r""" *<<[<~-]?["']?(\w+)["']?[^\n]{0,40}\n(?P<block>.{1,8000}?)\n\s*\1\b""",  # a here-document
    )
]
_ELEMENT = re.compile(r"(?: [^<>\n]{0,100})?>(?P<block>\s*\n[^<>]{1,8000})</")
_YAML_HEADER = r"(?: +[!&][^\s]{0,40})?(?: +(?P<style>[|>])[+\d-]{0,2})?(?: +\#.*)? *\n"
_YAML_VALUE = re.compile(rf"""["']?(?:\n(?P<indent> {{1,80}})value)?:{_YAML_HEADER}""")
_CONTINUED = re.compile(
    r"[ \t]*[=:](?P<block>(?: *[^\s\\]{0,2000}\\\n){1,200} *[^\s\\]{1,2000})$", re.MULTILINE
)
_LINE = re.compile(r"[^\s\\](?:[^\n]*[^\s\\])?")
_NOT_A_SCALAR = re.compile(r"""[-\[{#*!&<]|.*(?::$|: )""")


def split_values(file: Text, start: int, end: int) -> Iterator[Parts]:
    """Yield each way in which the name between `start` and `end` may be assigned a value in several parts."""
    text = file.text
    if sign := _SIGN.match(text, end):
        yield _joined_strings(text, sign.end())
        for pattern in _BLOCKS:
            if (found := pattern.match(text, sign.end())) and "\n" in found[0]:
                yield _lines(text, *found.span("block"))
    if file.code:
        return
    line = text[max(0, start - 200) : start].rpartition("\n")[2]
    if found := _ELEMENT.match(text, end) if line.endswith("<") else _CONTINUED.match(text, end):
        yield _lines(text, *found.span("block"))
    if re.fullmatch(r"""[ -]*(?:name: )?["']?[\w.-]*""", line) and (header := _YAML_VALUE.match(text, end)):
        depth = len(header["indent"] or "") or len(line) - len(line.lstrip(" -"))
        deeper = re.compile(rf"(?:(?: {{{depth + 1}}}.*| *)(?:\n|\Z)){{1,{MAX_PARTS}}}").match(
            text, header.end()
        )
        parts = _lines(text, *deeper.span()) if deeper else []
        if header["style"] or not any(_NOT_A_SCALAR.match(text, *part) for part in parts):
            yield parts


def _joined_strings(text: str, at: int) -> Parts:
    found = _FIRST_STRING.match(text, at)
    if found and not opens_string(text, found):
        return []
    parts: Parts = []
    while found and len(parts) < MAX_PARTS:
        parts.append(found.span("value"))
        found = _NEXT_STRING.match(text, found.end())
    return parts if len(parts) > 1 or (parts and "\n" in text[at : parts[0][0]]) else []


def _lines(text: str, start: int, end: int) -> Parts:
    return [found.span() for found in _LINE.finditer(text, start, end)]
