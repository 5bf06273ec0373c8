"""Synapses on real history: the test repositories', the tuning ones', or the user's own."""

from typing import Any

from neuralmind.benchmark.config.manifests import read_rule
from neuralmind.benchmark.config.validation import Count, Manifest, check_among, read
from neuralmind.benchmark.dag import paths
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite
from neuralmind.benchmark.suites.retrieval.selection import OWN, selection


class Synapses(Manifest):
    dev: list[str]
    test: list[str]
    fixes: Count
    budget: Count
    settings: dict[str, Any]


def synapses(plan: Plan) -> Suite:
    file, mined = plan.manifests / "synapses.yaml", selection(plan).own and plan.options.from_history
    manifest = read(file, Synapses)
    corpora = [OWN] if mined else manifest.dev if plan.options.synapse_split == "dev" else manifest.test
    plan.read_pins("histories.yaml")
    check_among(str(file), "corpus", corpora, plan.pins)
    about = {"budget": manifest.budget, "settings": manifest.settings, "fixes": mined or manifest.fixes}
    runs = [
        plan.add(
            paths.PART.format(suite="synapses", part=name),
            Job(
                "suites.synapses.asking:run",
                {"corpus": paths.CORPUS.format(corpus=name), "assets": plan.assets},
                given={"plan": about},
            ),
        )
        for name in corpora
    ]
    given = {"plan": about | {"rule": read_rule(plan.manifests / "keep_rule.yaml")}}
    return Suite(plan.results("synapses", Job("suites.synapses.results:run", {"runs": runs}, given=given)))
