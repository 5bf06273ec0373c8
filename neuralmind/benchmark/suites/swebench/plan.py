"""SWE-bench Lite localisation: each issue's text is asked of its whole repository at `base_commit`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from neuralmind.benchmark.config.manifests import OutsideFile
from neuralmind.benchmark.config.validation import Manifest, read, suggest
from neuralmind.benchmark.dag import arms, paths
from neuralmind.benchmark.dag.experiment import Experiment
from neuralmind.benchmark.dag.plan import Plan, Suite, file_job
from neuralmind.benchmark.datasets.splits import is_held_out
from neuralmind.benchmark.suites.swebench.instances import corpus_name, read_instances
from neuralmind.errors import InputError

DEPTH = 100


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


def issue_cases(plan: Plan, suite: str, corpus: str, repo: str, file: Path | str, **given: object) -> str:
    """The issues of one repository in a file of instances, each at its own commit."""
    entry = {"repo": repo, "url": f"https://github.com/{repo}"}
    fetching = replace(file_job("suites.swebench.corpus:run", "instances", file, entry=entry), pinned=True)
    needs = {"corpus": plan.corpus(corpus, entry, fetching)}
    job = file_job("suites.swebench.cases:run", "instances", file, needs, repo=repo, **given)
    return plan.add(paths.CASES.format(suite=suite, corpus=corpus), job)


def issue_arms(plan: Plan, suite: str, suffixes: Sequence[str]) -> dict[str, arms.Arm]:
    """Ours, and BM25 over the files that end in these, each under both packers."""
    about = (
        "BM25 (`bm25s`) over whole source files, less tests and docs, with identifiers split and stemmed; "
        "then over the functions of the best eight."
    )
    bm25 = arms.Arm(
        arms.backend(about, "backends.bm25_files", options={"suffixes": [*suffixes]}, packer="plain")
    )
    ours = arms.named(plan, suite, [arms.OURS, f"{arms.OURS}+plain"])
    return ours | {"bm25-files": bm25, "bm25-files+ours": arms.repacked("bm25-files", bm25, "ours")}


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
        split = "dev" if repo in manifest.dev else "test"
        cases[corpus_name(repo)] = issue_cases(plan, "swebench", corpus_name(repo), repo, file, split=split)
    return Issues(file, repos, cases, [*map(corpus_name, manifest.dev)])


def swebench(plan: Plan) -> Suite:
    found = issues(plan)
    asked = issue_arms(plan, "swebench", [".py"])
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
    job = file_job("suites.swebench.results:run", "instances", found.file, needs, plan=about)
    return Suite(
        plan.results("swebench", job), held_out=any(is_held_out(plan.manifests, repo) for repo in found.repos)
    )
