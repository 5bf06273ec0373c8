"""The engine on a user's own questions or bug fixes, scored as the pipeline scores it."""

import os
import tempfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from neuralmind.benchmark.arms.runner import Sitting, run, without
from neuralmind.benchmark.backends import bm25_files
from neuralmind.benchmark.backends.neuralmind import ask as ask_ours
from neuralmind.benchmark.datasets.cases import Case, Tree, resolve
from neuralmind.benchmark.datasets.corpus import Corpus
from neuralmind.benchmark.datasets.git import Repository
from neuralmind.benchmark.datasets.history import Fix, fixes
from neuralmind.benchmark.datasets.local import copy_covered, covered, hidden_among
from neuralmind.benchmark.datasets.questions import read_questions
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures import table
from neuralmind.benchmark.measures.retrieval import MEASURES
from neuralmind.benchmark.measures.scoring import score
from neuralmind.benchmark.measures.shelf import shelve
from neuralmind.benchmark.windows import MAX_HITS, Setup, Window
from neuralmind.errors import InputError
from neuralmind.index.files.walk import on_disk
from neuralmind.models.token_counter import TokenCounter
from neuralmind.search.pipeline import SearchPipeline
from neuralmind.search.rank.stages import Prior
from neuralmind.search.settings import Settings
from neuralmind.util.encoding import decode
from neuralmind.util.progress import track, track_alone


@dataclass(frozen=True)
class Checkout:
    """The files of a work tree, as they are now."""

    root: Path
    paths: Collection[str]

    def text(self, path: str) -> str | None:
        if path not in self.paths:
            return None
        with open(on_disk(self.root, path), "rb") as file:
            return decode(file.read())


def cases_in(file: Path, tree: Checkout) -> list[Case]:
    """A file's questions, with their gold checked against the work tree."""
    questions = read_questions(file)
    for question in questions:
        if question.commit:
            raise InputError(
                f"{question.where}: it is the work tree that is asked. Remove `commit`, or use --from-history."
            )
        if hidden := hidden_among(tree.root, [*question.gold]):
            path, reason = next(iter(hidden.items()))
            raise InputError(f"{question.where}: its gold, {path}, is {reason}. Leave the question out.")
    return [resolve(question, tree) for question in questions]


def sitting(
    cases: Sequence[Case],
    engine: SearchPipeline,
    tree: Tree,
    budget: int,
    priors: Mapping[str, Prior | None],
    shelf: Path | None = None,
) -> Sitting[Case, Window]:
    """An arm for each prior, all on one engine. Their windows are kept on `shelf`, if one is given."""

    def ask(prior: Prior | None, asked: Sequence[Case]) -> Iterator[Window]:
        engine.prior = prior
        for case in asked:
            yield from ask_ours(engine, case.q, [budget], MAX_HITS)

    def measure(case: Case, window: Window) -> Json:
        question = {"id": case.id, "q": case.q, "kind": case.kind, "split": case.split, "gold": case.gold}
        return (
            question
            | score(case, window, tree)
            | ({"window": shelve(shelf, case.q, window.text)} if shelf else {})
        )

    return Sitting(cases, {name: partial(ask, prior) for name, prior in priors.items()}, measure)


@contextmanager
def _engine_without(root: Path, file: Path, settings: Settings) -> Iterator[SearchPipeline]:
    """A question file that the index covers would be every question's best match, so then a copy is asked."""
    engine = SearchPipeline(root, settings, counter=TokenCounter())
    name = os.path.relpath(file.resolve(), root)
    if engine.index.read(lambda snapshot: name in snapshot.paths):
        with tempfile.TemporaryDirectory(prefix="neuralmind-") as folder:
            copy_covered(root, [str(file.resolve())], Path(folder), settings.index)
            yield SearchPipeline(folder, settings, counter=TokenCounter())
    else:
        yield engine


def from_file(
    root: Path,
    file: Path,
    settings: Settings,
    budget: int,
    split: str = "all",
    *,
    prior: Prior | None = None,
    shelf: Path | None = None,
) -> list[Json]:
    """A record for each question. All their gold is checked before the first is asked."""
    tree = Checkout(root, frozenset(covered(root, limit=settings.max_files)))
    cases = [case for case in cases_in(file, tree) if split in ("all", case.split)]
    if not cases:
        raise InputError(f"{file}: no question is in the {split} split. Add `split: {split}` to some.")
    with _engine_without(root, file, settings) as engine:
        records = run([sitting(cases, engine, tree, budget, {"": prior}, shelf)])
        return [without(record, "arm") for record in track(records, len(cases), "Asking", "question")]


def visible_fixes(root: Path, count: int) -> list[Fix]:
    """The newest bug fixes that change no file which is hidden from agents."""
    every = fixes(Repository(root))
    return [
        *islice((fix for fix in every if not hidden_among(root, [each.path for each in fix.changes])), count)
    ]


def from_history(
    root: Path, count: int, settings: Settings, budget: int, split: str = "all", shelf: Path | None = None
) -> tuple[list[Json], list[Json]]:
    """Our record and BM25's for each of the newest `count` bug fixes, asked of the commit before it."""
    asked = [fix for fix in visible_fixes(root, count) if split in ("all", fix.split)]
    if not asked:
        raise InputError(
            f"{root}: no commit is a small bug fix whose message says enough. If the clone is shallow, "
            "run `git fetch --unshallow`; otherwise write a question file."
        )

    ours, baseline = [], []
    for fix in track_alone(asked, len(asked), "Asking", "question"):
        tree = Corpus.at(root, fix.commit.parent)
        engine = SearchPipeline(root, settings, commit=fix.commit.parent, counter=TokenCounter())
        case = resolve(fix.question(), tree)
        (record,) = run([sitting([case], engine, tree, budget, {"": None}, shelf)])
        ours.append(without(record, "arm") | {"commit": fix.commit.id})
        ((window,),) = bm25_files.answer(
            Setup(tree, [budget], {}, {}, Path(), Path(), depth=MAX_HITS), [case.q]
        )
        baseline.append({"id": case.id} | score(case, window, tree))
    return ours, baseline


def summary(records: Sequence[Json]) -> Json:
    """The pipeline's summary, with a bootstrap interval on the tokens too."""
    return table.summarise(
        records, MEASURES | {"tokens_interval": table.score(MEASURES["tokens"].value, interval=True)}
    )


def beside(ours: Sequence[Json], baseline: Sequence[Json]) -> Json:
    """BM25's figures on the same fixes, and what we gain on it."""
    gained = table.compare(list(zip(baseline, ours, strict=True)), table.only(MEASURES, "mrr", "key_shown"))
    return {"arm": "bm25-files", "summary": summary(baseline), "gained": gained, "results": baseline}
