"""Stamps say when a job must run again, and fingerprints say when committed results are stale.

Both are read off the rules. A job's stamp is a file among its inputs. It holds the job's command, its parameters,
and hashes of its source files and of the code that it imports. It is rewritten only when that changes, so `touch`,
a new comment or a deleted `.snakemake/` runs nothing. An output's fingerprint is the hash of the same things and of
the fingerprints of the outputs that it needs. It can be computed without running anything, and is the same on
every machine.
"""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

from snakemake.exceptions import InputFunctionException
from snakemake.iocontainers import Wildcards

from neuralmind.benchmark import fingerprint
from neuralmind.benchmark.files import digest, one_line, write_if_changed
from neuralmind.errors import InputError, NeuralMindError

_COMMAND = re.compile(r"(?:^|[\s;&|])bench +([\w.]+)")
_LINKS = "work/links/"
_DISTRIBUTIONS = {"Stemmer": "pystemmer", "git": "gitpython", "yaml": "pyyaml"}

Rule = Any  # Snakemake has no type for it


@contextmanager
def plain_errors() -> Iterator[None]:
    """Show a bad manifest or option as one message, without Snakemake's traceback."""
    try:
        yield
    except (NeuralMindError, InputFunctionException) as error:
        cause: BaseException | None = error
        while cause and not isinstance(cause, NeuralMindError):
            cause = cause.__context__
        if not isinstance(cause, NeuralMindError):
            raise
        print(f"error: {cause}", file=sys.stderr)
        raise SystemExit(cause.exit_code) from None


@dataclass
class Stamp:
    """The input function that gives a rule's stamp. `Stamps.stamp` describes the fields."""

    stamps: "Stamps"
    uses: Callable[[Wildcards], Iterable[str]] | Sequence[str]
    pinned: bool
    unhashed: Sequence[str]
    rerun_if: Callable[[Wildcards], object] | None
    rule: Rule = None
    is_expanding: bool = False

    def __call__(self, wildcards: Wildcards) -> list[str]:
        if self.is_expanding:  # the rule's other inputs are being listed, for this very stamp
            return []
        with plain_errors():
            return [self.stamps.write(self, wildcards)]

    def modules(self, wildcards: Wildcards) -> tuple[str, ...]:
        """The code that the job runs. A pinned job's output is checked against a hash, so its code can't matter."""
        commands = (
            f"neuralmind.benchmark.{name}" for name in ["cli", *_COMMAND.findall(self.rule.shellcmd or "")]
        )
        return (
            () if self.pinned else (*commands, *(self.uses(wildcards) if callable(self.uses) else self.uses))
        )

    def expand(self, wildcards: Wildcards, *, hashed: bool) -> tuple[list[str], list[object]]:
        """The job's other inputs, and its parameters. With `hashed`, only those that a result depends on."""
        self.is_expanding = True
        try:
            inputs = self.rule.expand_input(dict(wildcards.items()))[0]
        finally:
            self.is_expanding = False
        params = self.rule.expand_params(dict(wildcards.items()), inputs, self.rule.output, None)[0]
        files, values = (
            [(name, value) for name, value in each._allitems() if not (hashed and name in self.unhashed)]
            for each in (inputs, params)
        )
        paths = [str(path) for _, value in files for path in (value if isinstance(value, list) else [value])]
        return paths, [[name, str(value)] for name, value in values]


@cache
def _code(modules: tuple[str, ...]) -> str:
    return digest(fingerprint.closure(modules))


@cache
def _version(library: str) -> str | None:
    try:
        return metadata.version(_DISTRIBUTIONS.get(library, library))
    except metadata.PackageNotFoundError:
        return None


@cache
def _libraries(modules: tuple[str, ...]) -> dict[str, str | None]:
    names = fingerprint.libraries(fingerprint.closure(modules))
    return {name: _version(name) for name in names if name not in sys.stdlib_module_names}


def _source(path: str) -> Path:
    if not Path(path).exists():
        raise InputError(f"{path}: missing. Write it, or correct the manifest that names it.")
    return Path(path)


def without_braces(path: str) -> str:
    """Snakemake takes `{name}` in an input for a wildcard, and has no escape for it. So such a path gets a link."""
    if "{" not in path:
        return path
    link = Path(_LINKS, digest(path) + Path(path).suffix.strip("{}"))
    if not link.is_symlink():
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(_source(path).resolve())
    return str(link)


class Stamps:
    def __init__(self, *, writes: bool, before_first: Callable[[], None]) -> None:
        """On a cluster, only the process that plans the run `writes` stamps. It calls `before_first` once."""
        self._writes, self._before_first = writes, before_first
        self._stamps: dict[Rule, Stamp] = {}
        self._written: set[str] = set()
        self._fingerprints: dict[str, str] = {}

    def stamp(
        self,
        uses: Callable[[Wildcards], Iterable[str]] | Sequence[str] = (),
        *,
        pinned: bool = False,
        unhashed: Sequence[str] = (),
        rerun_if: Callable[[Wildcards], object] | None = None,
    ) -> Stamp:
        """The first input of every rule that has an output.

        - `uses`: modules that the command loads by name, or runs as programs.
        - `pinned`: the parameters alone decide the output, as a commit's hash does.
        - `unhashed`: the names of inputs and parameters that make no result stale, such as a number of workers.
        - `rerun_if`: a value of this machine. The job runs again when it changes.
        """
        return Stamp(self, uses, pinned, unhashed, rerun_if)

    def bind(self, rules: Iterable[Rule]) -> None:
        """Call this once every rule is defined."""
        for rule in (rule for rule in rules if rule.output):
            if not (rule.input and isinstance(stamp := rule.input[0], Stamp)):
                raise InputError(f"{rule.snakefile}: rule {rule.name}: make `stamp=stamp()` its first input.")
            stamp.rule, self._stamps[rule] = rule, stamp

    def write(self, stamp: Stamp, wildcards: Wildcards) -> str:
        path = "/".join(["work/stamps", stamp.rule.name, *(value for _, value in sorted(wildcards.items()))])
        if self._writes and path not in self._written:
            if not self._written:
                self._before_first()
            (inputs, params), modules = stamp.expand(wildcards, hashed=False), stamp.modules(wildcards)
            content = {
                "command": stamp.rule.shellcmd,
                "params": params,
                "inputs": {
                    each: self._producer(each) is None and fingerprint.content(_source(each))
                    for each in inputs
                },
                "code": _code(modules),
                "libraries": _libraries(modules),
                "rerun_if": stamp.rerun_if and stamp.rerun_if(wildcards),
            }
            write_if_changed(Path(f"{path}.json"), one_line(content) + "\n")
            self._written.add(path)
        return f"{path}.json"

    @cache  # noqa: B019 (there is one, for the whole run)
    def _producer(self, path: str) -> Rule | None:
        """The rule that makes a file, or None for a source file."""
        return next((rule for rule in self._stamps if rule.is_producer(path)), None)

    def needs(self, path: str) -> tuple[Stamp, Wildcards]:
        if not (rule := self._producer(path)):
            raise InputError(f"{path}: no rule makes this file. Add one to the suite's `rules`.")
        return self._stamps[rule], Wildcards(fromdict=rule.get_wildcards(path))

    def fingerprint(self, path: str) -> str:
        """The hash of all the code, manifests and pins behind a file."""
        path = path.replace("work/kept/", "work/records/")  # records are the same, kept or computed
        if path not in self._fingerprints:
            if path.startswith(_LINKS) or not (path.startswith("work/") or self._producer(path)):
                return fingerprint.meaning(_source(path))
            stamp, wildcards = self.needs(path)
            inputs, params = stamp.expand(wildcards, hashed=True)
            made = [] if stamp.pinned else [stamp.rule.shellcmd, *map(self.fingerprint, inputs)]
            self._fingerprints[path] = digest([params, _code(stamp.modules(wildcards)), made])
        return self._fingerprints[path]
