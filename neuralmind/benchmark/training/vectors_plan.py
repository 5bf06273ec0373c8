"""Word vectors, from the packages of manifests/vectors.yaml; and the ablation of the ranker that uses them."""

from typing import Any, Literal, Self

from pydantic import NonNegativeInt, model_validator

from neuralmind.benchmark.config.validation import Count, Manifest, Name, Share, Texts, check, read
from neuralmind.benchmark.dag import arms, paths
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite
from neuralmind.benchmark.dag.registry import declare, entries
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.training.plan import examples, manifest_of, tuning
from neuralmind.errors import InputError

ABLATION = "ablation"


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


class Recipe(Manifest):
    dimensions: Count
    kinds: list[Literal["docstring", "comment", "message", "test", "heading", "mention"]]
    epochs: NonNegativeInt
    batch: Count
    neighbours: Count
    hidden: Share
    thesaurus: Share
    seed: NonNegativeInt


class Variant(Manifest):
    about: str
    recipe: dict[str, Any]


class Vectors(Manifest):
    recipe: Recipe
    ablations: dict[Name, Variant]
    downloader: Texts
    pairs_per_package: Count
    barred: list[str]
    packages: dict[Name, Package]


def barred(plan: Plan, manifest: Vectors) -> list[str]:
    """The name of every repository that the engine is fitted or measured on."""
    plan = Plan(plan.project, plan.options)  # a plan apart, since none of its jobs is to run
    tuning(plan)
    for name, entry in entries(plan).items():
        if entry.targets and name != ABLATION:
            declare(plan, name)
    pinned = (pin.get("url") or pin.get("release", "").partition("==")[0] for pin in plan.pins.values())
    return sorted({name.rpartition("/")[2].lower() for name in [*filter(None, pinned), *manifest.barred]})


def pairs(plan: Plan) -> Vectors:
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
    plan.add(paths.LESSONS, Job("training.vocabulary:gather", {"pairs": outputs, "assets": plan.assets}))
    return manifest


def _training(recipe: Json) -> Job:
    return Job("training.vectors:train", {"training_set": paths.LESSONS}, given={"recipe": recipe})


def vectors(plan: Plan) -> None:
    plan.add(paths.TABLE, _training(pairs(plan).recipe.model_dump()))


def ablation(plan: Plan) -> Suite:
    manifest, tables, tuned = pairs(plan), [], manifest_of(plan)
    for name, variant in manifest.ablations.items():
        recipe = check(f"vectors.yaml: {name}", manifest.recipe.model_dump() | variant.recipe, Recipe)
        tables.append(plan.add(paths.OTHER_TABLE.format(table=name), _training(recipe)))
    parts = {"features": tuned.ablations, "tables": [each.about for each in manifest.ablations.values()]}
    given = {"plan": tuned.fit.model_dump(), "parts": parts}
    job = Job("training.ablation:run", {"examples": examples(plan), "tables": tables}, given=given)
    return Suite(plan.results(ABLATION, job))
