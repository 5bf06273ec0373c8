"""The pre-registered design of the judged answers: models, prompts and rubrics."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from neuralmind.benchmark.config.manifests import check_corpus, check_entry
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError

ANSWERABILITY, LOCOMO, LONGMEMEVAL = PARTS = ("answerability", "locomo", "longmemeval")
ROLES = ("answerer", "grader")
GAP = "{}"
_PROMPTS = {
    "answerability": ("from_context", "from_memory", "reply", "rubric"),
    "memory": ("answer", "rubric", "abstention"),
}


def read_design(path: Path) -> Json:
    keys = {"budget_usd": float, "answerability": dict, "memory": dict, "protocol": dict}
    design = check_entry(str(path), read_yaml(path), keys)
    check_corpus(f"{path}: protocol", design["protocol"])
    for name, prompts in _PROMPTS.items():
        keys = dict.fromkeys(ROLES, str) | {"prompts": dict} | ({"budget": int} if name == "memory" else {})
        check_entry(f"{path}: {name}", design[name], keys)
        check_entry(f"{path}: {name}: prompts", design[name]["prompts"], dict.fromkeys(prompts, str))
    for name in ("rubric", "abstention"):
        if design["memory"]["prompts"][name].count(GAP) != 3:
            raise InputError(f"{path}: memory: {name} needs {GAP} three times: question, gold and reply.")
    return design


def section(design: Json, part: str) -> Json:
    """The models and prompts of one part."""
    return dict(design[ANSWERABILITY if part == ANSWERABILITY else "memory"])


def with_models(design: Json, chosen: Mapping[str, str]) -> Json:
    """The design, with the user's choice of model for any role."""
    return design | {name: design[name] | dict(chosen) for name in _PROMPTS}


def models_of(design: Json, parts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(section(design, part)[role] for part in parts for role in ROLES))
