"""Judged answers: from each backend's window, and from what the memory recalls."""

from neuralmind.benchmark.config.validation import check_among
from neuralmind.benchmark.dag import paths
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite, file_job
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.paid.judged.design import (
    ANSWERABILITY,
    LOCOMO,
    LONGMEMEVAL,
    PARTS,
    ROLES,
    models_of,
    read_design,
    with_models,
)
from neuralmind.benchmark.paid.spending import with_client
from neuralmind.benchmark.suites.memory.plan import locomo_file
from neuralmind.benchmark.suites.retrieval.plan import core_experiment
from neuralmind.benchmark.suites.retrieval.selection import selection
from neuralmind.errors import InputError


def _answerability(plan: Plan) -> tuple[Json, list[str]]:
    """Which windows to put to the model, and the files that hold them."""
    experiment, repos = core_experiment(plan, whole=plan.options.full_repo), selection(plan)
    # Each arm costs money, so a ranker is judged under other packers only if `backends` names that.
    asked = [name for name, arm in experiment.arms.items() if plan.options.backends or not arm.is_repacked]
    runs = {arm: experiment.runs(arm) for arm in asked}
    corpora: list[Json] = [
        {"name": name.removesuffix("-full"), "corpus": experiment.corpora[at], "cases": cases}
        | {"runs": {arm: each[at] for arm, each in runs.items()}}
        for at, (name, cases) in enumerate(experiment.cases.items())
        # What `private=` adds is reported in aggregate only, so none of it is sent anywhere.
        if name not in repos.private
    ]
    about = {
        "split": "all" if repos.own else "test",
        "budget": plan.budgets.budget,
        "limit": plan.options.per_repo,
    }
    return {"corpora": corpora} | about, [
        file for each in corpora for file in (each["cases"], *each["runs"].values())
    ]


def _recalled(plan: Plan, design: Json, part: str) -> tuple[Json, list[str]]:
    data = locomo_file(plan) if part == LOCOMO else plan.options.longmemeval
    about = {"budget": design["memory"]["budget"], "limit": plan.options.per_category}
    job = file_job("paid.judged.recalling:run", "data", data, {"assets": plan.assets}, part=part, plan=about)
    recalled = plan.add(paths.PART.format(suite="judged", part=part), job)
    if part == LOCOMO:
        return {"recalled": recalled}, [recalled]
    protocol = plan.corpus("longmemeval-protocol", design["protocol"])
    return {"recalled": recalled, "script": protocol.replace("corpus.json", "tree/evaluate_qa.py")}, [
        recalled,
        protocol,
    ]


def judged(plan: Plan) -> Suite:
    options = plan.options
    chosen = {role: name for role in ROLES if (name := getattr(options, role))}
    design = with_models(read_design(plan.manifests / "judged.yaml"), chosen)
    check_among("--config parts", "part", options.parts, PARTS)
    if LONGMEMEVAL in options.parts and not options.longmemeval:
        raise InputError("--config parts: longmemeval needs its data. Add longmemeval=FILE.")
    possible = {ANSWERABILITY: True, LOCOMO: not options.repo, LONGMEMEVAL: bool(options.longmemeval)}
    parts, files = {}, []
    for part in (part for part in PARTS if (part in options.parts if options.parts else possible[part])):
        parts[part], needed = _answerability(plan) if part == ANSWERABILITY else _recalled(plan, design, part)
        files += needed
    job = Job(
        "paid.judged.run:run",
        {"files": files, "assets": plan.assets},
        given={"plan": {"design": design, "parts": parts}},
    )
    return with_client(plan, "judged", job, models_of(design, parts), design["budget_usd"])
