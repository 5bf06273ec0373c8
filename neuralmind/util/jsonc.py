"""Changing a JSON file that a person wrote, so that its layout and its comments stay as they are."""

import json
import re
from typing import Any, NamedTuple, NoReturn

from neuralmind.errors import InputError

_STRING = r'"(?:[^"\\]|\\.)*"'
_COMMENT = re.compile(rf"({_STRING})|//[^\r\n]*|/\*.*?\*/", re.DOTALL)
_LAST_COMMA = re.compile(rf"({_STRING}|[\[{{,]\s*,)|,(?=\s*[\]}}])", re.DOTALL)
MAX_STEPS = 200
_GAP = re.compile(r"[\s,:]*")


class _Item(NamedTuple):
    start: int  # of its key, if it has one
    value: int
    end: int


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: match[1] or re.sub(r"[^\n]", " ", match[0]), text)


def parse(text: str, *, comments: bool) -> Any:
    """With `comments`, those may stand anywhere, and a comma after the last item."""
    text = _blanked(_LAST_COMMA, _blanked(_COMMENT, text)) if comments else text
    if not text.strip():
        return {}
    return json.loads(text, object_pairs_hook=_unique, parse_constant=_refuse, parse_float=_finite)


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    keys = [key for key, _ in pairs]
    if len(set(keys)) < len(keys):
        raise InputError(f'the key "{max(keys, key=keys.count)}" is there twice')
    return dict(pairs)


def _refuse(constant: str) -> NoReturn:
    raise InputError(f"{constant} is not JSON")


def _finite(number: str) -> float:
    return float(number) if abs(float(number)) != float("inf") else _refuse(number)


def changed(text: str, wanted: dict[str, Any]) -> str:
    """The text with just those items added, removed or replaced that make it `wanted`. Lines end in LF."""
    if not _blanked(_COMMENT, text).strip():
        text = f"{text.rstrip()}\n{{}}\n".lstrip()
    wanted = _Text(text).sparing_comments(wanted)
    for _ in range(MAX_STEPS):
        if (found := parse(text, comments=True)) == wanted:
            return text
        current = _Text(text)
        text = current.step(current.top, found, wanted)
    raise InputError("it is laid out in a way that can't be edited safely")


class _Text:
    def __init__(self, text: str) -> None:
        self.text, self.bare = text, _blanked(_COMMENT, text)
        self.strict = _blanked(_LAST_COMMA, self.bare)
        self.top = self.strict.index("{")
        indent = re.search(r'\n([ \t]+)"', text)
        self.indent = indent[1] if indent else "  "

    def _end(self, start: int) -> int:
        return json.JSONDecoder().raw_decode(self.strict, start)[1]

    def _next(self, at: int) -> int:
        gap = _GAP.match(self.strict, at)
        return gap.end() if gap else at

    def _items(self, opening: int) -> list[_Item]:
        items, at = [], self._next(opening + 1)
        while self.strict[at] not in "]}":
            value = self._next(self._end(at)) if self.strict[opening] == "{" else at
            items.append(_Item(at, value, self._end(value)))
            at = self._next(items[-1].end)
        return items

    def _margin(self, at: int) -> str:
        line = self.text[self.text.rfind("\n", 0, at) + 1 : at]
        return line[: len(line) - len(line.lstrip())]

    def _written(self, value: Any, margin: str | None) -> str:
        """Format a value as JSON, indented from `margin`, or on one line if there is none."""
        text = json.dumps(value, indent=None if margin is None else self.indent, ensure_ascii=False)
        return text.replace("\n", f"\n{margin}")

    def _comments(self, item: _Item) -> list[str]:
        return [match[0] for match in _COMMENT.finditer(self.text, item.start, item.end) if not match[1]]

    def sparing_comments(self, wanted: dict[str, Any]) -> dict[str, Any]:
        """Keep a section that would be removed, but empty, if it holds a comment."""
        old, items = json.loads(self.strict), self._items(self.top)
        if not any(self._comments(item) for key, item in zip(old, items, strict=True) if key not in wanted):
            return wanted
        return {key: {} if isinstance(value, dict) else value for key, value in old.items()} | wanted

    def step(self, start: int, old: Any, new: Any) -> str:
        """The text after the first of the changes that turn the value at `start` into `new`."""
        if type(old) is not type(new) or not isinstance(old, dict | list):
            return self.text[:start] + self._written(new, self._margin(start)) + self.text[self._end(start) :]
        items, keyed = self._items(start), isinstance(old, dict)
        were, are = (each if isinstance(each, dict) else dict(enumerate(each)) for each in (old, new))
        for at, (key, value) in enumerate(were.items()):
            if key not in are or (value != are[key] and not keyed and len(new) < len(old)):
                return self._without(start, items, at)
            if value != are[key]:
                return self.step(items[at].value, value, are[key])
        key = next(key for key in are if key not in were)
        return self._with(start, items, f"{self._written(key, None)}: " * keyed, are[key])

    def _with(self, opening: int, items: list[_Item], key: str, value: Any) -> str:
        text, closing = self.text, self._end(opening) - 1
        end = len(text[:closing].rstrip())  # after any comment on the last item
        if not items:
            outer = self._margin(opening)
            item = key + self._written(value, outer + self.indent)
            return f"{text[:end]}\n{outer}{self.indent}{item}\n{outer}{text[closing:]}"
        last, one_line = items[-1], "\n" not in text[opening:closing]
        margin = self._margin(last.start)
        item = (
            f" {key}{self._written(value, None)}"
            if one_line
            else f"\n{margin}{key}{self._written(value, margin)}"
        )
        if "," in self.bare[last.end : closing]:
            return f"{text[:end]}{item},{text[end:]}"
        return f"{text[: last.end]},{text[last.end : end]}{item}{text[end:]}"

    def _without(self, opening: int, items: list[_Item], at: int) -> str:
        text, item, closing = self.text, items[at], self._end(opening) - 1
        start = len(text[: item.start].rstrip())
        if start > len(self.bare[: item.start].rstrip()) and not re.match(r",?[ \t]*\n", text[item.end :]):
            start = item.start  # the line break that ends a comment
        comma = self.bare.find(",", item.end, items[at + 1].start if items[at + 1 :] else closing)
        if comma < 0 and at:
            comma = self.bare.index(",", items[at - 1].end)
        gone = {*range(start, item.end), comma}
        margin, comments = f"\n{self._margin(item.start)}", self._comments(item)
        spared = margin.join(["", *comments, ""]) if comments else ""
        inside = "".join(
            spared if n == start else "" if n in gone else text[n] for n in range(opening + 1, closing)
        )
        return text[: opening + 1] + (inside if inside.strip() else "") + text[closing:]
