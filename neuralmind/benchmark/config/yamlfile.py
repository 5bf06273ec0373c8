"""Reading YAML or JSON as people save it, with line numbers and within stated limits."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from neuralmind.errors import InputError
from neuralmind.util.encoding import examine
from neuralmind.util.fs import read_file
from neuralmind.util.progress import warn

MAX_BYTES = 8_000_000
MAX_DEPTH = 20
# Aliases of aliases multiply, so a file of a few lines can stand for billions of values.
MAX_VALUES = 1_000_000

_Loader: type[yaml.SafeLoader] = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Only with two spaces before its sign, and one after, is a comment surely meant as one.
_NO_COMMENT = re.compile(r"\s+#\S|\s#")
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")


@dataclass(frozen=True)
class Source:
    """A file's text and the tree of its values, each of which knows its line."""

    path: Path
    root: yaml.Node | None
    lines: list[str]

    def where(self, node: yaml.Node) -> str:
        return f"{self.path}:{node.start_mark.line + 1}"

    def cut_off(self, node: yaml.Node) -> str:
        """The rest of an unquoted value's line, if YAML took it for a comment and a person wouldn't."""
        if not isinstance(node, yaml.ScalarNode) or node.style or node.end_mark.line >= len(self.lines):
            return ""
        rest = self.lines[node.end_mark.line][node.end_mark.column :]
        return rest.strip() if _NO_COMMENT.match(rest) else ""


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    text, encoding = examine(read_file(path, limit, "Split it into several files."))
    if encoding and not encoding.startswith("utf"):
        warn(f"{path}: not UTF-8, and was read as {encoding}. If that is wrong, save it as UTF-8.")
    return text


def _check_limits(path: Path, text: str) -> None:
    """Measure the file as its aliases would expand it, without expanding them."""
    anchors: dict[str | None, tuple[int, int]] = {}
    unclosed: list[tuple[str | None, int, int]] = [(None, 0, 0)]
    for event in yaml.parse(text, Loader=_Loader):
        where = f"{path}:{event.start_mark.line + 1 if event.start_mark else 1}"
        if isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor, 1, 0))
            anchor, values, depth = None, 0, 0
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values, depth = unclosed.pop()
            depth += 1
        elif isinstance(event, yaml.ScalarEvent):
            anchor, values, depth = event.anchor, 1, 0
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise InputError(f"{where}: *{event.anchor} names no earlier value. Put text in quotes.")
            anchor, (values, depth) = None, anchors[event.anchor]
        else:
            continue
        anchors[anchor] = (values, depth)
        name, total, deepest = unclosed[-1]
        unclosed[-1] = (name, total + values, max(deepest, depth))
        if len(unclosed) - 1 + depth > MAX_DEPTH or total + values > MAX_VALUES:
            raise InputError(
                f"{where}: nests deeper than {MAX_DEPTH} levels or expands to more than {MAX_VALUES:,} "
                "values, aliases included. Write the values out plainly."
            )


def _check_keys(source: Source, node: yaml.Node | None) -> None:
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _check_keys(source, item)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise InputError(f"{source.where(key)}: a key must be plain text.")
            if key.value in seen:
                raise InputError(f'{source.where(key)}: "{key.value}" is given twice. Remove one of them.')
            seen.add(key.value)
            _check_keys(source, value)


def _as_yaml(text: str) -> str | None:
    """JSON with what YAML lacks (tabs, surrogate pairs) spelt its way, or None if it isn't JSON."""
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return None
    strings = re.compile(r'"(?:[^"\\]|\\.)*"')
    return strings.sub(lambda found: _quoted(json.loads(found[0])), text).replace("\t", " ")


def _quoted(text: str) -> str:
    text = text.encode(errors="replace").decode()
    return '"' + "".join(c if " " <= c <= "~" and c not in '"\\' else f"\\U{ord(c):08x}" for c in text) + '"'


def _broken(path: Path, error: yaml.YAMLError, text: str) -> InputError:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        line, problem = error.problem_mark.line + 1, " ".join(filter(None, [error.context, error.problem]))
    else:
        line, problem = text.count("\n", 0, getattr(error, "position", 0)) + 1, str(error).splitlines()[0]
    return InputError(
        f"{path}:{line}: not valid YAML: {problem}. Indent with spaces, and put text that holds "
        "a colon, a backslash or a quote in single quotes."
    )


def read_source(path: Path) -> Source:
    text = read_text(path)
    text = _as_yaml(text) or text
    try:
        _check_limits(path, text)
        source = Source(path, yaml.compose(text, Loader=_Loader), _LINE_BREAK.split(text))
    except yaml.YAMLError as error:
        raise _broken(path, error, text) from None
    _check_keys(source, source.root)
    return source


def read_yaml(path: Path) -> Any:
    """The file's values. A key that is given twice is an error, where PyYAML keeps the last."""
    root = read_source(path).root
    try:
        return None if root is None else yaml.constructor.SafeConstructor().construct_document(root)
    except yaml.YAMLError as error:
        raise _broken(path, error, "") from None
    except ValueError as error:
        raise InputError(f"{path}: not valid YAML: {error}. Put that value in quotes.") from None
