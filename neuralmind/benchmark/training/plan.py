"""The ranker's weights, fitted again on every suite's dev questions."""

from neuralmind.benchmark.config.checking import Count, Manifest, Name, Share, check_among, read
from neuralmind.benchmark.config.manifests import Pin
from neuralmind.benchmark.dag import paths
from neuralmind.benchmark.dag.experiment import mined_questions, question_cases
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan
from neuralmind.benchmark.dag.registry import declare, entries


class Fit(Manifest):
    pull: float
    signed: list[str]
    wrongly_refused: Share
    starts: dict[str, float]
    floors: dict[str, float]
    report_floors: dict[str, float]
    fixed: dict[str, float]


class Tuning(Manifest):
    suites: dict[Name, list[Name]]
    fixes: Count
    corpora: dict[Name, Pin]
    fit: Fit


def tuning(plan: Plan) -> None:
    file, folder = plan.manifests / "tuning.yaml", plan.manifests / "questions" / "tuning"
    manifest = read(file, Tuning)
    for suite in (name.partition(".")[0] for name in manifest.suites):
        check_among(str(file), "suite", [suite], entries(plan))
        declare(plan, suite)
    questions = {
        name: mined_questions(
            plan, "tuning", name, manifest.fixes, folder / f"{name.removesuffix('-history')}.yaml"
        )
        for name in plan.pin(manifest.corpora)
    }
    examples = []
    for suite, corpora in {
        **manifest.suites,
        "tuning": list(question_cases(plan, "tuning", questions, "dev")),
    }.items():
        for corpus in corpora:
            needs = {
                "corpus": paths.CORPUS.format(corpus=corpus),
                "cases": paths.CASES.format(suite=suite, corpus=corpus),
            }
            job = Job(
                "training.examples:gather", needs | {"assets": plan.assets, "index": plan.index(corpus)}
            )
            examples.append(plan.add(paths.EXAMPLES.format(suite=suite, corpus=corpus), job))
    plan.add(
        paths.WEIGHTS,
        Job("training.examples:fit", {"examples": examples}, given={"plan": manifest.fit.given()}),
    )
