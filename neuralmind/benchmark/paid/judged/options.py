"""The `--config` options of `judged`, checked before any rule runs."""

from neuralmind.benchmark.config.manifests import suggest
from neuralmind.benchmark.dag.pipeline import Pipeline
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.paid.judged.design import (
    ANSWERABILITY,
    LOCOMO,
    LONGMEMEVAL,
    PARTS,
    ROLES,
    models_of,
    read_design,
    with_models,
)
from neuralmind.benchmark.paid.models.paid import Paid
from neuralmind.benchmark.suites.selection import Selection
from neuralmind.errors import InputError


class Options:
    def __init__(self, pipeline: Pipeline, paid: Paid, selection: Selection) -> None:
        registered = read_design(pipeline.manifests / "judged.yaml")
        chosen = {role: str(name) for role in ROLES if (name := pipeline.option(role)) is not None}
        self.design = with_models(registered, chosen)
        self.longmemeval = pipeline.path_option("longmemeval")
        named = pipeline.list_option("parts")
        for name in set(named) - set(PARTS):
            raise InputError(f'--config parts: unknown part "{name}". {suggest(name, PARTS)}')
        if LONGMEMEVAL in named and not self.longmemeval:
            raise InputError("--config parts: longmemeval needs its data. Add longmemeval=FILE.")
        possible = {ANSWERABILITY: True, LOCOMO: not selection.own, LONGMEMEVAL: bool(self.longmemeval)}
        self.parts = [part for part in PARTS if (part in named if named else possible[part])]
        self.models = [paid.model(name).name for name in models_of(self.design, self.parts)]
        self.per_repo = paid.count("per_repo", 0) or None
        self.per_category = paid.count("per_category", 0) or None
        self.suite = "full_repo" if selection.whole else "core"
        self._retrieval = pipeline.retrievals[self.suite]
        unusual = chosen or named or self.longmemeval or self.per_repo or self.per_category or selection.whole
        self.usual = selection.usual and not unusual

    def answerability(self, corpus: str, cases: str, run: str) -> Json:
        """Which windows to put to the model, given the patterns of the retrieval rules' outputs."""
        suite, corpora = self._retrieval, []
        # What `private=` adds is reported in aggregate only, so none of it is sent anywhere.
        for name in (name for name in suite.questions if name not in suite.private):
            values = {"suite": self.suite, "corpus": name, "config": "baseline"}
            runs = {backend: run.format(**values, backend=backend) for backend in suite.backends}
            files = {"corpus": corpus.format(**values), "cases": cases.format(**values), "runs": runs}
            corpora.append({"name": name.removesuffix("-full"), **files})
        return {"corpora": corpora, "split": suite.split, "budget": suite.budget, "limit": self.per_repo}
