"""The pre-registered design of the judged answers: models, prompts and rubrics."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from neuralmind.benchmark.config.manifests import Pin
from neuralmind.benchmark.config.validation import Amount, Count, Manifest, check
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError

ANSWERABILITY, LOCOMO, LONGMEMEVAL = PARTS = ("answerability", "locomo", "longmemeval")
ROLES = ("answerer", "grader")
GAP = "{}"


class _AnswerabilityPrompts(Manifest):
    from_context: str
    from_memory: str
    reply: str
    rubric: str


class _MemoryPrompts(Manifest):
    answer: str
    rubric: str
    abstention: str


class _Answerability(Manifest):
    answerer: str
    grader: str
    prompts: _AnswerabilityPrompts


class _Memory(Manifest):
    answerer: str
    grader: str
    budget: Count
    prompts: _MemoryPrompts


class _Design(Manifest):
    budget_usd: Amount
    answerability: _Answerability
    memory: _Memory
    protocol: Pin


def read_design(path: Path) -> Json:
    design = check(str(path), read_yaml(path), _Design)
    for name in ("rubric", "abstention"):
        if design["memory"]["prompts"][name].count(GAP) != 3:
            raise InputError(f"{path}: memory: {name} needs {GAP} three times: question, gold and reply.")
    return design


def section(design: Json, part: str) -> Json:
    """The models and prompts of one part."""
    return dict(design[ANSWERABILITY if part == ANSWERABILITY else "memory"])


def with_models(design: Json, chosen: Mapping[str, str]) -> Json:
    """The design, with the user's choice of model for any role."""
    return design | {name: design[name] | dict(chosen) for name in (ANSWERABILITY, "memory")}


def models_of(design: Json, parts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(section(design, part)[role] for part in parts for role in ROLES))
