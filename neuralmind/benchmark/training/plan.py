"""The ranker's weights, fitted again on every suite's dev questions; and the hook's, on dev conversations."""

from functools import cache
from typing import Annotated

from pydantic import Field

from neuralmind.benchmark.config.manifests import Pin
from neuralmind.benchmark.config.validation import Count, Manifest, Name, Share, check_among, read
from neuralmind.benchmark.dag import paths
from neuralmind.benchmark.dag.experiment import mined_questions, question_cases
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan
from neuralmind.benchmark.dag.registry import declare, entries
from neuralmind.benchmark.dag.splits import DEV
from neuralmind.benchmark.datasets.splits import is_held_out, repository_of
from neuralmind.benchmark.suites.conversations import plan as conversations
from neuralmind.benchmark.suites.field import plan as field
from neuralmind.benchmark.suites.pool.plan import SUITES
from neuralmind.errors import InputError


class Fit(Manifest):
    pull: float
    report_pull: float = 0.4
    counts: dict[Name, Count] = {}
    code_only: list[Name] = []
    folds: Annotated[int, Field(ge=2)] = 4
    signed: list[str]
    wrongly_refused: Share
    starts: dict[str, float]
    floors: dict[str, float]
    report_floors: dict[str, float]
    fixed: dict[str, float] = {}


class Tuning(Manifest):
    suites: dict[Name, list[Name]] = {}
    deep_share: Share = 0.15
    fixes: Count
    corpora: dict[Name, Pin]
    fit: Fit
    ablations: dict[str, list[str]] = {}


@cache
def manifest_of(plan: Plan) -> Tuning:
    return read(plan.manifests / "tuning.yaml", Tuning)


def _cases(plan: Plan) -> dict[str, dict[str, str]]:
    """By suite and corpus: the dev pool, the suites that the manifest adds, and its own corpora."""
    manifest, folder = manifest_of(plan), plan.manifests / "questions" / "tuning"
    found = {name: cases(plan) for name, cases in SUITES.items()}
    for suite, corpora in manifest.suites.items():
        check_among("tuning.yaml", "suite", [name := suite.partition(".")[0]], entries(plan))
        declare(plan, name)
        added = {corpus: paths.CASES.format(suite=suite, corpus=corpus) for corpus in corpora}
        found[suite] = found.get(suite, {}) | added
    questions = {
        name: mined_questions(
            plan, "tuning", name, manifest.fixes, folder / f"{name.removesuffix('-history')}.yaml"
        )
        for name in plan.pin(manifest.corpora)
    }
    return found | {"tuning": question_cases(plan, "tuning", questions, "dev")}


def examples(plan: Plan) -> list[str]:
    outputs = []
    for suite, corpora in _cases(plan).items():
        for corpus, cases in corpora.items():
            url = plan.pins[corpus].get("url", corpus)
            if is_held_out(plan.manifests, url):
                raise InputError(
                    f"tuning.yaml: {corpus} is held out, so nothing may be fitted on it. Remove it."
                )
            needs = {
                "corpus": paths.CORPUS.format(corpus=corpus),
                "cases": cases,
                "index": plan.index(corpus),
            }
            given = {
                "suite": suite,
                "repository": repository_of(url),
                "deep_share": manifest_of(plan).deep_share,
            }
            job = Job("training.examples:gather", needs, given=given)
            outputs.append(plan.add(paths.EXAMPLES.format(suite=suite, corpus=corpus), job))
    return outputs


def tuning(plan: Plan) -> None:
    given = {"plan": manifest_of(plan).fit.model_dump()}
    plan.add(paths.WEIGHTS, Job("training.fitting:fit", {"examples": examples(plan)}, given=given))


def hook_tuning(plan: Plan) -> None:
    outputs, questions = [], field.cases(plan, DEV)
    for corpus, turns in conversations.cases(plan, DEV).items():
        needs = {"corpus": paths.CORPUS.format(corpus=corpus), "index": plan.index(corpus)}
        job = Job("training.followups:gather", needs | {"turns": turns, "questions": questions[corpus]})
        outputs.append(plan.add(paths.EXAMPLES.format(suite="conversations", corpus=corpus), job))
    given = {"plan": conversations.manifest_of(plan).fit.model_dump()}
    plan.add(paths.HOOK_WEIGHTS, Job("training.followups:fit", {"examples": outputs}, given=given))
