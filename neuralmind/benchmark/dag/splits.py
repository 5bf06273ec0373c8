"""Each repository's split, which is the same in every suite; and the name that a ranker has in the ledger."""

from collections.abc import Mapping, Sequence
from functools import cache

from neuralmind.benchmark.config.checking import Manifest, check_among, read
from neuralmind.benchmark.dag import stamps
from neuralmind.benchmark.dag.plan import BASELINE, Plan
from neuralmind.errors import InputError

DEV, TEST = "dev", "test"


class Splits(Manifest):
    test: list[str]


def _repository(url: str) -> str:
    """OWNER/NAME, as GitHub compares them."""
    return "/".join(url.lower().rstrip("/").removesuffix(".git").replace(":", "/").split("/")[-2:])


@cache
def _held_out(plan: Plan) -> set[str]:
    return set(map(_repository, read(plan.manifests / "splits.yaml", Splits).test))


def in_split(plan: Plan, split: str, urls: Mapping[str, str], option: str = "") -> list[str]:
    """Of these repositories, the names of those in `split`, and among those that `option` names if it is set."""
    named: Sequence[str] = getattr(plan.options, option) if option else []
    check_among(f"--config {option}", "repository", named, urls)
    found = [name for name, url in urls.items() if (_repository(url) in _held_out(plan)) == (split == TEST)]
    if not (found := [name for name in found if name in named or not named]):
        raise InputError(
            f"None of {', '.join(named or urls)} is a {split} repository. Only the targets that end in _test ask "
            "those of manifests/splits.yaml."
        )
    return found


def ranker(plan: Plan) -> str:
    """A hash of the engine's code and its settings, the same on every machine."""
    return stamps.digest([stamps.closure(["neuralmind.search.engine"]), plan.configs[BASELINE]["settings"]])[
        :12
    ]
