"""A job is one call of a step. Its stamp says when it must run again, and its hash when its results are stale."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import metadata
from pathlib import Path

from neuralmind.benchmark import fingerprint
from neuralmind.benchmark.files import Json

_DISTRIBUTIONS = {"Stemmer": "pystemmer", "yaml": "pyyaml"}


@dataclass(frozen=True)
class Committed:
    """Where committed results hold a job's records: the rows of the list `under` that have these labels."""

    labels: Mapping[str, str]
    under: str = "records"


@dataclass(frozen=True)
class Job:
    """Each key of the four mappings is a keyword of the step. One that the step doesn't take only counts."""

    step: str  # "module:function", within neuralmind.benchmark unless it starts with "neuralmind."
    needs: Mapping[str, str | Sequence[str]] = field(default_factory=dict)  # other jobs' outputs
    reads: Mapping[str, Path | Sequence[Path]] = field(default_factory=dict)  # what no job writes
    given: Json = field(default_factory=dict)  # values
    local: Json = field(default_factory=dict)  # values of this machine or run, which no result depends on
    uses: Sequence[str] = ()  # modules that the step loads by name
    pinned: bool = False  # `given` pins the output, so the step's code can't change a result
    committed: Committed | None = None  # for a job that writes one arm's records

    def inputs(self) -> list[str]:
        return [
            path for paths in self.needs.values() for path in ([paths] if isinstance(paths, str) else paths)
        ]

    def modules(self) -> tuple[str, ...]:
        return tuple(in_package(name).partition(":")[0] for name in (self.step, *self.uses))

    def files(self) -> Iterator[Path]:
        for paths in self.reads.values():
            for path in [paths] if isinstance(paths, Path) else paths:
                yield from sorted(filter(Path.is_file, path.rglob("*"))) if path.is_dir() else [path]


def in_package(name: str) -> str:
    return name if name.startswith("neuralmind.") else f"neuralmind.benchmark.{name}"


def nearby(path: Path) -> str:
    """Relative, if it lies under the working directory, so that moving a checkout re-runs nothing."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


@cache
def _version(library: str) -> str | None:
    try:
        return metadata.version(_DISTRIBUTIONS.get(library, library))
    except metadata.PackageNotFoundError:
        return None


@cache
def _code(modules: tuple[str, ...]) -> Json:
    hashes = fingerprint.closure(modules)
    outside = [name for name in fingerprint.libraries(hashes) if name not in sys.stdlib_module_names]
    return {"code": fingerprint.digest(hashes), "libraries": {name: _version(name) for name in outside}}


def stamp(job: Job, output: str | None) -> Json:
    """All that the job's step is told, and all that the job depends on, other jobs aside."""
    named = {
        key: nearby(paths) if isinstance(paths, Path) else [*map(nearby, paths)]
        for key, paths in job.reads.items()
    }
    return {
        "step": in_package(job.step),
        "files": {**job.needs, **named, **({"output": output} if output else {})},
        "values": job.given | job.local,
        "inputs": job.inputs(),
        "content": [[file.name, fingerprint.content(file)] for file in job.files()],
        **_code(job.modules()),
    }


def source_hash(job: Job, earlier: Sequence[str]) -> str:
    """The same on every machine. `earlier` has the hashes of the jobs that this one needs."""
    if job.pinned:
        return fingerprint.digest(job.given)
    code = _code(job.modules())["code"]
    return fingerprint.digest([job.step, code, job.given, [*map(fingerprint.meaning, job.files())], earlier])
