"""What each part of the ranker adds, with the weights fitted on other repositories than the question's."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

import numpy as np

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.table import (
    against,
    figures,
    numbers,
    only,
    passes,
    summarise,
    table_of,
    tested,
)
from neuralmind.benchmark.results import Results, Row
from neuralmind.benchmark.training.examples import Example, read_examples, under
from neuralmind.benchmark.training.fitting import Fitted, fit_matching, fit_ranking, odds_of, scores_of
from neuralmind.errors import InputError
from neuralmind.index import static_embeddings
from neuralmind.index.files.classify import ROLES
from neuralmind.search.rank.ranker import with_file_support
from neuralmind.search.rank.weights import DEFAULT_WEIGHTS
from neuralmind.search.types import MAX_HITS

WHOLE = "whole"
MEASURES = {
    "mrr": tested(lambda table: (1 / numbers(table, "rank")).where(table["rank"] != 0, 0.0)),
    "hit1": passes(lambda table: table["rank"] == 1),
    "symbol": passes("symbol_first"),
}


class AblationResults(Results):
    SCHEMA = "ablation"

    folds: int
    repositories: int
    summaries: list[Row]
    comparisons: list[Row]
    by_suite: list[Row]
    refusals: list[Row]


def folds(examples: Sequence[Example], count: int) -> Iterator[tuple[list[Example], list[int]]]:
    """The examples to fit on, and the places of those to judge. No repository is on both sides."""
    repositories = sorted({each.repository for each in examples})
    for fold in range(min(count, len(repositories))):
        out = set(repositories[fold::count])
        judged = [at for at, each in enumerate(examples) if each.repository in out]
        yield [each for each in examples if each.repository not in out], judged


def record(each: Example, weights: Fitted) -> Json:
    """The rank is the gold's among the first eight files of the candidates."""
    labels = {"suite": each.suite, "short": each.is_short}
    if not each.in_gold_file.any():
        return labels | {"rank": 0, "symbol_first": False}
    scores = with_file_support(scores_of(each, weights), each.files, *DEFAULT_WEIGHTS["file_support"])
    order = np.lexsort((each.units, -scores))
    rank = len(set(each.files[order[: each.in_gold_file[order].argmax()]].tolist())) + 1
    return labels | {"rank": rank * (rank <= MAX_HITS), "symbol_first": bool(each.is_gold_symbol[order[0]])}


def cross_validated(examples: Sequence[Example], plan: Json, without: Collection[str] = ()) -> list[Json]:
    """A record for each answerable question."""
    answerable, found = [each for each in examples if each.answerable], dict[int, Json]()
    for fitted_on, judged in folds(answerable, plan["folds"]):
        weights = fit_ranking(fitted_on, plan, without)
        found |= {at: record(answerable[at], weights) for at in judged}
    return [found[at] for at in sorted(found)]


def refusals(examples: Sequence[Example], plan: Json) -> Json:
    """How often a short question is told "no good match"."""
    records = []
    for fitted_on, judged in folds(examples, plan["folds"]):
        rule = fit_matching(fitted_on, plan["wrongly_refused"])
        for each in (examples[at] for at in judged if examples[at].is_short):
            records.append({"answerable" if each.answerable else "unanswerable": odds_of(each, rule) <= 0})
    return figures(table_of(records), {name: passes(name) for name in ("unanswerable", "answerable")})


def _other_table(file: Path) -> static_embeddings.EmbeddingTable:
    other = static_embeddings.load(file)
    if not np.array_equal(other.terms, static_embeddings.load().terms):
        raise InputError(f"{file} has other words than the shipped table. Ship the one of `vectors` first.")
    return other


def write_results(
    examples: list[Path], tables: list[Path], about: list[str], features: Json, plan: Json, out: Path
) -> None:
    """`features` has the groups of features to leave out, and `about` says what each of the other `tables` is."""
    whole, lexical = read_examples(examples, "vectors"), read_examples(examples, "lexical")
    arms = {WHOLE: cross_validated(whole, plan), "without vectors": cross_validated(lexical, plan)}
    for name, group in features.items():
        if unknown := set(group) - DEFAULT_WEIGHTS.keys():
            raise InputError(f'tuning.yaml: ablations: "{min(unknown)}" is no feature. Correct it.')
        arms[name] = cross_validated(whole, plan, group)
    fixed = {name: plan["starts"][name] for name in plan["starts"].keys() & {f"is_{r}" for r in ROLES}}
    arms["role penalties left at their starts"] = cross_validated(whole, plan | {"fixed": fixed})
    for file, name in zip(tables, about, strict=True):
        other = _other_table(file)
        arms[name] = cross_validated([under(other, each) for each in whole], plan)
    table = table_of(
        {"arm": arm, "trained": arm in about} | each for arm, own in arms.items() for each in own
    )
    AblationResults(
        folds=plan["folds"],
        repositories=len({each.repository for each in whole}),
        summaries=summarise(table, MEASURES, ["arm", "trained"]),
        comparisons=against(table, WHOLE, only(MEASURES, "mrr")),
        by_suite=summarise(table[table["arm"].isin([WHOLE, "without vectors"])], MEASURES, ["suite", "arm"]),
        refusals=[
            Row(arm=WHOLE, **refusals(whole, plan)),
            Row(arm="without vectors", **refusals(lexical, plan)),
        ],
    ).write(out)
