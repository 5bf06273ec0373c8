"""Every dev suite's questions, pooled: enough of them for the verdict on a change."""

from collections.abc import Callable
from pathlib import Path

from neuralmind.benchmark.config.manifests import read_rule
from neuralmind.benchmark.dag import arms
from neuralmind.benchmark.dag.arms import OURS
from neuralmind.benchmark.dag.experiment import Experiment
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite
from neuralmind.benchmark.dag.registry import entries
from neuralmind.benchmark.dag.splits import DEV
from neuralmind.benchmark.suites.ab.plan import tried_configs
from neuralmind.benchmark.suites.field import plan as field
from neuralmind.benchmark.suites.languages import plan as languages
from neuralmind.benchmark.suites.retrieval.plan import layout, retrieval
from neuralmind.benchmark.suites.retrieval.selection import chosen, selection
from neuralmind.benchmark.suites.semble import plan as semble
from neuralmind.benchmark.suites.swebench import multi
from neuralmind.benchmark.suites.swebench.plan import issues
from neuralmind.benchmark.windows import MAX_HITS
from neuralmind.errors import InputError

SUITES: dict[str, Callable[[Plan], dict[str, str]]] = {
    "field": lambda plan: field.cases(plan, DEV),
    "full_repo": lambda plan: selection(plan).cases("full_repo", "test", None, whole=True),
    "languages": lambda plan: languages.cases(plan, "languages.alone"),
    "semble": lambda plan: semble.cases(plan, DEV),
    "multi_swe": lambda plan: multi.cases(plan, DEV),
    "swebench": lambda plan: issues(plan).cases,
}


def _pooled(plan: Plan) -> tuple[Experiment, dict[str, list[str]]]:
    """The experiment, and each suite's corpora."""
    for option in {"repo", "private", "swebench", "semble", "confirm"}.intersection(
        plan.options.departures()
    ):
        raise InputError(
            f"--config {option}: the pool holds the project's dev questions alone. Leave it out."
        )
    suites = {name: SUITES[name](plan) for name in chosen("pool", plan.options.pool, SUITES)}
    cases = {corpus: file for found in suites.values() for corpus, file in found.items()}
    experiment = Experiment(plan, DEV, cases, arms.named(plan, DEV, [OURS]), depth=MAX_HITS)
    return experiment, {name: list(found) for name, found in suites.items()}


def dev(plan: Plan) -> Suite:
    experiment, suites = _pooled(plan)
    # Questions that were labelled `test` on a dev repository have been seen.
    return retrieval(experiment, layout(experiment, DEV, text=False, pool=suites) | {"one_split": True})


def verdict(plan: Plan) -> Job:
    """The named configs against the code as it is, or else that code against the committed records."""
    (experiment, suites), committed = _pooled(plan), Path(entries(plan)[DEV].results)
    configs = tried_configs(plan) if plan.options.configs else []
    if not configs and not committed.is_file():
        raise InputError(
            f"{committed}: missing, so there is nothing to compare with. Run the target dev first."
        )
    about = {
        "rule": read_rule(plan.manifests / "keep_rule.yaml", plan.options.measure),
        "configs": {name: plan.configs[name]["settings"] for name in configs},
        "pool": suites,
    }
    needs = {
        "cases": list(experiment.cases.values()),
        "scores": [experiment.scores(OURS), *(experiment.scores(OURS, name) for name in configs)],
    }
    reads = {"templates": plan.templates} | ({} if configs else {"committed": committed})
    return Job("suites.pool.judging:run", needs, reads, {"plan": about})
