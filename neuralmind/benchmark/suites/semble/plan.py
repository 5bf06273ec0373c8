"""semble's benchmark, from a copy of its `benchmarks` folder: `semble=PATH`."""

from neuralmind.benchmark.config.checking import check_among
from neuralmind.benchmark.dag import arms, paths
from neuralmind.benchmark.dag.experiment import Experiment
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite
from neuralmind.benchmark.suites.semble.annotations import read_repos
from neuralmind.benchmark.suites.semble.scoring import DEPTH
from neuralmind.errors import InputError


def semble(plan: Plan) -> Suite:
    if not (folder := plan.options.semble):
        raise InputError(
            "semble: name a copy of github.com/MinishLab/semble's benchmarks folder, with --config semble=PATH."
        )
    known, named = read_repos(folder), plan.options.semble_repos
    check_among("--config semble_repos", "repository", named, known)
    cases, repos = {}, {}
    for name in (name for name in known if name in named or not named):
        corpus, pin = f"semble-{name}", known[name]["corpus"]
        plan.corpus(corpus, pin)
        reads = {"annotations": folder / "annotations" / f"{name}.json"}
        job = Job("suites.semble.annotations:cases", reads=reads, given={"root": pin["folder"]})
        cases[corpus] = plan.add(paths.CASES.format(suite="semble", corpus=corpus), job)
        repos[corpus] = {"repo": name, "language": known[name]["language"]}
    usual = [name for name in ("semble", "semble-bm25") if name in arms.peer_manifest(plan)[1]]
    experiment = Experiment(
        plan,
        "semble",
        cases,
        arms.with_peers(plan, "semble", usual),
        "suites.semble.scoring:score",
        depth=DEPTH,
    )
    records = [experiment.scores(arm, kept=False) for arm in experiment.arms]
    about = {"repos": repos, "arms": arms.described(experiment.arms)}
    return Suite(
        plan.results("semble", Job("suites.semble.results:run", {"records": records}, given={"plan": about}))
    )
