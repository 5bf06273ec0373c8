"""A verdict on each config: in the source folders, and in the whole checkouts, where docs compete."""

from dataclasses import replace

from neuralmind.benchmark.config.manifests import read_rule
from neuralmind.benchmark.dag import arms, paths
from neuralmind.benchmark.dag.arms import OURS
from neuralmind.benchmark.dag.experiment import Experiment
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import BASELINE, Plan, Suite
from neuralmind.benchmark.dag.registry import entries
from neuralmind.benchmark.suites.retrieval.selection import chosen, selection
from neuralmind.benchmark.windows import MAX_HITS
from neuralmind.errors import InputError


def tried_configs(plan: Plan) -> list[str]:
    """Those that the `configs` option names, or else all. A grid's name stands for each of its points."""
    grids = {name: entry.get("grid", name) for name, entry in plan.configs.items()}
    named = chosen("configs", plan.options.configs, {*grids, *grids.values()})
    return [name for name, grid in grids.items() if name != BASELINE and (name in named or grid in named)]


def _configs(plan: Plan) -> tuple[list[str], str]:
    """The configs to set against the baseline, and the split that judges them."""
    options = plan.options
    if not options.confirm:
        return tried_configs(plan), "dev"
    confirmed = chosen("confirm", options.confirm, plan.configs)
    if len(confirmed) > 1 or confirmed == [BASELINE] or options.configs:
        raise InputError(
            "--config confirm: the test split confirms one chosen change. Name just that config."
        )
    return confirmed, "test"


def _again(experiment: Experiment, runs: list[str]) -> list[str]:
    """The baseline once more, after every config has used the same index and caches."""
    outputs = []
    for number, corpus in enumerate(experiment.cases):
        job = experiment.asking(experiment.arms[OURS], corpus)
        job = replace(job, needs={**job.needs, "earlier": runs[number :: len(experiment.cases)]})
        output = paths.AGAIN.format(suite=experiment.name, corpus=corpus, backend=OURS, config=BASELINE)
        outputs.append(experiment.plan.add(output, job))
    return outputs


def _ab(plan: Plan, suite: str, *, whole: bool) -> Suite:
    (configs, split), repos = _configs(plan), selection(plan)
    only = None if split == "dev" and repos.undivided else split
    # Each split has runs of its own, so confirming a change leaves those on dev in place.
    name = suite if split == "dev" else f"{suite}.{split}"
    experiment = Experiment(
        plan,
        name,
        repos.cases(name, split, only, whole=whole),
        arms.named(plan, suite, [OURS]),
        depth=MAX_HITS,
    )
    has_docs = whole or repos.own
    tried = [BASELINE, *(each for each in configs if has_docs or plan.configs[each].get("needs") != "docs")]
    runs = [run for config in tried for run in experiment.runs(OURS, config)]
    about = {
        "rule": read_rule(plan.manifests / "keep_rule.yaml", plan.options.measure),
        "split": only or "*",
        "budget": plan.budgets.budget,
        "configs": [{"name": each, "about": "", **plan.configs[each]} for each in configs],
        "private": list(repos.private),
        "corpora": list(experiment.cases),
    }
    needs = {
        "scores": [experiment.scores(OURS, config, kept=False) for config in tried],
        "first": experiment.runs(OURS),
        "again": _again(experiment, runs),
    }
    results = plan.results(suite, Job("suites.ab.results:run", needs, given={"plan": about}))
    entry = entries(plan)[suite].model_dump(by_alias=True)
    report = Job(
        "suites.ab.report:run",
        {"results": results, "runs": runs},
        {"folder": plan.templates},
        {"entry": entry},
    )
    return Suite(results, [plan.add(paths.RUN_REPORT.format(suite=suite), report)])


def ab(plan: Plan) -> Suite:
    return _ab(plan, "ab", whole=False)


def ab_full_repo(plan: Plan) -> Suite:
    return _ab(plan, "ab_full_repo", whole=True)
