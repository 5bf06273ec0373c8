"""Training data for word vectors, from the packages of manifests/vectors.yaml."""

from typing import Literal, Self

from pydantic import model_validator

from neuralmind.benchmark.config.checking import Count, Manifest, Name, Texts, read
from neuralmind.benchmark.dag import arms, paths
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan
from neuralmind.benchmark.dag.registry import declare, entries
from neuralmind.benchmark.training.plan import tuning
from neuralmind.errors import InputError


class Package(Manifest):
    pypi: str = ""
    npm: str = ""
    licence: Literal["Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "ISC", "MIT", "MIT-0"]
    sha256: str
    exclude: list[str] = []

    @model_validator(mode="after")
    def _has_one_registry(self) -> Self:
        if bool(self.pypi) == bool(self.npm):
            raise ValueError("give either `pypi`, as NAME==VERSION, or `npm`, as NAME@VERSION.")
        return self


class Vectors(Manifest):
    downloader: Texts
    pairs_per_package: Count
    barred: list[str]
    packages: dict[Name, Package]


def barred(plan: Plan, manifest: Vectors) -> list[str]:
    """The name of every repository that the engine is fitted or measured on."""
    tuning(plan)
    for name, entry in entries(plan).items():
        if entry.targets:
            declare(plan, name)
    pinned = (pin.get("url") or pin.get("release", "").partition("==")[0] for pin in plan.pins.values())
    return sorted({name.rpartition("/")[2].lower() for name in [*filter(None, pinned), *manifest.barred]})


def pairs(plan: Plan) -> None:
    manifest = read(file := plan.manifests / "vectors.yaml", Vectors)
    names, outputs = barred(plan, manifest), []
    downloader = arms.environment(plan, "downloader", {"pip": manifest.downloader})
    for name, package in manifest.packages.items():
        release = package.pypi.partition("==")[0] or package.npm.rpartition("@")[0]
        if {name.lower(), release.lower().rpartition("/")[2]} & set(names):
            raise InputError(
                f"{file}: the engine is measured on {name}, so it can't learn from it. Remove it."
            )
        pin = {"entry": package.model_dump(include={"pypi", "npm", "sha256"})}
        job = Job("training.packages:fetch", {"downloader": downloader}, given=pin, pinned=True)
        archive = plan.add(paths.PACKAGE.format(package=name), job)
        given = {"entry": {"exclude": package.exclude}, "barred": names, "most": manifest.pairs_per_package}
        job = Job("training.pairs:write_pairs", {"archive": archive}, given=given)
        outputs.append(plan.add(paths.PAIRS.format(package=name), job))
    plan.add(paths.PAIR_COUNTS, Job("training.pairs:count", {"pairs": outputs}))
