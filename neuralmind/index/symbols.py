"""Definitions and comments, from a file's syntax tree."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module

import tree_sitter
from tree_sitter import Node

from neuralmind.index.document import BLANK, CODE, REMARK, Unit
from neuralmind.index.languages import Language

# Definitions sit near the root. Below this there are only long expressions.
MAX_DEPTH = 24
MAX_NAME_CHARS = 200
NESTING_LINES = 60
DOC_CHARS = 400

_MAY_BE_REMARK = re.compile(r"""(\s*)(?:#|//|/\*|=begin|[rRuU]?["'])""")
_REMARK_SIGNS = re.compile(
    r"""^\s*(?:[rRuU]?(?:\"\"\"|''')|/\*+|\*+/?|//[/!]?|#+:?)|(?:\"\"\"|'''|\*/)\s*$"""
)
_NAME = re.compile(r"[\w$~#][\w$.~#!?=]*|operator.{1,3}")
_LAMBDAS = {
    "arrow_function",
    "function_expression",
    "generator_function",
    "lambda",
    "func_literal",
    "do_block",
}
_ANNOTATIONS = {"attribute_item", "decorator"}
_NAME_FIELDS = ("name", "declarator", "left", "property", "key")
_DECLARATORS = {"variable_declaration", "variable_declarator", "name", "identifier", "field_identifier"}


def read_symbols(language: Language, lines: list[str]) -> tuple[list[Unit], str, bool]:
    """A file's definitions, a mark for each line, and whether all of it parsed."""
    tree = tree_sitter.Parser(_grammar(language.grammar)).parse("\n".join([*lines, ""]).encode())
    marks = _marks(tree.root_node, lines)
    units = [
        _unit(node, name, kind, language, lines, marks)
        for node, name, kind in _definitions(tree.root_node, language)
    ]
    units.sort(key=lambda unit: (unit.start, -unit.end))
    return units, marks, not tree.root_node.has_error


@cache
def _grammar(loader: str) -> tree_sitter.Language:
    module, function = loader.split(":")
    return tree_sitter.Language(getattr(import_module(module), function)())


@cache
def _kinds(language: Language) -> dict[str, str]:
    table = {"function": language.functions, "class": language.classes, "value": language.values}
    return {
        node: kind for kind, nodes in {**table, "scope": language.scopes}.items() for node in nodes.split()
    }


def _definitions(root: Node, language: Language) -> Iterator[tuple[Node, str, str]]:
    """Walk down to each definition. What a function defines inside itself stays part of it."""
    pending = [(root, "", 0, False)]
    while pending:
        node, scope, depth, local = pending.pop()
        kind, name, inside = _classify(node, language, local)
        if name:
            if kind != "scope":
                yield node, scope + name, kind
            long = node.end_point[0] - node.start_point[0] > NESTING_LINES
            if node.type == "type_definition" or (
                kind in ("function", "value") and not (language.nests and long)
            ):
                continue
            scope = f"{scope}{name}."
        if depth < MAX_DEPTH:
            local = kind in ("function", "value") if name else local or _is_script(node)
            pending += [
                (child, scope, depth + 1, local) for child in inside.named_children if child.child_count
            ]


def _classify(node: Node, language: Language, local: bool) -> tuple[str, str, Node]:
    """A node's kind, its name (empty if it defines nothing), and the node that holds its members."""
    kind = _kinds(language).get(node.type, "")
    if node.type in _LAMBDAS and node.parent and node.parent.type == "export_statement":
        return "function", _text(node.child_by_field_name("name")) or "default", node
    if not kind or (node.type.endswith("_specifier") and not node.child_by_field_name("body")):
        return "", "", node  # `struct point p;` uses a name and defines none
    if node.type == "function_expression":
        return kind, _text(node.child_by_field_name("name")), node
    if kind != "value":
        return kind, _name(node, kind), node
    value = node.child_by_field_name("value") or node.child_by_field_name("right") or node
    if value.type in _LAMBDAS:
        return "function", _name(node, kind), value
    if value.type != "class" and (local or node.type == "pair"):
        return "", "", node
    is_class = value.type == "class" or (value.type == "object" and _holds_functions(value))
    return "class" if is_class else kind, _name(node, kind), node


def _is_script(node: Node) -> bool:
    """Whether the variables under a node are a routine's own, and so define nothing."""
    if node.type == "if_statement":
        return _text(node.child_by_field_name("condition")).startswith("__name__")
    return node.type in _LAMBDAS or node.type in ("for_statement", "while_statement")


def _holds_functions(literal: Node) -> bool:
    values = (child.child_by_field_name("value") or child for child in literal.named_children)
    return any(value.type in _LAMBDAS or value.type == "method_definition" for value in values)


def _name(node: Node, kind: str) -> str:
    owner = ""
    if receiver := node.child_by_field_name("receiver"):  # Go's `func (s *Server[T]) Run()`
        words = re.findall(r"\w+", _text(receiver).partition("[")[0])
        owner = f"{words[-1]}." if words else ""
    named = (node.child_by_field_name("type") if node.type == "impl_item" else None) or node
    # C and its relatives wrap a name in declarators: pointer to function returning…
    for _ in range(MAX_DEPTH):
        if named is not node and not named.type.endswith(("declarator", "declaration")):
            break
        inner = next(filter(None, map(named.child_by_field_name, _NAME_FIELDS)), None)
        children = named.named_children
        inner = inner or next((c for c in children if c.type in _DECLARATORS or "declarator" in c.type), None)
        if inner is None:
            return ""
        named = inner
    if named.type == "variable_name":  # PHP's, which starts with a sign
        named = named.named_children[0] if named.named_child_count else named
    if named.end_byte - named.start_byte > MAX_NAME_CHARS:
        return ""
    name = (
        re.sub(r"<.*>|^&(?:'\w+ )?(?:mut )?|^\*|[\"']", "", _text(named))
        .replace("::", ".")
        .replace(".prototype.", ".")
    )
    name = re.sub(r"^(?:module\.)?exports\.", "", name).strip()
    return owner + name if _NAME.fullmatch(name) or kind == "function" and name.isprintable() else ""


def _text(node: Node | None) -> str:
    return (node and node.text or b"").decode(errors="replace")


def _last_line(node: Node) -> int:
    row, column = node.end_point
    return row + 1 if column or row == node.start_point[0] else row


def _marks(root: Node, lines: list[str]) -> str:
    marks = [CODE if line.strip() else BLANK for line in lines]
    for row, line in enumerate(lines):
        opening = marks[row] == CODE and _MAY_BE_REMARK.match(line)
        if not opening:
            continue
        column = len(opening[1].encode())
        node = root.named_descendant_for_point_range((row, column), (row, column + 1))
        if node and node.type == "string_start":
            node = node.parent
            # A docstring is a string that is a statement all by itself.
            statement = node and node.parent
            if not (statement and statement.type == "expression_statement" and statement.child_count == 1):
                continue
        elif not (node and node.type.endswith("comment")):
            continue
        assert node
        last = min(_last_line(node), len(lines))
        code_follows = node.end_point[0] == last - 1 and lines[last - 1].encode()[node.end_point[1] :].strip()
        for covered in range(row, last - 1 if code_follows else last):
            marks[covered] = REMARK if marks[covered] == CODE else marks[covered]
    return "".join(marks)


def _unit(node: Node, name: str, kind: str, language: Language, lines: list[str], marks: str) -> Unit:
    outer, wrappers = node, language.wrappers.split()
    while (parent := outer.parent) and parent.type in wrappers:
        if parent.named_child_count > 8 or sum(c.type == outer.type for c in parent.named_children) > 1:
            break
        outer = parent
    end = min(_last_line(outer), len(lines))
    while (before := outer.prev_named_sibling) and before.type in _ANNOTATIONS:
        outer = before
    start = min(outer.start_point[0] + 1, end)
    line = min((node.child_by_field_name("name") or node).start_point[0] + 1, end)
    body = line if kind == "value" else min(_body_line(node, line), end)

    while start > 1 and marks[start - 2] == REMARK and not lines[start - 2].rstrip().endswith(('"""', "'''")):
        start -= 1
    # Python documents a value in a string below it, and a function in one at the top of its body.
    below = end + 1 if kind == "value" else body
    after = below
    if below <= len(lines) and lines[below - 1].lstrip().lstrip("rRuU").startswith(('"', "'")):
        while after <= (len(lines) if kind == "value" else end) and marks[after - 1] != CODE:
            if kind == "value" and (marks[after - 1] == BLANK or lines[after - 1].lstrip().startswith("#")):
                break
            after += 1
    remarks = [n for n in (*range(below, after), *range(start, line)) if marks[n - 1] == REMARK]
    doc = " ".join(" ".join(_REMARK_SIGNS.sub("", lines[n - 1]) for n in remarks[:12]).split())
    return Unit(name, kind, start, max(end, after - 1), line, body, doc[:DOC_CHARS])


def _body_line(node: Node, line: int) -> int:
    holder = node.child_by_field_name("value") or node.child_by_field_name("right") or node
    body = holder.child_by_field_name("body")
    if body is None:
        return line + 1
    # A brace closes the signature's last line; an indented block starts on its own.
    opens_with_brace = body.child_count and (first := body.child(0)) and first.type == "{"
    return max(line, body.start_point[0] + 1 + bool(opens_with_brace))
