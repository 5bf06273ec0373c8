"""Each repository's split, which is the same in every suite; and the names that go in the ledger."""

from collections.abc import Mapping, Sequence

from neuralmind.benchmark import fingerprint
from neuralmind.benchmark.config.validation import check_among
from neuralmind.benchmark.dag.plan import BASELINE, Plan
from neuralmind.benchmark.datasets.splits import is_held_out
from neuralmind.errors import InputError

DEV, TEST = "dev", "test"
NAME_DIGITS = 12


def in_split(plan: Plan, split: str, urls: Mapping[str, str], option: str = "") -> list[str]:
    """Of these repositories, the names of those in `split`, and among those that `option` names if it is set."""
    named: Sequence[str] = getattr(plan.options, option) if option else []
    check_among(f"--config {option}", "repository", named, urls)
    found = [name for name, url in urls.items() if is_held_out(plan.manifests, url) == (split == TEST)]
    if not (found := [name for name in found if name in named or not named]):
        raise InputError(
            f"None of {', '.join(named or urls)} is a {split} repository. Only the targets that end in _test ask "
            "those of manifests/splits.yaml."
        )
    return found


def ranker(plan: Plan) -> str:
    """A hash of the engine's code and its settings, the same on every machine."""
    code = fingerprint.closure(["neuralmind.search.pipeline"])
    return fingerprint.digest([code, plan.configs[BASELINE]["settings"]])[:NAME_DIGITS]


def hook() -> str:
    """Likewise, of all the code that the prompt hook runs."""
    return fingerprint.digest(fingerprint.closure(["neuralmind.agent.hooks.main"]))[:NAME_DIGITS]
