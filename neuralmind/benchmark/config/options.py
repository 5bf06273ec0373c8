"""Every `--config` option, declared once. docs/options.md is `python -m neuralmind.benchmark.config.options`."""

import math
import re
import shlex
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from neuralmind.benchmark.config.validation import check_among, explain
from neuralmind.errors import InputError


def _items(value: object) -> list[str]:
    items = value if isinstance(value, list | tuple) else str(value).split(",")
    return list(dict.fromkeys(str(item).strip() for item in items if str(item).strip()))


def _paths(value: object) -> list[Path]:
    """A path may hold a comma, so several are given as a list: `NAME=[a,b]`."""
    paths = [
        Path(str(each)).expanduser().resolve() for each in (value if isinstance(value, list) else [value])
    ]
    for path in (path for path in paths if not path.exists()):
        raise ValueError(f"{path} does not exist.")
    return paths


def _path(value: object) -> Path | None:
    if len(paths := _paths(value)) > 1:
        raise ValueError("give one path.")
    return paths[0] if paths else None


def _count(value: object) -> int:
    if not (str(value).isdecimal() and int(str(value)) > 0):
        raise ValueError(f'give a whole number above zero, not "{value}".')
    return int(str(value))


def _words(value: object) -> list[str]:
    try:
        return [str(word) for word in value] if isinstance(value, list) else shlex.split(str(value))
    except ValueError as error:
        raise ValueError(f"not a command: {error}.") from None


def dollars(value: object) -> float:
    try:
        amount = float(str(value).removeprefix("$"))
    except ValueError:
        amount = math.nan
    if not 0 <= amount < math.inf:
        raise ValueError(f'give US dollars, such as 20 or 7.50, not "{value}".')
    return amount


def _levels(value: object) -> list[int | str]:
    given = _items(value)
    for level in (level for level in given if level != "all" and not level.isdecimal()):
        raise ValueError(f'give whole numbers or all, as in 0,500,all, not "{level}".')
    return [*sorted({int(level) for level in given if level != "all"}), *["all"] * ("all" in given)]


# Each kind of value has its reader, and the way that the docs write it.
Text = Annotated[str, BeforeValidator(str), "NAME"]
Names = Annotated[list[str], BeforeValidator(_items), "A,B"]
File = Annotated[Path | None, BeforeValidator(_path), "PATH"]
Files = Annotated[list[Path], BeforeValidator(_paths), "PATH"]
Number = Annotated[int | None, BeforeValidator(_count), "N"]
Command = Annotated[list[str], BeforeValidator(_words), "COMMAND"]
Flag = Annotated[bool, "true"]


@dataclass(frozen=True)
class Harmless:
    """A run with this option may replace committed results, unless it computes one of `but`."""

    but: Collection[str] = ()


class Options(BaseModel):
    """An option that is not marked `Harmless` sends the run's results and pages to work/local/."""

    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)

    sources: Annotated[Names, Harmless()] = []
    """Which sources may be tried: `git` (a repository's remote), `origin` (a file's own host), `hub` (the
    model hub) and `wheel` (a release, through pip). The default is `NEURALMIND_SOURCES`, or else all."""
    data: Annotated[File, Harmless()] = None
    """A folder with copies of outside files, under their pinned names. Hashes are still checked."""
    encoder: Annotated[File, Harmless()] = None
    """A folder with the pinned `model.onnx` and `tokenizer.json`, in place of the hub."""
    launcher: Annotated[Command, Harmless()] = []
    """Run each job under this command, such as an emulator."""
    out: Annotated[File, Harmless()] = None
    """Publish to this existing folder."""
    command: Annotated[Text, Harmless(), "TEXT"] = ""
    """The command that pages say they were made by, for a program that wraps Snakemake."""
    manifests: File = None
    """Another folder of manifests. With `--directory`, results are published in that directory."""
    suites: Annotated[Names, Harmless()] = []
    """For `refresh`: only these suites."""
    full_repo: Annotated[Flag, Harmless(but=("judged", "costs"))] = False
    """Run `full_repo` and `ab_full_repo` in place of `core` and `ab`."""
    repos: Names = []
    """Only these core repositories."""
    backends: Names = []
    """These arms, such as `bm25` or `hybrid+twelve`, in place of a suite's usual ones. Ours always runs."""
    peers: Names = []
    """Only these [peers](peers.md)."""
    configs: Names = []
    """Only these [ranking experiments](experiments.md). With `verdict`: judge these, and not the code."""
    confirm: Annotated[Names, "NAME"] = []
    """For `ab`: judge this one config on the core questions that are labelled `test`."""
    measure: Text = ""
    """Count wins and losses on this measure, beside the verdict."""
    repo: File = None
    """Measure [your own repository](your-repository.md) in place of the core ones."""
    questions: File = None
    """With `repo`: its question file."""
    from_history: Number = None
    """With `repo`: mine its newest N bug fixes. This serves `replay_extended` and `synapses` too."""
    private: Files = []
    """Add your own repository beside the core ones, in aggregate only. Give several as `[a,b]`."""
    def_site: File = None
    """For `def_site`: any manifest of the outside questions' format."""
    swebench: File = None
    """Instances in SWE-bench's format, as JSON, JSON Lines or Parquet (which needs `pip install pyarrow`).
    Each needs `instance_id`, `repo`, `base_commit`, `problem_statement` and `patch`, or else
    Multi-SWE-bench's fields."""
    swebench_repos: Annotated[Names, "OWNER/NAME,…"] = []
    """For `swebench` and `replay_extended`: these repositories, or `all`. The default is the list in
    `manifests/swebench.yaml`, or all of your own file's."""
    semble: File = None
    """For `semble`: your own copy of its `benchmarks` folder, all of which is asked, in place of the pinned files."""
    semble_repos: Names = []
    """For `semble`: only these repositories."""
    field_repos: Names = []
    """For `field`, `conversations` and `encoders`: only these repositories, usual there or not."""
    multi_swe_repos: Annotated[Names, "OWNER/NAME,…"] = []
    """For `multi_swe`: only these repositories."""
    pool: Names = []
    """For `verdict` and `dev`: only these suites' questions."""
    speed: Names = []
    """For `speed`: only [these parts](speed.md)."""
    hook: Command = []
    """Also replay another tool's hook, in a copy of each tree with an empty home. Give programs and files by
    their full paths."""
    hook_index: Command = []
    """With `hook`: run this in the copy first. `{root}` stands for its path."""
    since: Annotated[File, Harmless()] = None
    """For `replay`: list the changed blocks against this `replay-results.json`."""
    synapse_split: Annotated[Literal["dev", "test"], "dev"] = "test"
    """For `synapses`: the repositories that its constants were chosen on."""
    limit: Number = None
    """For the [memory benchmarks](memory.md): only N questions, by a fixed draw."""
    distractors: Annotated[list[int | str], BeforeValidator(_levels), "0,500,all"] = []
    """For the memory benchmarks: how many other turns to add."""
    longmemeval: Annotated[File, Harmless(but=("judged", "costs"))] = None
    """Your copy of `longmemeval_s_cleaned.json`. It adds that part to `judged`."""
    dry_run: Annotated[Flag, Harmless()] = False
    """Print a [paid suite's](paid.md) plan in place of running it."""
    budget_usd: Annotated[float | None, BeforeValidator(dollars), "N", Harmless(but=("costs",))] = None
    """The most that each named paid suite may spend in this run. The default is in its design."""
    workers: Annotated[Number, Harmless()] = 4
    """Calls or agent runs at a time. The default is 4."""
    models: File = None
    """More [models](paid.md#models). An entry replaces one of the same name."""
    replies: Annotated[File, Harmless()] = None
    """Take replies from the transcripts in this results file. With `budget_usd=0` it re-scores a published
    `judged` or `scenarios` run, without a key."""
    parts: Names = []
    """For `judged`: only these parts."""
    per_repo: Number = None
    """For `judged`: the first N answerable questions of each repository, and N unanswerable ones."""
    per_category: Number = None
    """For `judged`: at most N memory questions of each category, by a fixed draw. Each LongMemEval question
    has its own history to ingest, so start with a small N."""
    answerer: Text = ""
    """For `judged`: the model that answers, in every part."""
    grader: Text = ""
    """For `judged`: the model that grades, in every part."""
    scenario: Names = []
    """For [`scenarios`](scenarios.md): only these scenarios."""
    arms: Names = []
    """For `scenarios`: only these arms."""
    runs: Number = None
    """For `scenarios`: runs for each arm."""
    judges: Annotated[Names, "A,B,C"] = []
    """For `scenarios`: three other judges."""
    grades: Annotated[File, Harmless()] = None
    """For `scenarios`: the blind sheet, once a person has graded it."""
    agent_model: Text = ""
    """For `scenarios` and `outcome`: the model that does the tasks."""
    tasks: File = None
    """For `outcome`: [your own tasks](paid.md#tasks)."""
    task: Names = []
    """For `outcome`: only these tasks."""
    seeds: Number = None
    """For `outcome`: another number of repeats."""
    changed: File = None
    """For `outcome`: only tasks whose hook block differs from that in these earlier results."""
    tool: Annotated[Text, "REVISION"] = ""
    """For `outcome`: test a git revision of this project, or the path of an installed `neuralmind` command.
    Runs without the tool are reused."""
    agent: Command = []
    """For `outcome`: [another agent](paid.md#another-agent)."""
    confine: Annotated[Command, Harmless()] = []
    """For `outcome`: `bubblewrap`, or another command that confines the agent."""

    def departures(self) -> list[str]:
        """The options that differ from their defaults."""
        return sorted(
            name for name, field in Options.model_fields.items() if getattr(self, name) != field.default
        )

    def unusual(self, suites: Collection[str]) -> list[str]:
        """Those that bar a run of these suites from replacing committed results."""
        return [
            name for name in self.departures() if not (mark := _mark(name)) or set(mark.but) & set(suites)
        ]

    def spelt(self, name: str) -> str:
        """As a page may show it. A path or a command may be private, so neither is given away."""
        value, form = getattr(self, name), _form(name)
        if form in ("PATH", "COMMAND", "true"):
            return f"{name}={form}"
        return f"{name}={','.join(map(str, value)) if isinstance(value, list) else value}"


def _mark(name: str) -> Harmless | None:
    return next((each for each in Options.model_fields[name].metadata if isinstance(each, Harmless)), None)


def _form(name: str) -> str:
    return [each for each in Options.model_fields[name].metadata if isinstance(each, str)][-1]


def read_options(config: Mapping[str, Any], where: str = "--config") -> Options:
    check_among(where, "option", config, Options.model_fields)
    try:
        return Options.model_validate({name: value for name, value in config.items() if value is not None})
    except ValidationError as error:
        raise InputError(
            re.sub(f"^{where}: (?!unknown)", f"{where} ", explain(where, error.errors()[0]))
        ) from None


def page() -> str:
    rows = []
    for name, field in Options.model_fields.items():
        mark = _mark(name)
        replaces = (
            "no"
            if not mark
            else f"yes, except {' and '.join(f'`{suite}`' for suite in mark.but)}"
            if mark.but
            else "yes"
        )
        rows.append(f"| `{name}={_form(name)}` | {' '.join(str(field.description).split())} | {replaces} |\n")
    return _PAGE + "".join(rows)


_PAGE = """\
<!-- Made by: python -m neuralmind.benchmark.config.options > docs/options.md -->
# Options

Give options after the targets:

```sh
snakemake --cores 1 core --config repos=flask backends=bm25
```

Most options change what is measured. A run with one of those publishes under `work/local/`, and leaves the \
committed results alone. The last column says which options a run may have and still replace them.

| Option | Meaning | May replace committed results |
|---|---|---|
"""

if __name__ == "__main__":
    print(page(), end="")
