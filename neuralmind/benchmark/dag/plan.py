"""The jobs that one set of options calls for. Suites add theirs here, and the rules look them up."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path

from neuralmind.benchmark import fingerprint
from neuralmind.benchmark.config.manifests import Budgets, OutsideFile, Pin
from neuralmind.benchmark.config.options import Options
from neuralmind.benchmark.config.validation import check_among, read, read_each
from neuralmind.benchmark.dag import jobs, paths
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError
from neuralmind.models.registry import parse_sources, sources_from_environment
from neuralmind.search.configs import read_configs
from neuralmind.search.settings import Settings

BASELINE = "baseline"


@dataclass(frozen=True)
class Suite:
    """What a suite's declaration gives back."""

    results: str  # the output that holds them
    also: Sequence[str] = ()  # other outputs that its target builds, such as a gate's
    plan: str = ""  # of a paid suite: the output of its dry run
    held_out: bool = False  # it asks `test` repositories, so the ledger records each ranker that it runs
    hook: bool = False  # and each hook, whose rules can be tuned apart from the ranker


class Plan:
    def __init__(self, project: Path, options: Options) -> None:
        self.project, self.options = project, options
        self.manifests = options.manifests or project / "manifests"
        self.templates = project / "workflow" / "templates"
        self.sources = (
            parse_sources(",".join(options.sources)) if options.sources else sources_from_environment()
        )
        self.jobs: dict[str, Job] = {}
        self.pins: dict[str, Json] = {}
        self._hashes: dict[str, str] = {}
        encoder = {"encoder": str(options.encoder or "")}
        self.assets = self.add(paths.ASSETS, Job("datasets.download:assets", local=encoder, pinned=True))

    def add(self, output: str, job: Job) -> str:
        """Suites may share a job, as long as they agree on it."""
        if self.jobs.setdefault(output, job) != job:
            raise InputError(f"Two manifests make {output} in different ways. Rename what they both name.")
        for file in (file for file in job.files() if not file.is_file()):
            raise InputError(f"{file}: missing. Write it, or correct the manifest that names it.")
        return output

    def hash(self, output: str) -> str:
        """Of all the code, manifests and pins behind an output."""
        if output not in self._hashes:
            job = self.jobs[output]
            self._hashes[output] = jobs.source_hash(job, [*map(self.hash, job.inputs())])
        return self._hashes[output]

    @cached_property
    def core(self) -> dict[str, Json]:
        return self.read_pins("corpora.yaml")

    @cached_property
    def configs(self) -> dict[str, Json]:
        return read_configs(self.manifests / "configs.yaml")

    @cached_property
    def budgets(self) -> Budgets:
        return read(self.manifests / "measures.yaml", Budgets)

    def read_pins(self, manifest: str) -> dict[str, Json]:
        return self.pin(read_each(self.manifests / manifest, Pin))

    def pin(self, pins: Mapping[str, Pin]) -> dict[str, Json]:
        entries = {name: pin.given() for name, pin in pins.items()}
        for name, entry in entries.items():
            self.corpus(name, entry)
        return entries

    def corpus(self, name: str, entry: Json, job: Job | None = None) -> str:
        """Declare a corpus, which is fetched by its pin unless another `job` makes it."""
        if self.pins.setdefault(name, entry) != entry:
            raise InputError(f'Two manifests pin a corpus "{name}" differently. Rename one of them.')
        job = job or Job("datasets.download:corpus", given={"entry": entry}, pinned=True)
        return self.add(paths.CORPUS.format(corpus=name), job)

    def outside_file(self, pin: OutsideFile) -> str:
        job = Job("datasets.download:outside_file", given={"entry": pin.given()}, pinned=True)
        return self.add(paths.OUTSIDE_FILE.format(file=pin.name.replace("/", ".")), job)

    def index(self, corpus: str, config: str = BASELINE) -> str:
        """Configs with the same build settings share an index."""
        where = self.manifests / "configs.yaml"
        check_among(str(where), "config", [config], self.configs)
        options = asdict(Settings.from_mapping(self.configs[config]["settings"], f"{where}: {config}").index)
        needs = {"corpus": paths.CORPUS.format(corpus=corpus), "assets": self.assets}
        output = paths.INDEX.format(corpus=corpus, build=fingerprint.digest(options)[:8])
        return self.add(output, Job("datasets.indexing:index", needs, given={"options": options}))

    def results(self, suite: str, job: Job) -> str:
        return self.add(paths.RESULTS.format(suite=suite), job)


def file_job(
    step: str,
    name: str,
    file: Path | str | None,
    needs: Mapping[str, str | Sequence[str]] = {},
    /,
    **given: object,
) -> Job:
    """A job with one input that is either the user's own file or another job's output."""
    if isinstance(file, Path):
        return Job(step, needs, {name: file}, given)
    return Job(step, {**needs, **({name: file} if file else {})}, given=given)
