"""Which repositories a run measures: the core ones, their whole checkouts, or the user's own."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from neuralmind.benchmark.config.validation import check_among
from neuralmind.benchmark.dag import paths
from neuralmind.benchmark.dag.experiment import mined_questions, question_cases
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan
from neuralmind.benchmark.datasets.local import local_corpus, question_file
from neuralmind.benchmark.datasets.questions import read_questions
from neuralmind.errors import InputError
from neuralmind.util.git import GitError, resolve_commit

OWN = "local"


def chosen(option: str, names: Sequence[str], known: Iterable[str]) -> list[str]:
    """Those that an option names, or else all, in the manifest's order."""
    every = list(known)
    check_among(f"--config {option}", "name", names, every)
    return [name for name in every if name in names or not names]


class Selection:
    def __init__(self, plan: Plan) -> None:
        self._plan, options = plan, plan.options
        self.repos = chosen("repos", options.repos, plan.core)
        self.own: Path | str | None = None  # the questions on the user's own repository
        self.undivided = False  # they all lie in one split
        self.private: dict[str, Path] = {}  # by corpus: its question file
        if options.repo:
            self.own = (
                self._mined(options.repo, options.from_history)
                if options.from_history
                else self._written(options.repo)
            )
        elif options.questions or options.from_history:
            raise InputError("--config questions and from_history describe a repository. Add repo=PATH.")
        for number, root in enumerate(options.private, 1):
            name = "private" if number == 1 else f"private-{number}"
            self._copy(name, root, [])
            self.private[name] = question_file(root)
            read_questions(self.private[name])

    def _copy(self, name: str, root: Path, without: Sequence[Path]) -> None:
        entry = local_corpus(root, [*without, Path("work")])
        self._plan.corpus(name, {}, Job("datasets.local:copy", given={"entry": entry}))

    def _mined(self, root: Path, count: int) -> str:
        if self._plan.options.questions:
            raise InputError("--config from_history: it mines the questions, so give no question file.")
        try:
            head = resolve_commit(root, "HEAD")
        except GitError as error:
            raise InputError(f"{error}. Only a git repository has a history to mine.") from None
        self._plan.corpus(OWN, {"url": str(root), "commit": head, "history": True})
        return mined_questions(self._plan, "history", OWN, count)

    def _written(self, root: Path) -> Path:
        file = question_file(root, self._plan.options.questions)
        self.undivided = len({question.split for question in read_questions(file)}) == 1
        outputs = [(self._plan.options.out or Path()) / name for name in ("bench", "reports")]
        self._copy(OWN, root, [file, Path(".snakemake"), *outputs])
        return file

    def cases(self, name: str, split: str, only: str | None, *, whole: bool) -> dict[str, str]:
        """For a suite that reports on `split`, and asks `only` one or else both."""
        plan = self._plan
        if self.own:
            return question_cases(plan, name, {OWN: self.own}, only)
        questions: dict[str, Path | str] = {}
        prefixes = {}
        for repo in self.repos:
            entry, corpus = plan.core[repo], f"{repo}-full" if whole else repo
            if whole:
                plan.corpus(corpus, {key: entry[key] for key in ("url", "commit")})
                prefixes[corpus] = entry.get("folder", "")
            questions[corpus] = plan.manifests / "questions" / f"{repo}.yaml"
        for corpus, file in self.private.items():
            job = Job(
                "datasets.preparing:private",
                {"corpus": paths.CORPUS.format(corpus=corpus)},
                {"file": file},
                {"split": split},
            )
            questions[corpus] = plan.add(paths.QUESTIONS.format(suite=f"private.{split}", corpus=corpus), job)
        return question_cases(plan, name, questions, only, prefixes)


@cache
def selection(plan: Plan) -> Selection:
    return Selection(plan)
