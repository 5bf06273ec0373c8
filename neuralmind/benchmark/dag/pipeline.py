"""What the rule files share: options, stamps, and the suites, corpora and backends they declare."""

import fcntl
import os
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from importlib import metadata
from pathlib import Path
from typing import IO, Any

from neuralmind.benchmark.config import manifests
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.dag import stamps
from neuralmind.benchmark.files import Json, one_line, write_if_changed
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.index.assets import parse_sources, sources_from_environment
from neuralmind.search.configs import read_configs
from neuralmind.search.settings import Settings

WORK = Path("work")
BASELINE = "baseline"
DEFAULT_TARGET = "all"
# Where a run with unusual options publishes, so that it can't replace the committed results.
LOCAL = WORK / "local"
_RETRIEVAL_STEPS = ("cases", "index", "retrieve", "score", "statistics")
_CHANGE_NO_RESULT = {"sources", "data", "encoder", "out", "launcher"}
_PIN = ("url", "commit", "folder")
_SHOWN = ("about", "role", "budgeted")
_DISTRIBUTIONS = {"git": "gitpython", "Stemmer": "pystemmer", "yaml": "pyyaml"}


@contextmanager
def plain_errors() -> Iterator[None]:
    """Show a bad manifest or option as one message, without Snakemake's traceback."""
    try:
        yield
    except NeuralMindError as error:
        print(f"error: {error}", file=sys.stderr)
        raise SystemExit(error.exit_code) from None


def step_module(name: str) -> str:
    return name if name.startswith("neuralmind.") else f"neuralmind.benchmark.steps.{name}"


def step(name: str, *arguments: str) -> str:
    """The shell command that calls `run` of a step module.

    Each argument is a value of the rule, such as "input.cases", "wildcards.corpus" or "output", and
    is passed as the keyword that its last part names.
    """
    flags = " ".join(f"--{value.rpartition('.')[2]} {{{value}:q}}" for value in arguments)
    return f"{{pipeline.python}} -m neuralmind.benchmark.dag.step {step_module(name)} {{log:q}} {flags}"


def nearby(path: Path | str) -> str:
    """Relative, if it lies under the working directory, so that moving a checkout re-runs nothing."""
    return str(Path(path).relative_to(Path.cwd()) if Path(path).is_relative_to(Path.cwd()) else path)


def _version(library: str) -> str | None:
    try:
        return metadata.version(_DISTRIBUTIONS.get(library, library))
    except metadata.PackageNotFoundError:
        return None


@dataclass(frozen=True)
class Retrieval:
    """Questions on some corpora, asked of some backends."""

    questions: Mapping[str, str | Path]  # by corpus: a Path in the project, or the name of a rule's output
    backends: Sequence[str]
    budgets: Sequence[int]
    budget: int
    split: str = "test"  # the split that headlines and comparisons use, or "all"
    only: str | None = None  # ask no other split
    text: bool = True  # False keeps the questions' text, if others own it, out of the results
    private: Sequence[str] = ()  # corpora that are reported in aggregate only
    prefixes: Mapping[str, str] = field(default_factory=dict)  # by corpus: put before its gold paths
    reference: str = "neuralmind"  # the backend that every other is compared with
    extra: Json = field(default_factory=dict)  # copied into the results


class Pipeline:
    """One run of the Snakefile. Rule files declare things here, and read them back in input functions."""

    def __init__(
        self, project: Path, config: Mapping[str, Any], targets: Callable[[], Iterable[str]], main: bool
    ) -> None:
        self.project = project
        self._targets = targets  # Snakemake knows them only once it has read every rule
        self._config = dict(config)
        self._options: set[str] = set()
        self._paths: set[str] = set()
        self._main = main
        self._lock = self._take_lock() if main else None
        self._stamps: dict[tuple[str, ...], str] = {}

        self.manifests = self.path_option("manifests") or project / "manifests"
        self.out = self.path_option("out")
        self._command = str(self.option("command", ""))  # set by a command that wraps Snakemake
        self._launcher = shlex.split(str(self.option("launcher", "")))
        self.data = self.path_option("data")
        self.encoder = self.path_option("encoder")
        sources = self.list_option("sources")
        self.sources = parse_sources(",".join(sources)) if sources else sources_from_environment()
        self.suites = manifests.read_suites(self.manifests / "suites")
        self.backends = manifests.read_backends(self.manifests / "backends.yaml")
        self.configs = read_configs(self.manifests / "configs.yaml")
        self.builds = {self.build(name): asdict(self.settings(name).index) for name in self.configs}
        self.core = manifests.read_corpora(self.manifests / "corpora.yaml")
        self.corpora = dict(self.core)
        self.files: dict[str, Json] = {}
        self.retrievals: dict[str, Retrieval] = {}
        self.results: dict[str, str] = {}
        self._hashes: dict[str, str | None] = {}
        self._instead: dict[str, str] = {}
        self._unusual: set[str] = set()
        self._extras: dict[str, list[str]] = {}

    @staticmethod
    def _take_lock() -> IO[bytes]:
        """The kernel drops this lock with its process, so `kill -9` leaves nothing to unlock."""
        write_if_changed(WORK / ".gitignore", "*\n")
        lock = (WORK / "run.lock").open("wb")
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise NeuralMindError(
                f"Another run is using {WORK.resolve()}. Wait for it, or give this one its own --directory."
            ) from None
        return lock

    @property
    def python(self) -> str:
        """Runs this very copy of the package, with the sources that the options allow."""
        path = os.pathsep.join(filter(None, [str(stamps.PACKAGE_PARENT), os.environ.get("PYTHONPATH")]))
        variables = [f"PYTHONPATH={path}", f"NEURALMIND_SOURCES={','.join(self.sources) or 'none'}"]
        return shlex.join(["env", *variables, *self._launcher, sys.executable, "-P"])

    @property
    def data_argument(self) -> str:
        """Not a param: where a file was found is no reason to run anything again."""
        return shlex.quote(str(self.data or ""))

    # Options

    def option(self, name: str, default: Any = None) -> Any:
        """The value of `--config NAME=…`. Read every option at the top level of a rule file."""
        self._options.add(name)
        return self._config.get(name, default)

    def list_option(self, name: str) -> list[str]:
        value = self.option(name, [])
        items = value if isinstance(value, list | tuple) else str(value).split(",")
        return list(dict.fromkeys(str(item).strip() for item in items if str(item).strip()))

    def paths_option(self, name: str) -> list[Path]:
        """A path may hold a comma, so several are given as a list: `NAME=[a,b]`."""
        self._paths.add(name)
        value = self.option(name, [])
        paths = [
            Path(str(each)).expanduser().resolve() for each in (value if isinstance(value, list) else [value])
        ]
        for path in paths:
            if not path.exists():
                raise InputError(f"--config {name}: {path} does not exist.")
        return paths

    def path_option(self, name: str) -> Path | None:
        paths = self.paths_option(name)
        if len(paths) > 1:
            raise InputError(f"--config {name}: give one path.")
        return paths[0] if paths else None

    def flag_option(self, name: str) -> bool:
        value = str(self.option(name, False)).lower()
        if value not in ("true", "yes", "1", "false", "no", "0"):
            raise InputError(f'--config {name}: give true or false, not "{value}".')
        return value in ("true", "yes", "1")

    # Stamps: files that change only when what they stand for does, so that `touch` re-runs nothing

    def spec(self, name: str, value: object) -> str:
        """A JSON file that holds `value`, for a rule to list as input and its step to read."""
        path = WORK / "stamps" / f"{name}.json"
        if self._main:
            write_if_changed(path, one_line(value) + "\n")
        return str(path)

    def code(self, *modules: str) -> str:
        """A stamp of steps or modules, all that they import, and the versions of their libraries."""
        if modules not in self._stamps:
            hashes = stamps.closure(map(step_module, modules))
            outside = [name for name in stamps.libraries(hashes) if name not in sys.stdlib_module_names]
            value = {"modules": hashes, "libraries": {name: _version(name) for name in outside}}
            name = f"{modules[-1].rpartition('.')[2]}.{stamps.digest(modules)}"
            self._stamps[modules] = self.spec(f"code/{name}", value)
        return self._stamps[modules]

    def content(self, name: str, *paths: Path) -> str:
        """A stamp of files that no rule writes. A folder stands for all the files in it."""
        files = [file for path in paths for file in (sorted(path.rglob("*")) if path.is_dir() else [path])]
        hashes = [[file.name, stamps.digest(file.read_bytes())] for file in files if file.is_file()]
        return self.spec(f"content/{name}", hashes)

    # Declarations

    def add_corpora(self, corpora: Mapping[str, Json]) -> None:
        for name, entry in corpora.items():
            if self.corpora.setdefault(name, entry) != entry:
                raise InputError(f'Two manifests pin a corpus "{name}" differently. Rename one of them.')

    def outside_file(self, name: str, url: str, sha256: str) -> str:
        """Where a pinned file that others own will lie, once fetched or found in the `data` folder."""
        self.files[name] = {"name": name, "url": url, "sha256": sha256}
        return str(WORK / "data" / name)

    def retrieval(
        self, name: str, questions: Mapping[str, str | Path], curve: bool = True, **plan: Any
    ) -> str:
        """Declare a retrieval suite (see `Retrieval`), and return the path of its results.

        With `curve=False`, questions are asked at the one budget only.
        """
        path = self.manifests / "measures.yaml"
        measures = manifests.check_entry(str(path), read_yaml(path), {"budget": int, "budgets": list})
        if not curve:
            measures["budgets"] = [measures["budget"]]
        ours = [backend for backend, entry in self.backends.items() if entry["role"] != "peer"]
        suite = Retrieval(questions, **{"backends": ours, **measures, **plan})
        if suite.budget not in suite.budgets or not all(type(n) is int and n > 0 for n in suite.budgets):
            raise InputError(f"{path}: budgets must be whole numbers above zero, and include {suite.budget}.")
        for kind, names, known in [
            ("backend", suite.backends, self.backends),
            ("corpus", questions, self.corpora),
        ]:
            for unknown in set(names) - set(known):
                raise InputError(f'{name}: unknown {kind} "{unknown}". {manifests.suggest(unknown, known)}')
        for corpus, file in questions.items():
            if isinstance(file, Path) and not file.is_file():
                raise InputError(f'{file}: missing. Write the questions on "{corpus}" there.')
        self.retrievals[name] = suite
        return str(WORK / "retrieval" / f"{name}.json")

    def plan(self, name: str) -> Json:
        """What the statistics step needs to know of a retrieval suite."""
        suite = self.retrievals[name]
        pins = {corpus: {} if corpus in suite.private else self.corpora[corpus] for corpus in suite.questions}
        kept = ("budget", "budgets", "split", "text", "private", "reference", "extra")
        return {
            "corpora": [
                {"name": corpus, **{key: pin.get(key) for key in _PIN}} for corpus, pin in pins.items()
            ],
            "arms": [
                {"name": arm, **{key: self.backends[arm][key] for key in _SHOWN}} for arm in suite.backends
            ],
            **{key: getattr(suite, key) for key in kept},
        }

    def register(self, suite: str, results: str, *, usual: bool = True, also: Sequence[str] = ()) -> None:
        """Name the rule output that holds a suite's results, and other files that its target builds.

        Pass `usual=False` when options have changed what the suite measures.
        """
        if suite not in self.suites:
            raise InputError(f"{self.manifests / 'suites' / suite}.yaml: missing. Describe the suite there.")
        self.results[suite] = results
        self._extras[suite] = list(also)
        if not usual:
            self._unusual.add(suite)

    def instead(self, suite: str, other: str) -> None:
        """Let every target that would compute `suite` compute `other` in its place."""
        self._instead[suite] = other

    def settings(self, config: str) -> Settings:
        where = f"{self.manifests / 'configs.yaml'}: {config}"
        if config not in self.configs:
            raise InputError(f"{where}: no such config. {manifests.suggest(config, self.configs)}")
        return Settings.from_mapping(self.configs[config].get("settings") or {}, where=where)

    def build(self, config: str) -> str:
        """The name of a config's index: configs with the same build settings share one."""
        return stamps.digest(asdict(self.settings(config).index))[:8]

    # Publishing

    def check(self) -> None:
        """The last word on options and suites, once every rule file has been read."""
        for name in self._config.keys() - self._options:
            raise InputError(f'--config: unknown option "{name}". {manifests.suggest(name, self._options)}')
        if self.out == self.project:
            raise InputError("--config out: that would replace the committed results. Name another folder.")
        self._hashes = {suite: self.source_hash(suite) for suite in self.suites}

    def target_names(self) -> list[str]:
        named = {target for suite in self.results for target in self.suites[suite]["targets"]}
        return sorted({DEFAULT_TARGET, "extended", "pages", *named, *self.results})

    def live(self) -> dict[str, str]:
        """The results that this run computes. Every other suite's page comes from its committed ones."""
        targets = set(self._targets()) or {DEFAULT_TARGET}
        asked = [suite for suite in self.results if targets & {suite, *self.suites[suite]["targets"]}]
        return {
            suite: self.results[suite] for suite in sorted({self._instead.get(name, name) for name in asked})
        }

    def extras(self) -> list[str]:
        return [path for suite in self.live() for path in self._extras[suite]]

    def destination(self) -> Path:
        return self.out or (LOCAL if self._unusual & self.live().keys() else Path())

    def source_hash(self, suite: str) -> str | None:
        """A hash of the code and manifests behind a suite that the default target doesn't refresh."""
        entry = self.suites[suite]
        if DEFAULT_TARGET in entry["targets"]:
            return None
        if not entry["code"] and suite not in self.retrievals:
            where = f"{self.manifests / 'suites' / suite}.yaml"
            raise InputError(f"{where}: list under `code` the modules whose change makes the results stale.")
        files = {}
        for pattern in entry["manifests"]:
            if not (found := sorted(self.manifests.glob(pattern))):
                raise InputError(
                    f'{self.manifests / "suites" / suite}.yaml: no manifest matches "{pattern}".'
                )
            for path in found:
                value = read_yaml(path) if path.suffix == ".yaml" else path.read_text(encoding="utf-8")
                files[path.relative_to(self.manifests).as_posix()] = ascii(value)
        modules = [*map(step_module, entry["code"])]
        if cases := next((name for name in self.retrievals if name.partition(".")[0] == suite), None):
            modules += map(step_module, _RETRIEVAL_STEPS)
            modules += [self.backends[name]["module"] for name in self.retrievals[cases].backends]
        return stamps.digest([stamps.closure(modules), files, self.configs[BASELINE].get("settings")])

    def command(self, suite: str) -> str:
        """What repeats this run. A path may be private, so an option that names one shows as PATH."""
        if self._command:
            return self._command
        given = sorted(self._config.keys() - _CHANGE_NO_RESULT)
        values = [
            f"{name}={'PATH' if name in self._paths else ','.join(self.list_option(name))}" for name in given
        ]
        return shlex.join(["snakemake", "--cores", "1", suite, *(["--config", *values] if values else [])])

    def site(self) -> Json:
        """All that the render step needs to know, with a hash of each committed file that it will read."""
        live = self.live()
        suites = {}
        for name, entry in self.suites.items():
            # Away from the project's own pages, only what this run measured is shown.
            if name not in live and self.destination() != Path():
                continue
            committed = Path(entry["results"])
            kept = stamps.digest(committed.read_bytes()) if name not in live and committed.is_file() else None
            if name in self._unusual and name in live:
                entry = entry | {"command": self.command(name)}
            suites[name] = entry | {"live": live.get(name), "kept": kept, "hash": self._hashes[name]}
        return {
            "suites": suites,
            "templates": nearby(self.project / "workflow" / "templates"),
            # Anywhere else, a README.md is somebody's own.
            "readme": (self.project / "pyproject.toml").is_file()
            and self.destination().resolve() == self.project,
        }
