"""Questions that others wrote, in their own manifest format. `def_site=FILE` runs anyone's."""

from pathlib import Path

from neuralmind.benchmark.config.manifests import OutsideFile
from neuralmind.benchmark.config.validation import read
from neuralmind.benchmark.dag import paths
from neuralmind.benchmark.dag.experiment import Experiment, question_cases
from neuralmind.benchmark.dag.plan import Plan, Suite, file_job
from neuralmind.benchmark.suites.def_site.manifest import corpora
from neuralmind.benchmark.suites.retrieval.plan import baselines, head_to_head, layout, retrieval
from neuralmind.benchmark.suites.retrieval.selection import chosen


def _cases(plan: Plan) -> dict[str, str]:
    own = plan.options.def_site
    file: Path | str = own or plan.outside_file(read(plan.manifests / "def_site.yaml", OutsideFile))
    found = corpora(own, plan.core) if own else {name: (name, entry) for name, entry in plan.core.items()}
    questions = {}
    for name in chosen("repos", plan.options.repos, found):
        corpus, entry = found[name]
        job = file_job(
            "suites.def_site.questions:run",
            "manifest",
            file,
            {"corpus": plan.corpus(corpus, entry)},
            name=name,
        )
        questions[corpus] = plan.add(paths.QUESTIONS.format(suite="def_site", corpus=corpus), job)
    return question_cases(plan, "def_site", questions)


def def_site(plan: Plan) -> Suite:
    # These questions have no key lines, which is where packers differ.
    experiment = Experiment(plan, "def_site", _cases(plan), baselines(plan, repacked=False), curve=True)
    pinned = not (plan.options.def_site or plan.options.repos)
    return retrieval(experiment, layout(experiment, text=False, pinned=pinned))


def def_site_peers(plan: Plan) -> Suite:
    return head_to_head(plan, "def_site_peers", _cases(plan), text=False)
