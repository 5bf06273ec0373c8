"""How well secrets are blanked."""

from neuralmind.benchmark.dag import paths
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite


def secrets(plan: Plan) -> Suite:
    corpora = [paths.CORPUS.format(corpus=name) for name in plan.read_pins("secrets/corpora.yaml")]
    job = Job("suites.secrets.results:run", {"corpora": corpora}, {"folder": plan.manifests / "secrets"})
    return Suite(plan.results("secrets", job))
