"""What the ranker is fitted on: the candidates of dev questions, with their features and labels."""

import pickle
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from neuralmind.benchmark.backends.neuralmind import DEEP_VECTORS
from neuralmind.benchmark.data.cases import Case, by_commit, read_cases
from neuralmind.benchmark.data.corpus import Corpus
from neuralmind.benchmark.data.fetching import VECTORS
from neuralmind.benchmark.files import write_file
from neuralmind.index.assets import sources_from_environment
from neuralmind.index.encoder import CachedEncoder
from neuralmind.index.granite import Granite
from neuralmind.index.index import Index
from neuralmind.index.view import Numbers, View
from neuralmind.index.wordvectors import Table
from neuralmind.search import candidates
from neuralmind.search.deep import BEFORE, FEATURE, read_deeply
from neuralmind.search.features import Features
from neuralmind.search.forms import translated
from neuralmind.search.keywords import Mask, Scores
from neuralmind.search.meaning import Shortlisted, by_sums, by_words, meaning_of, shortlisted
from neuralmind.search.question import Question, read_question
from neuralmind.search.ranking import final_scores, is_sure, match_features
from neuralmind.search.stages import Stages


@dataclass(frozen=True)
class Shortlist:
    """All that it takes to score a question's candidates under another table with the same words."""

    question: Question
    rarity: dict[str, float]
    units: Shortlisted
    pool: Numbers  # places in the shortlist


@dataclass(frozen=True)
class Example:
    """One question's candidates."""

    suite: str
    repository: str
    answerable: bool
    report: float
    units: Numbers
    files: Numbers
    features: Features
    adjustment: Scores
    in_gold_file: Mask
    is_gold_symbol: Mask
    is_doc: Mask
    sure: bool  # that it has an answer, whatever `matching` says
    matching: dict[str, float]
    shortlist: Shortlist | None

    @property
    def is_short(self) -> bool:
        return self.report < 0.5


def example(
    view: View,
    case: Case,
    stages: Stages,
    deep: CachedEncoder | None = None,
    suite: str = "",
    repository: str = "",
) -> Example:
    """With `deep`, of only the candidates that this encoder reads."""
    question = translated(view, read_question(case.q))
    evidence = candidates.gather(view, question, stages)
    units, shortlist = evidence.units, evidence.sifting.shortlist
    symbols = {(answer.path, answer.symbol) for answer in case.answers if answer.symbol}
    places = [(document.path, document.units[n].name) for document, n in map(view.locate, units.tolist())]
    # A setting, a paragraph or a fix may have no gold symbol. The unit that holds its lines stands for it.
    keyed = [each for each in (*case.key_lines, *case.fix_lines) if each.path in view.numbers]
    holding = {view.unit_at(each.path, n) for each in keyed for n, _ in each.lines}
    scores = final_scores(view, question, evidence) if len(units) else np.zeros(0)
    found = Example(
        suite,
        repository,
        bool(case.gold),
        question.report,
        units,
        view.file_of[units],
        evidence.features,
        evidence.adjustment,
        np.array([path in case.gold for path, _ in places], np.bool_),
        np.array([p in symbols or u in holding for p, u in zip(places, units, strict=True)], np.bool_),
        view.with_role("doc")[view.file_of[units]],
        bool(len(units)) and is_sure(evidence, scores),
        match_features(evidence, question, scores) if len(units) else {},
        Shortlist(
            evidence.question,
            evidence.keywords.rarity,
            shortlisted(view, evidence.meaning, shortlist),
            np.array([*map(shortlist.tolist().index, units.tolist())], np.intp),
        )
        if evidence.meaning
        else None,
    )
    if not deep or not len(units):
        return found
    read, leads = read_deeply(view, question, evidence, deep)
    before = candidates.weigh(evidence.features, question, stages.weights, vectors=bool(evidence.meaning))
    lists: dict[str, Any] = {
        name: values[read] for name, values in vars(found).items() if isinstance(values, np.ndarray)
    }
    return replace(found, **lists, features={FEATURE: leads, BEFORE: before[read]})


def under(table: Table, each: Example) -> Example:
    """The same candidates, as another table sees them."""
    if not (kept := each.shortlist) or not (meaning := meaning_of(table, kept.question, kept.rarity)):
        return each
    found = by_sums(meaning, table.of_units(kept.units.bags))
    found |= by_words(meaning, kept.units, found["similarity"])
    return replace(each, features=each.features | {name: values[kept.pool] for name, values in found.items()})


def gather(
    *, corpus: Path, cases: Path, index: Path, suite: str, repository: str, deep_share: float, output: Path
) -> None:
    """Without vectors and with them; and for a share of the questions, the same on every run, with `deep`."""
    examples: dict[str, list[Example]] = {"lexical": [], "vectors": [], "deep": []}
    deep = Granite(VECTORS.with_name(DEEP_VECTORS), 1, sources_from_environment()) if deep_share else None
    for commit, asked in by_commit(read_cases(cases)):
        with Index(
            Corpus(corpus.parent, commit).root, index_dir=index.parent, commit=commit, show_hidden=True
        ).fresh() as view:
            for case in asked:
                collect = partial(example, view, case, suite=suite, repository=repository)
                examples["lexical"].append(collect(Stages(vectors=False)))
                examples["vectors"].append(collect(Stages()))
                if case.gold and zlib.crc32(case.q.encode()) < deep_share * 2**32:
                    examples["deep"].append(collect(Stages(), deep))
    write_file(output, pickle.dumps(examples))


def read_examples(files: Iterable[Path], way: str) -> list[Example]:
    return [each for file in files for each in pickle.loads(file.read_bytes())[way]]
