"""SWE-bench Lite localisation: each issue's text is asked of its whole repository at `base_commit`."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from neuralmind.benchmark.config.checking import Manifest, read, suggest
from neuralmind.benchmark.config.manifests import OutsideFile
from neuralmind.benchmark.dag import arms, paths
from neuralmind.benchmark.dag.experiment import Experiment
from neuralmind.benchmark.dag.plan import Plan, Suite, file_job
from neuralmind.benchmark.suites.swebench.instances import corpus_name, read_instances
from neuralmind.errors import InputError

DEPTH = 100
_BM25_FILES = (
    "BM25 over whole Python files, less tests and docs, with identifiers split and stemmed; "
    "then over the functions of the best eight."
)


class SweBench(Manifest):
    file: OutsideFile
    dev: list[str]
    repositories: list[str]
    others: list[str]


@dataclass(frozen=True)
class Issues:
    file: Path | str
    repos: list[str]
    cases: dict[str, str]  # by corpus
    dev: list[str]  # of those corpora


@cache
def issues(plan: Plan) -> Issues:
    manifest, own, named = (
        read(plan.manifests / "swebench.yaml", SweBench),
        plan.options.swebench,
        plan.options.swebench_repos,
    )
    file = own or plan.outside_file(manifest.file)
    known = (
        sorted({each.repo for each in read_instances(own)})
        if own
        else manifest.repositories + manifest.others
    )
    repos = known if named == ["all"] else named or (known if own else manifest.repositories)
    cases = {}
    for repo in repos:
        if repo not in known:
            raise InputError(f'--config swebench_repos: no issues of "{repo}". {suggest(repo, known)}')
        name, entry = corpus_name(repo), {"repo": repo, "url": f"https://github.com/{repo}"}
        fetching = replace(
            file_job("suites.swebench.corpus:run", "instances", file, entry=entry), pinned=True
        )
        needs, split = (
            {"corpus": plan.corpus(name, entry, fetching)},
            "dev" if repo in manifest.dev else "test",
        )
        job = file_job("suites.swebench.cases:run", "instances", file, needs, repo=repo, split=split)
        cases[name] = plan.add(paths.CASES.format(suite="swebench", corpus=name), job)
    return Issues(file, repos, cases, [*map(corpus_name, manifest.dev)])


def swebench(plan: Plan) -> Suite:
    found = issues(plan)
    asked = arms.named(plan, "swebench", [arms.OURS]) | {
        "bm25-files": arms.Arm(arms.backend(_BM25_FILES, "backends.bm25_files"))
    }
    experiment = Experiment(
        plan, "swebench", found.cases, asked, "suites.swebench.scoring:score", depth=DEPTH
    )
    about = {
        "pinned": not plan.options.swebench,
        "budget": plan.budgets.budget,
        "repos": found.repos,
        "arms": arms.described(asked),
    }
    needs = {"corpora": experiment.corpora, "records": experiment.records()}
    return Suite(
        plan.results(
            "swebench", file_job("suites.swebench.results:run", "instances", found.file, needs, plan=about)
        )
    )
