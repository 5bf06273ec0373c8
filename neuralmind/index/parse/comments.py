"""Which lines are comments or docstrings."""

import re

from tree_sitter import Node

from neuralmind.index.parse.document import BLANK, CODE, COMMENT
from neuralmind.index.parse.treesitter import last_line

SIGNS = re.compile(
    r"""^\s*(?:(?:@\w*doc )?(?:[rRuU]|~[sS])?(?:\"\"\"|''')|/\*+|\*+/?|//[/!]?|#+:?|---? ?\|?)|(?:\"\"\"|'''|\*/)\s*$"""
)
_MAY_BE_COMMENT = re.compile(r"""(\s*)(?:#|//|/\*|=begin|[rRuU]?["']|--|\{-|<!--|(@(?:module|type)?doc ))""")
_COMMENTS = ("comment", "Comment", "haddock", "marginalia")


def marks_of(root: Node, lines: list[str]) -> str:
    """Return a character for each line, which says whether it is code, a comment or blank."""
    marks = [CODE if line.strip() else BLANK for line in lines]
    for row, line in enumerate(lines):
        opening = marks[row] == CODE and _MAY_BE_COMMENT.match(line)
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
        elif not (node and node.type.endswith("unary_operator" if opening[2] else _COMMENTS)):
            continue
        assert node
        last = min(last_line(node), len(lines))
        code_follows = node.end_point[0] == last - 1 and lines[last - 1].encode()[node.end_point[1] :].strip()
        for covered in range(row, last - 1 if code_follows else last):
            marks[covered] = COMMENT if marks[covered] == CODE else marks[covered]
    return "".join(marks)
