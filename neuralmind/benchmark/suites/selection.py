"""Which repositories a run measures: the core ones, their whole checkouts, or the user's own."""

from dataclasses import dataclass, field
from pathlib import Path

from neuralmind.benchmark.config.manifests import suggest
from neuralmind.benchmark.dag.pipeline import BASELINE, WORK, Pipeline
from neuralmind.benchmark.data.local import local_corpus, question_file
from neuralmind.benchmark.data.questions import read_questions
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError
from neuralmind.index.git import GitError, resolve_commit

OWN = "local"


def _chosen(pipeline: Pipeline, option: str, known: list[str]) -> list[str]:
    names = pipeline.list_option(option)
    for name in set(names) - set(known):
        raise InputError(f'--config {option}: unknown name "{name}". {suggest(name, known)}')
    return [name for name in known if name in names or not names]


@dataclass
class Selection:
    """Reads the options, and declares the corpora that they call for."""

    pipeline: Pipeline
    private: dict[str, Path] = field(default_factory=dict)  # by corpus: its question file
    own: dict[str, str | Path] = field(default_factory=dict)
    undivided: bool = False  # the user's own questions all lie in one split

    def __post_init__(self) -> None:
        pipeline = self.pipeline
        ours = [name for name, entry in pipeline.backends.items() if entry["role"] != "peer"]
        chosen = _chosen(pipeline, "backends", ours)
        self.backends = [name for name in ours if name in chosen or name == "neuralmind"]
        self.repos = _chosen(pipeline, "repos", list(pipeline.core))
        self.whole = pipeline.flag_option("full_repo")
        self.mined = pipeline.option("from_history")
        self._add_own(pipeline.path_option("repo"), pipeline.path_option("questions"))
        for number, root in enumerate(pipeline.paths_option("private"), 1):
            name = "private" if number == 1 else f"private-{number}"
            pipeline.add_corpora({name: local_corpus(root, [WORK])})
            self.private[name] = question_file(root)
            read_questions(self.private[name])
        self.usual_repos = not (self.own or self.private) and len(self.repos) == len(pipeline.core)
        self.usual = self.usual_repos and self.backends == ours

    def _add_own(self, root: Path | None, named: Path | None) -> None:
        if root is None:
            if named or self.mined:
                raise InputError("--config questions and from_history describe a repository. Add repo=PATH.")
        elif self.mined is not None:
            if type(self.mined) is not int or self.mined < 1 or named:
                raise InputError("--config from_history: give a whole number from 1 up, and no questions.")
            try:
                head = resolve_commit(root, "HEAD")
            except GitError as error:
                raise InputError(f"{error}. Only a git repository has a history to mine.") from None
            self.pipeline.add_corpora({OWN: {"url": str(root), "commit": head, "history": True}})
            self.own = {OWN: f"work/questions/history/{OWN}.json"}
        else:
            file = question_file(root, named)
            self.undivided = len({question.split for question in read_questions(file)}) == 1
            outputs = [(self.pipeline.out or Path()) / name for name in ("bench", "reports")]
            self.pipeline.add_corpora({OWN: local_corpus(root, [file, WORK, Path(".snakemake"), *outputs])})
            self.own = {OWN: file}

    def plan(self, split: str, *, whole: bool) -> Json:
        """The keywords of `Pipeline.retrieval` for a suite that reports on `split`."""
        if self.own:
            return {"questions": self.own, "split": "all", "extra": {"own": True, "whole": True}}
        questions: dict[str, str | Path] = {}
        prefixes = {}
        for name in self.repos:
            entry = self.pipeline.core[name]
            corpus = f"{name}-full" if whole else name
            if whole:
                self.pipeline.add_corpora({corpus: {key: entry[key] for key in ("url", "commit")}})
                prefixes[corpus] = entry.get("folder", "")
            questions[corpus] = self.pipeline.manifests / "questions" / f"{name}.yaml"
        questions |= {name: f"work/questions/private/{split}/{name}.json" for name in self.private}
        plan = {"questions": questions, "prefixes": prefixes, "private": list(self.private), "split": split}
        return plan | {"extra": {"own": False, "whole": whole}}

    def configs(self) -> tuple[list[str], str]:
        """The configs to set against the baseline, and the split that judges them."""
        known = list(self.pipeline.configs)
        configs = _chosen(self.pipeline, "configs", known)
        if not self.pipeline.list_option("confirm"):
            return [name for name in configs if name != BASELINE], "dev"
        confirmed = _chosen(self.pipeline, "confirm", known)
        if len(confirmed) > 1 or confirmed == [BASELINE] or self.pipeline.list_option("configs"):
            raise InputError(
                "--config confirm: the test split confirms one chosen change. Name just that config."
            )
        return confirmed, "test"
