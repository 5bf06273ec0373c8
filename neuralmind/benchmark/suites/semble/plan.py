"""semble's benchmark: its pinned files, or all of a copy of its `benchmarks` folder, with `semble=PATH`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from neuralmind.benchmark.config.manifests import GitHash, OutsideFile
from neuralmind.benchmark.config.validation import Manifest, Name, read
from neuralmind.benchmark.dag import arms, paths
from neuralmind.benchmark.dag.experiment import Experiment
from neuralmind.benchmark.dag.plan import Plan, Suite, file_job
from neuralmind.benchmark.dag.splits import DEV, TEST, in_split
from neuralmind.benchmark.datasets.splits import is_held_out
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.suites.retrieval.selection import chosen
from neuralmind.benchmark.suites.semble.annotations import read_repos
from neuralmind.benchmark.suites.semble.scoring import DEPTH
from neuralmind.errors import InputError


class Repository(Manifest):
    url: str
    commit: GitHash
    folder: str = ""
    language: str
    sha256: str


class Published(Manifest):
    name: str
    sha256: str


class Semble(Manifest):
    source: str
    published: Published
    arms: list[str]
    test_arms: list[str] = []
    not_asked: dict[str, list[str]]
    repositories: dict[Name, Repository]


def _manifest(plan: Plan) -> Semble:
    return read(plan.manifests / "semble.yaml", Semble)


def _cases(plan: Plan, name: str, pin: Json, annotations: Path | str, split: str) -> dict[str, str]:
    corpus = f"semble-{name}"
    needs, step = {"corpus": plan.corpus(corpus, pin)}, "suites.semble.annotations:cases"
    job = file_job(step, "annotations", annotations, needs, root=pin["folder"], split=split)
    return {corpus: plan.add(paths.CASES.format(suite="semble", corpus=corpus), job)}


def cases(plan: Plan, split: str) -> dict[str, str]:
    manifest = _manifest(plan)
    found: dict[str, str] = {}
    urls = {name: entry.url for name, entry in manifest.repositories.items()}
    for name in in_split(plan, split, urls, "semble_repos"):
        entry, path = manifest.repositories[name], f"annotations/{name}.json"
        file = OutsideFile(name=f"semble/{path}", url=f"{manifest.source}/{path}", sha256=entry.sha256)
        pin = entry.model_dump(include={"url", "commit", "folder"})
        found |= _cases(plan, name, pin, plan.outside_file(file), split)
    return found


def _suite(
    plan: Plan,
    name: str,
    found: dict[str, str],
    languages: Json,
    others: Sequence[str],
    published: str = "",
    **about: object,
) -> Suite:
    asked = arms.with_peers(plan, name, others)
    experiment = Experiment(plan, name, found, asked, "suites.semble.scoring:score", limit=DEPTH)
    names = {corpus: corpus.removeprefix("semble-") for corpus in found}
    about["repos"] = {corpus: {"repo": repo, "language": languages[repo]} for corpus, repo in names.items()}
    about["arms"] = [arm.shown(name) for name, arm in asked.items()]
    needs = {"records": [experiment.scores(arm, kept=False) for arm in asked]}
    return Suite(
        plan.results(name, file_job("suites.semble.results:run", "published", published, needs, plan=about))
    )


def _pinned(plan: Plan, name: str, split: str) -> Suite:
    manifest = _manifest(plan)
    scores, sha256 = manifest.published.name, manifest.published.sha256
    file = plan.outside_file(
        OutsideFile(name=f"semble/{scores}", url=f"{manifest.source}/results/{scores}", sha256=sha256)
    )
    languages = {repo: entry.language for repo, entry in manifest.repositories.items()}
    about: Json = {"split": split, "not_asked": manifest.not_asked, "repositories": len(languages)}
    others = manifest.test_arms * (split == TEST) + manifest.arms
    suite = _suite(plan, name, cases(plan, split), languages, others, file, **about)
    return replace(suite, held_out=split == TEST)


def semble(plan: Plan) -> Suite:
    if not (folder := plan.options.semble):
        return _pinned(plan, "semble", DEV)
    known = read_repos(folder)
    found: dict[str, str] = {}
    for name in chosen("semble_repos", plan.options.semble_repos, known):
        found |= _cases(plan, name, known[name]["corpus"], folder / "annotations" / f"{name}.json", TEST)
    peers = [name for name in ("semble", "semble-bm25") if name in arms.peer_manifest(plan)[1]]
    suite = _suite(plan, "semble", found, {name: entry["language"] for name, entry in known.items()}, peers)
    return replace(
        suite, held_out=any(is_held_out(plan.manifests, plan.pins[corpus]["url"]) for corpus in found)
    )


def semble_test(plan: Plan) -> Suite:
    if plan.options.semble:
        raise InputError("semble_test asks the pinned files. For your own copy, run the target semble.")
    return _pinned(plan, "semble_test", TEST)
