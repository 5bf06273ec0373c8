"""Suites of questions: the core ones, the peers on them, and any that a manifest alone declares."""

from collections.abc import Sequence

from neuralmind.benchmark.config.manifests import SuiteEntry
from neuralmind.benchmark.config.validation import check_among
from neuralmind.benchmark.dag import arms, paths
from neuralmind.benchmark.dag.arms import OURS, Arm
from neuralmind.benchmark.dag.experiment import Experiment, question_cases
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.suites.retrieval.selection import chosen, selection
from neuralmind.errors import InputError


def layout(
    experiment: Experiment,
    split: str = "test",
    *,
    text: bool = True,
    private: Sequence[str] = (),
    **extra: object,
) -> Json:
    """What the results say beside the records.

    Headlines use `split`. `text=False` keeps out questions that others own, and `private` corpora are
    reported in aggregate only.
    """
    pins = {corpus: {} if corpus in private else experiment.plan.pins[corpus] for corpus in experiment.cases}
    return {
        "corpora": [
            {"name": name, **{key: pin.get(key) for key in ("url", "commit", "folder")}}
            for name, pin in pins.items()
        ],
        "arms": [arm.shown(name) for name, arm in experiment.arms.items()],
        "budget": experiment.plan.budgets.budget,
        "budgets": experiment.budgets,
        **{"split": split, "text": text, "private": list(private), "reference": OURS, "extra": extra},
    }


def retrieval(experiment: Experiment, about: Json) -> Suite:
    needs = {"cases": list(experiment.cases.values()), "records": experiment.records()}
    return Suite(
        experiment.plan.results(
            experiment.name, Job("suites.retrieval.results:run", needs, given={"plan": about})
        )
    )


def narrowed(plan: Plan, where: str, usual: Sequence[str]) -> dict[str, Arm]:
    """Ours, and the arms that the `backends` option names, or else the usual ones."""
    wanted = [OURS, *plan.options.backends] if plan.options.backends else [OURS, *usual]
    in_order = sorted(wanted, key=[OURS, *usual, *wanted].index)
    return arms.named(plan, "--config backends" if plan.options.backends else where, in_order)


def baselines(plan: Plan, *, repacked: bool = True) -> dict[str, Arm]:
    """Every backend but those that only a suite which names them asks, and each under its other packers."""
    usual = [name for name in arms.usual(plan) if repacked or name in arms.backends(plan)]
    return narrowed(plan, "backends.yaml", usual)


def core_experiment(plan: Plan, *, whole: bool) -> Experiment:
    name = "full_repo" if whole else "core"
    return Experiment(
        plan, name, selection(plan).cases(name, "test", None, whole=whole), baselines(plan), curve=True
    )


def _core(plan: Plan, *, whole: bool) -> Suite:
    experiment, own = core_experiment(plan, whole=whole), bool(selection(plan).own)
    private = [] if own else list(selection(plan).private)
    return retrieval(
        experiment, layout(experiment, "all" if own else "test", private=private, own=own, whole=whole or own)
    )


def core(plan: Plan) -> Suite:
    return _core(plan, whole=False)


def full_repo(plan: Plan) -> Suite:
    return _core(plan, whole=True)


def export(plan: Plan) -> None:
    plan.add(
        paths.EXPORT,
        Job("report.exports:run", {"results": _core(plan, whole=plan.options.full_repo).results}),
    )


def head_to_head(plan: Plan, name: str, cases: dict[str, str], *, text: bool) -> Suite:
    # With no docs or tests in these corpora, a choice of what to index would be the same arm twice.
    usual = [
        peer
        for peer in arms.peer_manifest(plan)[1]
        if peer not in ("pypi-neuralmind-code", "semble-bm25-all")
    ]
    experiment = Experiment(plan, name, cases, arms.with_peers(plan, name, usual))
    return retrieval(experiment, layout(experiment, text=text, peers=arms.how_asked(plan, experiment.arms)))


def peers(plan: Plan) -> Suite:
    repos = chosen("repos", plan.options.repos, plan.core)
    questions = {corpus: plan.manifests / "questions" / f"{corpus}.yaml" for corpus in repos}
    return head_to_head(plan, "peers", question_cases(plan, "peers", questions, only="test"), text=True)


def from_manifest(plan: Plan, name: str, entry: SuiteEntry) -> Suite:
    where = str(plan.manifests / "suites" / f"{name}.yaml")
    check_among(where, "corpus", entry.questions, [*plan.core, *entry.corpora])
    files = {corpus: plan.manifests / file for corpus, file in entry.questions.items()}
    for file in (file for file in files.values() if not file.is_file()):
        raise InputError(f"{where}: there is no {file}. Write the questions there, or correct its name.")
    asked = narrowed(plan, where, entry.arms) if entry.arms else baselines(plan)
    experiment = Experiment(plan, name, question_cases(plan, name, files), asked, curve=True)
    return retrieval(experiment, layout(experiment, entry.split))
