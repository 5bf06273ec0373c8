"""Questions as agents and newcomers ask them, on whole repositories: every arm, and the modern encoders."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from neuralmind.benchmark.config.manifests import GitHash
from neuralmind.benchmark.config.validation import Manifest, Name, check_among, read
from neuralmind.benchmark.dag import arms
from neuralmind.benchmark.dag.experiment import Experiment, question_cases
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite
from neuralmind.benchmark.dag.splits import DEV, TEST, in_split
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.suites.retrieval.plan import layout, narrowed, retrieval


class Repository(Manifest):
    url: str
    commit: GitHash
    language: str
    kind: Literal["application", "library"]


class Encoders(Manifest):
    repositories: list[str]
    arms: list[str]


class Field(Manifest):
    arms: list[str]
    test_arms: list[str] = []
    encoders: Encoders
    repositories: dict[Name, Repository]


def _manifest(plan: Plan) -> Field:
    return read(plan.manifests / "field.yaml", Field)


def cases(plan: Plan, split: str, usual: Iterable[str] = ()) -> dict[str, str]:
    known = _manifest(plan).repositories
    check_among("field.yaml: encoders", "repository", usual, known)
    names = known if plan.options.field_repos or not usual else usual
    chosen = in_split(plan, split, {name: known[name].url for name in names}, "field_repos")
    for name in chosen:
        plan.corpus(name, known[name].model_dump(include={"url", "commit"}))
    files = {name: plan.manifests / "questions" / "field" / f"{name}.yaml" for name in chosen}
    return question_cases(plan, "field", files, split=split)


def _experiment(
    plan: Plan, name: str, found: dict[str, str], names: Sequence[str], split: str
) -> tuple[Experiment, Json]:
    asked, known = narrowed(plan, "field.yaml", names), _manifest(plan).repositories
    experiment = Experiment(plan, name, found, asked, curve=True)
    about = layout(experiment, split, peers=arms.how_asked(plan, asked), repositories=len(known))
    about["corpora"] = [
        row | known[row["name"]].model_dump(include={"language", "kind"}) for row in about["corpora"]
    ]
    return experiment, about


def _field(plan: Plan, name: str, split: str) -> Suite:
    names = _manifest(plan).test_arms * (split == TEST) + _manifest(plan).arms
    experiment, about = _experiment(plan, name, cases(plan, split), names, split)
    folder = plan.manifests / "questions"
    again = [
        file
        for name in _manifest(plan).repositories
        if (file := folder / "field-again" / f"{name}.yaml").is_file()
    ]
    job = Job(
        "suites.field.results:run",
        {"cases": list(experiment.cases.values()), "records": experiment.records()},
        {"first": [folder / "field" / file.name for file in again], "again": again},
        {"plan": about},
    )
    return Suite(plan.results(name, job), held_out=split == TEST)


def _encoders(plan: Plan, name: str, split: str) -> Suite:
    subset = _manifest(plan).encoders
    suite = retrieval(*_experiment(plan, name, cases(plan, split, subset.repositories), subset.arms, split))
    return replace(suite, held_out=split == TEST)


def field(plan: Plan) -> Suite:
    return _field(plan, "field", DEV)


def field_test(plan: Plan) -> Suite:
    return _field(plan, "field_test", TEST)


def encoders(plan: Plan) -> Suite:
    return _encoders(plan, "encoders", DEV)


def encoders_test(plan: Plan) -> Suite:
    return _encoders(plan, "encoders_test", TEST)
