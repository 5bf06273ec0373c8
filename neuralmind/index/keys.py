"""What a node names in settings and styles: for each format, a reader by node type."""

import re

from tree_sitter import Node

from neuralmind.index.nodes import Found, Reader, child, field, text_of

MAX_KEY_CHARS = 120
_LISTS = ("array", "block_sequence_item", "flow_sequence")
_YAML_LABEL = re.compile(r"(?:^-|\n) +(?:name|id|uses): +([^\n#]+)")
_XML_LABEL = re.compile(r"""\s(?:\w+:)?(?:name|id|key|Name|Include)=["']([^"']+)""")
_XML_LABELS = ("artifactId", "id", "name")


def _key(name: str, kind: str = "key") -> Found:
    return Found(kind, " ".join(name.split()).strip("\"'")[:MAX_KEY_CHARS])


def _in_a_list(node: Node) -> bool:
    """Whether a pair belongs to a list's record, of which there may be thousands alike."""
    outer = node.parent and node.parent.parent
    if outer and outer.type in ("block_node", "flow_node"):
        outer = outer.parent
    return bool(outer and outer.type in _LISTS)


def _pair(node: Node, local: bool) -> Found | None:
    return None if local or _in_a_list(node) else _key(field(node, "key"))


def _yaml_item(node: Node, local: bool) -> Found | None:
    """A step, a container or a task, by the name that it gives itself."""
    labels = _YAML_LABEL.findall((node.text or b"")[:400].decode(errors="replace"))
    return _key(f"[{labels[0].strip().strip(chr(34) + chr(39))[:60]}]") if labels else None


def _toml_entry(node: Node, local: bool) -> Found | None:
    return _key(text_of(child(node, "bare_key", "dotted_key", "quoted_key")).replace('"', ""))


def _xml_element(node: Node, local: bool) -> Found | None:
    if not node.parent or node.parent.type == "document":
        return None  # the root's name would only start every other
    tag, content = node.named_children[0], child(node, "content")
    labels = _XML_LABEL.findall(text_of(tag)[:2000]) or [
        text_of(child(each, "content")).strip()
        for each in (content.named_children[:12] if content else [])
        if each.type == "element" and text_of(child(each.named_children[0], "Name")) in _XML_LABELS
    ]
    if not labels and node.start_point[0] == node.end_point[0] and _is_labelled(node.parent):
        return None  # a field of a record, such as a dependency's version
    return _key(text_of(child(tag, "Name")) + (f"[{labels[0][:60]}]" if labels else ""))


def _is_labelled(content: Node) -> bool:
    if content.parent and content.parent.parent and content.parent.parent.type == "document":
        return False
    tags = (each.named_children[0] for each in content.named_children[:12] if each.type == "element")
    return any(text_of(child(tag, "Name")) in _XML_LABELS for tag in tags)


def _css_rule(node: Node, local: bool) -> Found | None:
    return _key(text_of(child(node, "selectors")), "block")


def _css_keyframes(node: Node, local: bool) -> Found | None:
    return _key(f"@keyframes {text_of(child(node, 'keyframes_name'))}", "block")


READERS: dict[str, dict[str, Reader]] = {
    "YAML": {"block_mapping_pair": _pair, "block_sequence_item": _yaml_item},
    "TOML": dict.fromkeys(("pair", "table", "table_array_element"), _toml_entry),
    "JSON": {"pair": _pair},
    "XML": {"element": _xml_element},
    "CSS": {"rule_set": _css_rule, "keyframes_statement": _css_keyframes},
}
