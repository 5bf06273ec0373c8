"""Names for the keys and rules of config files and stylesheets. Each format has a reader for each node type."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from neuralmind.index.parse.treesitter import Definition, Reader, child, field, text_of

MAX_KEY_CHARS = 120
XML_LABEL_REACH = 12
_LISTS = ("array", "block_sequence_item", "flow_sequence")
_XML_LABEL = re.compile(r"""\s(?:\w+:)?(?:name|id|key|Name|Include)=["']([^"']+)""")
_XML_LABELS = ("artifactId", "id", "name")


def _key(name: str, kind: str = "key") -> Definition:
    return Definition(kind, " ".join(name.split()).strip("\"'")[:MAX_KEY_CHARS])


def _in_a_list(node: Node) -> bool:
    """Whether a key belongs to a record in a list. There may be thousands alike, so they are not units."""
    outer = node.parent and node.parent.parent
    if outer and outer.type in ("block_node", "flow_node"):
        outer = outer.parent
    return bool(outer and outer.type in _LISTS)


def _pair(node: Node, local: bool) -> Definition | None:
    return None if local or _in_a_list(node) else _key(field(node, "key"))


def _yaml_item(node: Node, local: bool) -> Definition | None:
    """Name a list item, such as a CI step or a container, by its own `name` key."""
    mapping = child(child(node, "block_node"), "block_mapping")
    pairs = {field(pair, "key"): field(pair, "value") for pair in (mapping.named_children if mapping else [])}
    label = next((pairs[key] for key in ("name", "id", "uses") if key in pairs), "").strip("\"'")
    return _key(f"[{label.partition('@')[0][:60] or label[:60]}]") if label else None


def _toml_entry(node: Node, local: bool) -> Definition | None:
    return _key(text_of(child(node, "bare_key", "dotted_key", "quoted_key")).replace('"', ""))


def _first_elements(element: Node) -> Iterator[Node]:
    """Yield an element's first few children without listing them all, as there may be thousands."""
    content = child(element, "content")
    each = content.named_child(0) if content and content.named_child_count else None
    for _ in range(XML_LABEL_REACH):
        if each and each.type == "element":
            yield each
        each = each and each.next_named_sibling


def _xml_element(node: Node, local: bool) -> Definition | None:
    tag = node.named_children[0]
    if local and node.start_point[0] == node.end_point[0] and not _XML_LABEL.search(text_of(tag)):
        return None  # a field of a record, such as a dependency's version
    labels = _XML_LABEL.findall(text_of(tag)[:2000]) or [
        text_of(child(each, "content")).strip()
        for each in _first_elements(node)
        if text_of(child(each.named_children[0], "Name")) in _XML_LABELS
    ]
    return _key(text_of(child(tag, "Name")) + (f"[{labels[0][:60]}]" if labels else ""))


def _xml_root(node: Node, local: bool) -> Definition | None:
    """Leave the root element out of names, since every name would start with it."""
    return Definition("scope", "", node.child_by_field_name("root"))


def _selector(rule: Node) -> str:
    """Return a rule's selector. The grammar doesn't know SCSS, and may leave a leading `&` outside the rule."""
    before = rule.prev_sibling
    joined = before and before.end_byte == rule.start_byte and text_of(before).endswith("&")
    return ("&" if joined else "") + text_of(child(rule, "selectors"))


def _css_rule(node: Node, local: bool) -> Definition | None:
    """Name a CSS rule. A nested `&__title` gets its parent's selector in place of the `&`."""
    selector, outer = _selector(node), node.parent
    while selector.startswith("&") and outer:
        selector = _selector(outer) + selector[1:] if outer.type == "rule_set" else selector
        outer = outer.parent
    return _key(selector, "block")


def _css_keyframes(node: Node, local: bool) -> Definition | None:
    return _key(f"@keyframes {text_of(child(node, 'keyframes_name'))}", "block")


READERS: dict[str, dict[str, Reader]] = {
    "YAML": {"block_mapping_pair": _pair, "block_sequence_item": _yaml_item},
    "TOML": dict.fromkeys(("pair", "table", "table_array_element"), _toml_entry),
    "JSON": {"pair": _pair},
    "XML": {"document": _xml_root, "element": _xml_element},
    "CSS": {"rule_set": _css_rule, "keyframes_statement": _css_keyframes},
}
