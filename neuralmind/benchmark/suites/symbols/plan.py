"""How many of the definitions that Universal Ctags finds are symbols of ours."""

from neuralmind.benchmark.config.manifests import Pin
from neuralmind.benchmark.config.validation import read_each
from neuralmind.benchmark.dag import paths
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite


class Checked(Pin):
    language: str
    note: str = ""  # on its misses


def symbols(plan: Plan) -> Suite:
    checked = read_each(plan.manifests / "symbols.yaml", Checked)
    pins = {
        name: Pin(**each.model_dump(exclude_unset=True, exclude={"language", "note"}))
        for name, each in checked.items()
    }
    corpora = [paths.CORPUS.format(corpus=name) for name in plan.pin(pins)]
    about = [each.model_dump(include={"language", "url", "note"}) for each in checked.values()]
    job = Job("suites.symbols.results:run", {"corpora": corpora}, given={"about": about})
    return Suite(plan.results("symbols", job))
