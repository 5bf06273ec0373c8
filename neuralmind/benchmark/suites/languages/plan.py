"""Whole repositories in Go, Rust, TypeScript and Java: written questions and mined fixes."""

from neuralmind.benchmark.config.manifests import Pin
from neuralmind.benchmark.config.validation import Count, Manifest, Name, read
from neuralmind.benchmark.dag import arms
from neuralmind.benchmark.dag.experiment import Experiment, mined_questions, question_cases
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite
from neuralmind.benchmark.suites.retrieval.plan import layout


class Languages(Manifest):
    fixes: Count
    compared_fixes: int
    peers: list[str]
    corpora: dict[Name, Pin]


def cases(plan: Plan, name: str, *, compared: bool = False) -> dict[str, str]:
    """Every question, or only those that the peers are asked too."""
    manifest = read(plan.manifests / "languages.yaml", Languages)
    fewer = {"compared": manifest.compared_fixes} if compared else {}
    folder = plan.manifests / "questions" / "languages"
    questions = {
        corpus: mined_questions(plan, name, corpus, manifest.fixes, folder / f"{corpus}.yaml", **fewer)
        for corpus in plan.pin(manifest.corpora)
    }
    return question_cases(plan, name, questions)


def languages(plan: Plan) -> Suite:
    manifest = read(plan.manifests / "languages.yaml", Languages)
    asked = arms.with_peers(plan, "languages.yaml", manifest.peers)
    some = Experiment(plan, "languages", cases(plan, "languages", compared=True), asked)
    ours = {arms.OURS: asked[arms.OURS]}
    every = Experiment(plan, "languages.alone", cases(plan, "languages.alone"), ours, under="alone_records")
    needs = {"cases": list(some.cases.values()), "records": some.records()}
    needs |= {"alone_cases": list(every.cases.values()), "alone_records": every.records()}
    given = {
        "plan": layout(
            some, text=False, peers=arms.how_asked(plan, asked), compared_fixes=manifest.compared_fixes
        ),
        "alone_plan": layout(every, text=False),
    }
    return Suite(plan.results("languages", Job("suites.languages.results:run", needs, given=given)))
