"""The pre-registration: scenarios, arms and rules, checked and hashed."""

from dataclasses import fields
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from neuralmind.benchmark.config.validation import (
    Amount,
    Count,
    Manifest,
    Name,
    Share,
    Texts,
    check,
    check_among,
    parse,
    read_entries,
    suggest,
)
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.files import Json, one_line
from neuralmind.benchmark.suites.memory.notes import read_notes
from neuralmind.benchmark.suites.memory.steps import check_add, check_known
from neuralmind.errors import InputError
from neuralmind.memory.parts import Parts

JUDGES = 3
_BUDGETED = ("bm25", "vectors", "dump", "queried", "recall")


class _Arm(Manifest):
    kind: Literal["none", "oracle", "startup", "bm25", "vectors", "dump", "queried", "recall"]
    about: str
    tokens: Count | None = None
    without: str = ""
    unverified: bool = False

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if (self.kind in _BUDGETED) != bool(self.tokens):
            raise ValueError(
                f"{', '.join(_BUDGETED)} take a number of tokens above zero, and no other kind does."
            )
        if self.kind != "recall" and self.model_fields_set & {"without", "unverified"}:
            raise ValueError("only the kind recall takes without or unverified.")
        if self.without and self.without not in (parts := [part.name for part in fields(Parts)]):
            raise ValueError(f'unknown part "{self.without}". {suggest(self.without, parts)}')
        return self


class _Rule(Manifest):
    alpha: Share
    competent: Share
    saving: Share
    correction: Literal["holm-by-arm"] | None = None


class _Agreement(Manifest):
    kappa: Share
    runs: Count


class _Prompts(Manifest):
    agent: str
    memory: str
    recall: str
    lesson: str
    remember: str
    judge: str


class _Design(Manifest):
    agent: str
    judges: list[str]
    budget_usd: Amount
    background: list[Any]
    runs: Count
    distractors: Count
    max_tokens: Count
    max_turns: Count
    arms: dict[Name, _Arm]
    comparisons: dict[str, Texts]
    rule: _Rule
    agreement: _Agreement
    prompts: _Prompts


class _Lesson(Manifest):
    task: str
    note: str


class _Scenario(Manifest):
    about: str
    task: str
    criteria: Annotated[dict[str, str], Field(min_length=1)]
    canary: str = ""
    memories: list[Any] = []
    lessons: list[_Lesson] = []
    gold: list[str] = []
    harmful: list[str] = []


class _Amendment(Manifest):
    date: str
    hash: str
    why: str


def read_design(manifests: Path) -> Json:
    """All that is pre-registered, with its `hash`. Comments and layout don't count."""
    path = manifests / "scenarios" / "preregistration.yaml"
    design = check(str(path), read_yaml(path), _Design)
    _check_design(str(path), design)
    path = path.with_name("scenarios.yaml")
    design["scenarios"] = {
        name: _scenario(f"{path}: {name}", entry) for name, entry in read_entries(path).items()
    }
    design["notes"] = read_notes(manifests / "memory" / "notes.yaml")
    return design | {"hash": sha256(one_line(design).encode()).hexdigest()[:16]}


def read_amendments(manifests: Path, design: Json) -> list[Json]:
    """The log, whose last entry must name the design as it now stands."""
    path = manifests / "scenarios" / "amendments.yaml"
    log = read_yaml(path)
    if not isinstance(log, list):
        raise InputError(f"{path}: must be a list of entries, each with a date, a hash and why.")
    for number, entry in enumerate(log, 1):
        if not parse(f"{path}: entry {number}", entry, _Amendment).why.strip():
            raise InputError(f"{path}: entry {number}: say why the pre-registration changed.")
    if not log or log[-1]["hash"] != design["hash"]:
        raise InputError(
            f"{path}: the pre-registration has changed since the last entry. Undo the change, or add:\n"
            f'- {{date: "YYYY-MM-DD", hash: "{design["hash"]}", why: "what changed, and what had been seen by then"}}'
        )
    return log


def check_panel(where: str, judges: list[str]) -> None:
    if len(judges) != JUDGES or len(set(judges)) != JUDGES:
        raise InputError(f"{where}: name {JUDGES} different judges.")


def _check_design(where: str, design: Json) -> None:
    check_panel(f"{where}: judges", design["judges"])
    for number, step in enumerate(design["background"], 1):
        check_add(f"{where}: background {number}", step, ())
    for name, others in design["comparisons"].items():
        check_among(f"{where}: comparisons", "arm", [name, *others], design["arms"])


def _scenario(where: str, value: object) -> Json:
    scenario: Json = {key: [] for key in ("memories", "lessons", "gold", "harmful")} | check(
        where, value, _Scenario
    )
    pinned: dict[str, bool] = {}
    for number, step in enumerate(scenario["memories"], 1):
        check_add(f"{where}: memory {number}", step, pinned)
        if "namespace" in step:
            raise InputError(f"{where}: memory {number}: every arm reads one namespace. Leave it out.")
        pinned[step.get("as", f"#{number}")] = step.get("pin") or pinned.get(step.get("supersedes"), False)
    check_known(where, [*scenario["gold"], *scenario["harmful"]], pinned)
    if name := next(iter(filter(pinned.get, scenario["gold"])), None):
        raise InputError(
            f'{where}: "{name}" is gold and pinned, which would hand our arms the answer. Unpin it.'
        )
    return scenario
