"""Find what a syntax node defines, for languages where the node's type says so. `languages.py` has the tables."""

import re

from tree_sitter import Node

from neuralmind.index.parse.treesitter import MAX_NAME_CHARS, Definition, child, field, text_of

MAX_DECLARATORS = 24
LAMBDAS = frozenset(
    """arrow_function function_expression generator_function lambda func_literal do_block closure_expression
    lambda_expression lambda_literal anonymous_function function_definition""".split()  # noqa: SIM905
)
_NAME = re.compile(r"[\w$~#][\w$.~#!?=']*|operator.{1,3}")
_NAME_FIELDS = ("name", "declarator", "left", "property", "key", "pattern")
_DECLARATORS = frozenset(
    """variable_declaration variable_declarator name identifier field_identifier variable_list type_identifier
    qualified_identifier operator_name""".split()  # noqa: SIM905
)
_ONLY_FUNCTIONS = (
    "augmented_assignment_expression",
    "pair",
    "field",
    "short_var_declaration",
    "let_declaration",
)
_WRAPS_A_FUNCTION = re.compile(
    r"(?:\w+\.)?(?:useCallback|memo|forwardRef|observer|debounce|throttle|memoi[sz]e|once|action|\w*wrap\w*"
    r"|with[A-Z]\w*|\w*[Hh]andler|\w*[Aa]sync)"
)
_TEST_CASE = re.compile(
    r"""(?:RSpec\.|Deno\.)?[xf]?(?:describe|context|suite|group|feature|it|test|testWidgets|specify|scenario|property"""
    r"""|shared_examples(?:_for)?|TEST_CASE|SCENARIO|SECTION)(?:\.\w+)*"""
    r"""(?:(?<=each)(?:\((?s:.*?)\)|`[^`]*`))?(?:\s*\(\s*| )"""
    r"""(?:(["'`])(?P<title>(?:\\.|(?!\1).){1,300})\1|(?P<subject>[A-Z][\w:.]*)(?=,| do\b))"""
)
_HANDLER = re.compile(
    r"""[\w$.]{1,60}\.(on|once|get|post|put|patch|delete|all|handle|addEventListener)\(\s*(["'`])([^"'`\n]{1,80})\2,"""
)
_TEST_BODY = re.compile(rb"=>|\bfunction\b|\bdo\b|\{")


def titled_call(node: Node, source: bytes) -> Definition | None:
    """A call that has a title and a body: a test case, or the handler of a route or an event."""
    head = source[node.start_byte : min(node.end_byte, node.start_byte + 1000)].decode(errors="replace")
    if not (found := _TEST_CASE.match(head)):
        handler = _HANDLER.match(head)
        function = handler and child(node.child_by_field_name("arguments"), *LAMBDAS)
        return (
            Definition("function", f"{handler[1]} {handler[3]}", function) if handler and function else None
        )
    title = " ".join((found["title"] or found["subject"]).split())
    # Catch2's macro is read as a call, with its body beside it.
    if head.isupper() or head.startswith(("TEST_CASE", "SCENARIO", "SECTION")):
        body = node.parent and node.parent.next_named_sibling
        return Definition("test", title, last=body) if body and body.type == "compound_statement" else None
    callee = node.child_by_field_name("function")
    if callee and callee.type == "member_expression" and callee.end_byte - node.start_byte > found.end():
        return None  # something is called on what the test gives back
    return (
        Definition("test", title)
        if _TEST_BODY.search(source, node.start_byte + found.end(), node.end_byte)
        else None
    )


def by_table(node: Node, kind: str, local: bool) -> Definition | None:
    if node.type.endswith("_specifier") and not node.child_by_field_name("body"):
        return None  # `struct point p;` uses a name and defines none
    if node.type == "function_expression":
        return Definition(kind, field(node, "name"))
    if kind != "value":
        return Definition(kind, name_of(node, kind))
    value = value_of(node)
    if value.type in LAMBDAS:
        return Definition("function", name_of(node, "function"), value)
    if value.type == "call_expression" and field(value, "function") == "require":
        return None  # an import
    if value.type != "class" and (local or node.type in _ONLY_FUNCTIONS):
        return None
    is_class = value.type == "class" or (
        value.type in ("object", "table_constructor") and _holds_functions(value)
    )
    return Definition("class" if is_class else kind, name_of(node, kind))


def value_of(node: Node) -> Node:
    """Return the value that a node assigns, without lists, casts and wrappers;
    or the node itself if it assigns none.
    """
    value = (
        node.child_by_field_name("value")
        or node.child_by_field_name("right")
        or child(node, "expression_list", "lambda_literal", "function_expression")
        or node
    )
    while value.named_child_count:
        if value.type == "assignment_expression" and value is not node:  # `a = b = () => {}`
            value = value.named_children[-1]
        elif value.type in (
            "expression_list",
            "parenthesized_expression",
            "as_expression",
            "satisfies_expression",
        ):
            value = value.named_children[0]
        elif (
            value.type in ("call_expression", "function_call")
            and _WRAPS_A_FUNCTION.fullmatch(text_of(value.named_children[0])[:MAX_NAME_CHARS])
            and (wrapped := child(value.child_by_field_name("arguments"), *LAMBDAS))
        ):
            return wrapped
        elif value.type == "member_expression" and (inner := value.child_by_field_name("object")):
            return (
                inner if inner.type == "call_expression" and field(inner, "function") == "require" else value
            )
        else:
            break
    return value


def _holds_functions(literal: Node) -> bool:
    values = (each.child_by_field_name("value") or each for each in literal.named_children)
    return any(value.type in LAMBDAS or value.type == "method_definition" for value in values)


def name_of(node: Node, kind: str) -> str:
    owner = ""
    if receiver := node.child_by_field_name("receiver"):  # Go's `func (s *Server[T]) Run()`
        words = re.findall(r"\w+", text_of(receiver).partition("[")[0])
        owner = f"{words[-1]}." if words else ""
    named = (node.child_by_field_name("type") if node.type == "impl_item" else None) or node
    # C and its relatives wrap a name in declarators: pointer to function returning…
    for _ in range(MAX_DECLARATORS):
        if named is not node and not named.type.endswith(("declarator", "declaration", "variable_list")):
            break
        inner = next(filter(None, map(named.child_by_field_name, _NAME_FIELDS)), None)
        children = named.named_children
        inner = inner or next((c for c in children if c.type in _DECLARATORS or "declarator" in c.type), None)
        if inner is None:
            return ""
        named = inner
    if named.type == "variable_name":  # PHP's, which starts with a sign
        named = named.named_children[0] if named.named_child_count else named
    if named.type == "operator_cast":  # C++'s `operator bool() const`
        return " ".join(text_of(named).partition("(")[0].split())
    if named.end_byte - named.start_byte > MAX_NAME_CHARS:
        return ""
    name = text_of(named)
    if not name.isidentifier():
        name = re.sub(
            r"(?<!operator)(?<!operator<)<.*>|^&(?:'\w+ )?(?:mut )?|^[*:]|[\"`]|^'|'$", "", name, flags=re.S
        )
        name = re.sub(r"::?\s*|\.prototype\.|->", ".", name) if "operator->" not in name else name
        name = re.sub(r"^(?:module\.)?exports\.|^\$?this\.", "", name)
        name = name.strip()
    return owner + name if _NAME.fullmatch(name) or kind == "function" and name.isprintable() else ""
