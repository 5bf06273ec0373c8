"""The repositories that are held out."""

from functools import cache
from pathlib import Path

from neuralmind.benchmark.config.validation import Manifest, read


class Splits(Manifest):
    test: list[str]


def repository_of(url: str) -> str:
    """OWNER/NAME, as GitHub compares them."""
    return "/".join(url.lower().rstrip("/").removesuffix(".git").replace(":", "/").split("/")[-2:])


@cache
def _held_out(manifests: Path) -> set[str]:
    """A folder of manifests without the file holds nothing out."""
    file = manifests / "splits.yaml"
    return set(map(repository_of, read(file, Splits).test)) if file.exists() else set()


def is_held_out(manifests: Path, url: str) -> bool:
    return repository_of(url) in _held_out(manifests)
