"""Multi-SWE-bench: real issues in six more languages, each asked of its repository as it was before the fix."""

from neuralmind.benchmark.config.manifests import OutsideFile
from neuralmind.benchmark.config.validation import Manifest, Texts, read
from neuralmind.benchmark.dag import arms
from neuralmind.benchmark.dag.experiment import Experiment
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite
from neuralmind.benchmark.dag.splits import DEV, TEST, in_split
from neuralmind.benchmark.suites.retrieval.plan import layout
from neuralmind.benchmark.suites.swebench.plan import issue_arms, issue_cases


class Repository(Manifest):
    language: str
    sha256: str


class MultiSwe(Manifest):
    source: str
    suffixes: Texts
    test_arms: list[str] = []
    repositories: dict[str, Repository]


def _manifest(plan: Plan) -> MultiSwe:
    return read(plan.manifests / "multi_swe.yaml", MultiSwe)


def cases(plan: Plan, split: str) -> dict[str, str]:
    manifest, found = _manifest(plan), {}
    for repo in in_split(plan, split, {repo: repo for repo in manifest.repositories}, "multi_swe_repos"):
        entry, corpus = manifest.repositories[repo], f"multi-swe-{repo.partition('/')[2]}"
        path = f"{entry.language}/{repo.replace('/', '__')}_dataset.jsonl"
        pin = OutsideFile(
            name=f"multi-swe-bench/{path}", url=f"{manifest.source}/{path}", sha256=entry.sha256
        )
        file = plan.outside_file(pin)
        found[corpus] = issue_cases(
            plan, "multi_swe", corpus, repo, file, split=split, suffixes=manifest.suffixes
        )
    return found


def _suite(plan: Plan, name: str, split: str) -> Suite:
    manifest = _manifest(plan)
    slow = arms.named(plan, "multi_swe.yaml", manifest.test_arms * (split == TEST))
    asked = issue_arms(plan, name, manifest.suffixes) | slow
    experiment = Experiment(plan, name, cases(plan, split), asked, curve=True)
    about = layout(experiment, split, text=False, repositories=len(manifest.repositories))
    needs = {
        "corpora": experiment.corpora,
        "cases": list(experiment.cases.values()),
        "records": experiment.records(),
    }
    job = Job("suites.swebench.multi_results:run", needs, given={"plan": about})
    return Suite(plan.results(name, job), held_out=split == TEST)


def multi_swe(plan: Plan) -> Suite:
    return _suite(plan, "multi_swe", DEV)


def multi_swe_test(plan: Plan) -> Suite:
    return _suite(plan, "multi_swe_test", TEST)
