"""Cases × arms, as jobs: each arm is asked of each corpus, and scored on them all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from neuralmind.benchmark.config.validation import check_among
from neuralmind.benchmark.dag import paths
from neuralmind.benchmark.dag.arms import OURS, Arm
from neuralmind.benchmark.dag.jobs import Committed, Job, in_package
from neuralmind.benchmark.dag.plan import BASELINE, Plan, file_job


@dataclass(frozen=True)
class Experiment:
    plan: Plan
    name: str
    cases: Mapping[str, str]  # by corpus: the output that holds its cases
    arms: Mapping[str, Arm]  # ours first
    scorer: str = "measures.scoring:score"  # from a case, a window and the tree to a record
    curve: bool = False  # ask at every budget, and not just the usual one
    depth: int = 64  # how many ranked places an arm hands to other packers, and to the scorer
    limit: int | None = None  # how many hits the scorer looks at, if not the usual eight
    under: str = "records"  # the list in the results that holds its records
    labels: Mapping[str, str] = field(default_factory=dict)  # what tells them from other experiments' there

    @property
    def corpora(self) -> list[str]:
        return [paths.CORPUS.format(corpus=corpus) for corpus in self.cases]

    @property
    def budgets(self) -> list[int]:
        return self.plan.budgets.budgets if self.curve else [self.plan.budgets.budget]

    def asking(self, arm: Arm, corpus: str, config: str = BASELINE) -> Job:
        plan, backend = self.plan, arm.backend
        needs = {
            "corpus": paths.CORPUS.format(corpus=corpus),
            "cases": self.cases[corpus],
            "assets": plan.assets,
        }
        given = {
            "backend": backend.model_dump(include={"module", "needs", "options"}),
            "budgets": self.budgets if backend.budgeted else [plan.budgets.budget],
            "depth": self.depth,
            "limit": self.limit,
        }
        if arm.over:
            needs["ranked"] = self._run(backend.over, arm.over, corpus, config)
        if "index" in backend.needs:
            needs["index"] = plan.index(corpus, config)
        if backend.module != in_package("arms.peers.backend"):
            given["settings"] = plan.configs[config]["settings"]
        uses = [backend.module, *arm.job.uses]
        return replace(
            arm.job, step="arms.retrieve:ask", needs={**needs, **arm.job.needs}, given=given, uses=uses
        )

    def _run(self, name: str, arm: Arm, corpus: str, config: str) -> str:
        output = paths.RUN.format(suite=self.name, corpus=corpus, backend=name, config=config)
        return self.plan.add(output, self.asking(arm, corpus, config))

    def runs(self, arm: str, config: str = BASELINE) -> list[str]:
        return [self._run(arm, self.arms[arm], corpus, config) for corpus in self.cases]

    def scores(self, arm: str, config: str = BASELINE, *, kept: bool = True) -> str:
        """Pass `kept=False` if the results don't hold the records whole."""
        job = Job(
            "measures.records:score",
            {"corpora": self.corpora, "cases": list(self.cases.values()), "runs": self.runs(arm, config)},
            given={
                "scorer": in_package(self.scorer),
                "budget": self.plan.budgets.budget,
                # For `compare --html`, which reads this scorer's records.
                "shelved": arm == OURS and self.scorer == Experiment.scorer,
            },
            uses=[self.scorer],
            committed=Committed({"arm": arm, **self.labels}, self.under) if kept else None,
        )
        return self.plan.add(paths.SCORES.format(suite=self.name, backend=arm, config=config), job)

    def records(self) -> Sequence[str]:
        return [self.scores(arm) for arm in self.arms]


def question_cases(
    plan: Plan,
    name: str,
    questions: Mapping[str, Path | str],
    only: str | None = None,
    prefixes: Mapping[str, str] = {},
    split: str = "",
) -> dict[str, str]:
    """Cases from a question file for each corpus: a Path in the project, or another job's output."""
    check_among(f"suite {name}", "corpus", questions, [*plan.core, *plan.pins])
    return {
        corpus: plan.add(
            paths.CASES.format(suite=name, corpus=corpus),
            file_job(
                "datasets.preparing:cases",
                "questions",
                file,
                {"corpus": paths.CORPUS.format(corpus=corpus)},
                only=only,
                split=split,
                prefix=prefixes.get(corpus, ""),
            ),
        )
        for corpus, file in questions.items()
    }


def mined_questions(
    plan: Plan, name: str, corpus: str, count: int, written: Path | None = None, **more: int
) -> str:
    needs = {"corpus": paths.CORPUS.format(corpus=corpus)}
    job = file_job("datasets.mining:questions", "written", written, needs, count=count, **more)
    return plan.add(paths.QUESTIONS.format(suite=name, corpus=corpus), job)
