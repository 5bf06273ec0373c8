"""The manifests that every suite shares. A suite's own is declared beside that suite."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from neuralmind.benchmark.config.validation import (
    Amount,
    Count,
    Manifest,
    Name,
    Positive,
    check,
    check_among,
    parse,
    read,
    suggest,
)
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.fingerprint import defined, module_file

Deciding = Literal["hit@1", "hit@3", "hit@5", "found", "shown", "key_shown", "mrr"]
DECIDING: tuple[str, ...] = get_args(Deciding)
_USUAL_PAGE = "questions.md.j2"
_GROUPS = ("all", "extended")
# Where the plots that released manifests name now lie.
_MOVED = {
    "plots": "report.plots",
    "synapse_plot": "suites.synapses.plot",
    "memory.plot": "suites.memory.plot",
    "scenarios.plot": "paid.scenarios.plot",
}


def _git_hash(value: str) -> str:
    if not re.fullmatch("[0-9a-f]{40}", value):
        raise ValueError(f"{value!r} is not a git hash. Give all 40 digits (`git rev-parse`).")
    return value


def _module(name: str) -> str:
    if module_file(name) is None:
        raise ValueError(f"there is no module {name}. Add it, or correct the name.")
    return name


def _function(name: str) -> str:
    module, _, function = name.partition(":")
    if not function:
        raise ValueError(f'write "{name}" as MODULE:FUNCTION.')
    moved = _MOVED.get(module.removeprefix("neuralmind.benchmark."))
    module = _module(f"neuralmind.benchmark.{moved}" if moved else module)
    if function not in (known := defined(module)):
        raise ValueError(f'{module} has no function "{function}". {suggest(function, known)}')
    return f"{module}:{function}"


GitHash = Annotated[str, AfterValidator(_git_hash)]
Function = Annotated[str, AfterValidator(_function)]


class Pin(Manifest):
    """A pinned repository: one tree of it, or with `history` or `commits` its git objects."""

    url: str
    commit: GitHash
    folder: str = ""
    tree: GitHash = ""
    release: str = ""
    history: bool = False
    commits: list[GitHash] = []

    @model_validator(mode="after")
    def _can_be_fetched(self) -> Self:
        if self.url.startswith("-"):
            raise ValueError(f"{self.url!r} is not a URL. Give one that `git clone` takes.")
        if self.release and not (self.tree and self.folder):
            raise ValueError("a release is checked against its folder's hash. Add folder and tree.")
        return self


class OutsideFile(Manifest):
    name: str
    url: str
    sha256: str


class Backend(Manifest):
    about: str
    module: Annotated[str, AfterValidator(_module)]
    budgeted: bool = True
    needs: list[Literal["encoder", "gold", "index"]] = []
    options: dict[str, Any] = {}
    role: Literal["baseline", "ceiling", "floor", "ours", "peer"] = "baseline"
    packer: str = ""  # the one that makes its own windows, if they are made by one
    packers: list[str] = []  # others to run its ranking under
    over: str = ""  # the arm whose ranking it starts from
    model: str = ""  # of pretrained.yaml
    usual: bool = True  # off, it is asked only where a suite or an option names it


class Budgets(Manifest):
    budget: Count
    budgets: list[Count]

    @model_validator(mode="after")
    def _includes_the_budget(self) -> Self:
        if self.budget not in self.budgets:
            raise ValueError(f"budgets must include {self.budget}.")
        return self


class VerdictRule(Manifest):
    """A rule file may leave any of it out. Its other `alpha` and `token_growth` then serve here too."""

    alpha: Annotated[float, Field(gt=0, lt=0.5)] = 0.05
    power: Annotated[float, Field(ge=0.5, lt=1)] = 0.8
    worthwhile: Positive = 0.02
    key_lines_drop: Amount = 0.01
    token_growth: float = 0.10


class KeepRule(Manifest):
    measure: Deciding
    alpha: Annotated[float, Field(gt=0, lt=1)]
    worst_loss: int
    token_growth: float
    recall_drop: float
    verdict: VerdictRule | None = None


class Drift(Manifest):
    recall: Amount
    tokens: Amount
    rival: str
    mrr: Amount


class SuiteEntry(Manifest):
    """`manifests/suites/NAME.yaml`: what a suite publishes and, for a suite of questions, what it asks."""

    title: str
    about: str
    layout: str = Field("retrieval", alias="schema")
    version: int = 1
    targets: list[Name] = []
    results: str
    command: str
    pages: Annotated[dict[str, str], Field(min_length=1)]
    plots: dict[str, Function] = {}
    readme: str = ""
    headline: bool = False
    facts: dict[str, Any] = {}
    corpora: dict[Name, Pin] = {}
    questions: dict[Name, str] = {}
    arms: list[str] = []
    split: Literal["dev", "test", "all"] = "test"
    plan: Function = ""
    # Not read: a suite's hash follows from its jobs.
    code: list[str] = []
    manifests: list[str] = []

    @model_validator(mode="after")
    def _is_declared_one_way(self) -> Self:
        if self.plan and (self.questions or self.arms):
            raise ValueError("a `plan` chooses its own questions and arms. Give one or the other.")
        if self.plan and (
            "layout" not in self.model_fields_set
            or _USUAL_PAGE in self.pages.values()
            and self.layout != "retrieval"
        ):
            raise ValueError(
                "with `plan`, give the `schema` that it writes, and a template for that under `pages`."
            )
        # Any other name makes a target of its own, but a near miss would drop the suite out in silence.
        for target in self.targets:
            if target not in _GROUPS and (close := get_close_matches(target, _GROUPS, 1, 0.8)):
                raise ValueError(f'unknown target "{target}". Did you mean "{close[0]}"?')
        return self


def read_suites(folder: Path) -> dict[str, SuiteEntry]:
    suites = {}
    for path in sorted(folder.glob("*.yaml")):
        name, entry = parse(str(path), {path.stem: 0}, dict[Name, int]).popitem()[0], read_yaml(path)
        usual = {"results": f"bench/{name}/results.json", "command": f"snakemake --cores 1 {name}"}
        pages = {"pages": {f"reports/{name}.md": _USUAL_PAGE}}
        suites[name] = parse(
            str(path), usual | pages | entry if isinstance(entry, dict) else entry, SuiteEntry
        )
    return suites


def read_rule(path: Path, measure: str | None = None) -> Json:
    """The keep rule, deciding by `measure` if that is given."""
    rule = check(str(path), read_yaml(path), KeepRule)
    check_among("measure", "measure", filter(None, [measure]), DECIDING)
    shared = {key: rule[key] for key in ("alpha", "token_growth")}
    verdict = VerdictRule().model_dump() | shared | (rule.get("verdict") or {})
    return rule | {"measure": measure or rule["measure"], "registered": rule["measure"], "verdict": verdict}


def read_limits(path: Path) -> Json:
    return read(path, Drift).given()
