"""The flags and the printout of `neuralmind benchmark --judge`."""

import argparse
from pathlib import Path

from neuralmind.benchmark.config.options import dollars
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.paid.judged.design import ANSWERABILITY, ROLES, models_of, read_design, with_models
from neuralmind.benchmark.paid.models.catalog import pick, read_models
from neuralmind.benchmark.report.formats import rate
from neuralmind.benchmark.results import Results
from neuralmind.errors import InputError
from neuralmind.resources import project_dir

_OPTIONS = ("dry_run", "budget_usd", "models", *ROLES)


def configure(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("judged answers, which send your code to a model and cost money")
    group.add_argument(
        "--judge", action="store_true", help="have a model answer from each window, and grade it"
    )
    group.add_argument("--dry-run", action="store_true", help="print the plan and its cost; send nothing")
    group.add_argument("--budget-usd", metavar="USD", help="stop before spending more than this")
    group.add_argument("--models", type=Path, metavar="FILE", help="a manifest of your own models")
    group.add_argument("--answerer", metavar="NAME", help="the model that answers")
    group.add_argument("--grader", metavar="NAME", help="the model that grades")


def options(args: argparse.Namespace) -> Json:
    """The pipeline's options. A missing key shows here, before minutes go into retrieval."""
    given = {name: value for name in _OPTIONS if (value := getattr(args, name)) not in (None, False)}
    if not args.judge:
        if name := next(iter(given), None):
            raise InputError(f"--{name.replace('_', '-')} applies to judged answers. Add --judge.")
        return {}
    if "budget_usd" in given:
        try:
            given["budget_usd"] = dollars(args.budget_usd)
        except ValueError as error:
            raise InputError(f"--budget-usd: {error}") from None
    if args.models:
        given["models"] = str(args.models.resolve())
    manifests = project_dir() / "manifests"
    models = read_models(manifests / "models.yaml", *filter(None, [args.models]))
    design = with_models(read_design(manifests / "judged.yaml"), {r: given[r] for r in ROLES if r in given})
    for model in [pick(models, name) for name in models_of(design, [ANSWERABILITY])]:
        if not args.dry_run:
            model.secret()
    return given | {"parts": ANSWERABILITY}


def print_summary(out: Path) -> None:
    (part,) = Results.read(out / "bench" / "judged" / "results.json", "judged", 1)["parts"]
    print(f"\nAnswered by {part['answerer']}, and graded by {part['grader']}:")
    print(f"{'backend':<14} {'correct':<24} {'grounded':<24} {'declined':<24} failed calls")
    for arm in part["arms"]:
        failed = sum(n for side in ("answers", "verdicts") for name, n in arm[side].items() if name != "ok")
        rates = " ".join(f"{rate(arm[name]):<24}" for name in ("correct", "grounded", "declined"))
        print(f"{arm['arm']:<14} {rates} {failed:>12}")
