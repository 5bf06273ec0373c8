"""What the judge of a remembered answer is asked: LongMemEval's own prompts, and ours for LoCoMo."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from neuralmind.benchmark.paid.judged.design import GAP
from neuralmind.errors import InputError

OFFICIAL_JUDGE = "gpt-4o-2024-08-06"
DEFAULT, ABSTENTION = "rubric", "abstention"
# In the order in which the official script defines them.
_OFFICIAL = (DEFAULT, "temporal-reasoning", "knowledge-update", "single-session-preference", ABSTENTION)


@dataclass(frozen=True)
class Rubrics:
    templates: Mapping[str, str]
    official: bool = False

    def fill(self, category: str, abstention: bool, *values: str) -> tuple[str, list[str]]:
        """The prompt for a question, its gold and a reply; and the passages of it that others wrote."""
        name = ABSTENTION if abstention else category if category in self.templates else DEFAULT
        pieces = self.templates[name].split(GAP)
        text = "".join(piece + value for piece, value in zip(pieces, [*values, ""], strict=True))
        return text, pieces if self.official else []


def official_rubrics(script: Path) -> Rubrics:
    """The script is parsed for its five strings, and never run."""
    found = sorted(
        (node.lineno, str(node.value.value))
        for node in ast.walk(ast.parse(script.read_bytes()))
        if isinstance(node, ast.Assign)
        and isinstance(node.value, ast.Constant)
        and ast.unparse(node.targets[0]) == "template"
    )
    if [text.count(GAP) for _, text in found] != [3] * len(_OFFICIAL):
        raise InputError(
            f"{script}: doesn't hold LongMemEval's five judge prompts. Restore the protocol's pin."
        )
    return Rubrics({name: text for name, (_, text) in zip(_OFFICIAL, found, strict=True)}, official=True)
