"""manifests/suites/NAME.yaml: what a suite asks, and what it publishes. docs/extending.md explains each key."""

from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from neuralmind.benchmark.config.manifests import Backend, Function, Module, Pin
from neuralmind.benchmark.config.validation import Count, Manifest, Name, parse
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.errors import InputError

QUESTION_SCORER = "neuralmind.benchmark.measures.scoring:score"
_QUESTION_PAGE = "questions.md.j2"
_GROUPS = ("all", "extended")


class Suite(Manifest):
    """A suite, or one of its variants. Each has a target, a results file and pages of its own."""

    family: str  # the name of the manifest, which its variants share
    title: str
    about: str

    # What is asked
    dataset: str = ""
    corpora: dict[Name, Pin] = {}
    questions: dict[Name, str] = {}
    pool: list[str] = []
    repositories: list[str] = []
    split: Literal["dev", "test", "all"] = "test"
    only: Literal["", "dev", "test"] = ""
    scope: Literal["source", "whole"] = "source"

    # Who is asked, and how
    arms: list[str] = ["backends"]
    backends: dict[Name, Backend] = {}
    hooks: Module = ""
    curve: bool = True
    depth: int = 64
    limit: Count | None = None
    scorer: Function = QUESTION_SCORER
    parts: dict[Name, dict[str, Any]] = {}

    # What is made of the answers
    rules: str = ""
    layout: str = Field("retrieval", alias="schema")
    version: int = 1
    also: list[str] = []
    whole_records: bool = True
    question_text: bool = True
    paid: bool = False

    # What is published
    targets: list[Name] = []
    refresh: bool = True
    results: str
    command: str
    pages: Annotated[dict[str, str], Field(min_length=1)]
    plots: dict[str, Function] = {}
    readme: str = ""
    headline: bool = False
    facts: dict[str, Any] = {}

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        sources = sum(map(bool, [self.dataset, self.questions, self.pool]))
        if sources > 1:
            raise ValueError("give just one of `questions`, `dataset` and `pool`.")
        if not (sources or self.rules):
            raise ValueError("say what the suite asks, with `questions` or `dataset`, or name its `rules`.")
        if self.layout != "retrieval" and (_QUESTION_PAGE in self.pages.values() or not self.rules):
            raise ValueError(
                "a `schema` of its own needs `rules` that write it, and a template under `pages`."
            )
        # Any other name makes a target of its own, but a near miss would drop the suite out in silence.
        for target in self.targets:
            if target not in _GROUPS and (close := get_close_matches(target, _GROUPS, 1, 0.8)):
                raise ValueError(f'unknown target "{target}". Did you mean "{close[0]}"?')
        return self


def read_suites(folder: Path) -> dict[str, Suite]:
    """Every variant of every suite, by its name. A variant's keys replace those of its suite."""
    suites: dict[str, Suite] = {}
    for path in sorted(folder.glob("*.yaml")):
        shared = parse(str(path), read_yaml(path), dict[str, Any])
        variants = parse(str(path), shared.pop("variants", {path.stem: {}}), dict[Name, dict[str, Any]])
        for name, own in variants.items():
            where = str(path) if name == path.stem else f"{path}: {name}"
            if name in suites:
                raise InputError(
                    f"{where}: {suites[name].family}.yaml has a suite of this name too. Rename one."
                )
            usual = {
                "results": f"bench/{name}/results.json",
                "command": f"snakemake --cores 1 {name}",
                "pages": {f"reports/{name}.md": _QUESTION_PAGE},
            }
            suites[name] = parse(where, usual | shared | own | {"family": path.stem}, Suite)
    return suites
