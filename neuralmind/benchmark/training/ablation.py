"""What each part of the ranker adds, with the weights fitted on other repositories than the question's."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

import numpy as np

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures import table
from neuralmind.benchmark.results import write_results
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
    "mrr": table.tested(lambda record: 1 / record["rank"] if record["rank"] else 0.0),
    "hit1": table.passes(lambda record: record["rank"] == 1),
    "symbol": table.passes("symbol_first"),
}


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
    return table.summarise(records, {name: table.passes(name) for name in ("unanswerable", "answerable")})


def _other_table(file: Path) -> static_embeddings.EmbeddingTable:
    other = static_embeddings.load(file)
    if not np.array_equal(other.terms, static_embeddings.load().terms):
        raise InputError(f"{file} has other words than the shipped table. Ship the one of `vectors` first.")
    return other


def run(*, examples: list[Path], tables: list[Path], plan: Json, parts: Json, output: Path) -> None:
    """`parts` has the groups of `features` to leave out, and what each other table is `about`."""
    whole, lexical = read_examples(examples, "vectors"), read_examples(examples, "lexical")
    arms = {WHOLE: cross_validated(whole, plan), "without vectors": cross_validated(lexical, plan)}
    for name, features in parts["features"].items():
        if unknown := set(features) - DEFAULT_WEIGHTS.keys():
            raise InputError(f'tuning.yaml: ablations: "{min(unknown)}" is no feature. Correct it.')
        arms[name] = cross_validated(whole, plan, features)
    fixed = {name: plan["starts"][name] for name in plan["starts"].keys() & {f"is_{r}" for r in ROLES}}
    arms["role penalties left at their starts"] = cross_validated(whole, plan | {"fixed": fixed})
    for file, about in zip(tables, parts["tables"], strict=True):
        other = _other_table(file)
        arms[about] = cross_validated([under(other, each) for each in whole], plan)

    comparisons = table.against(arms, WHOLE, table.only(MEASURES, "mrr"))
    table.correct(row["mrr"] for row in comparisons)
    body = {
        "folds": plan["folds"],
        "repositories": len({each.repository for each in whole}),
        "summaries": [
            {"arm": name, "trained": name in parts["tables"]} | table.summarise(records, MEASURES)
            for name, records in arms.items()
        ],
        "comparisons": comparisons,
        "by_suite": [
            {"suite": suite, "arm": name} | table.summarise(records, MEASURES)
            for name in (WHOLE, "without vectors")
            for suite, records in table.grouped(arms[name], "suite").items()
        ],
        "refusals": [
            {"arm": WHOLE} | refusals(whole, plan),
            {"arm": "without vectors"} | refusals(lexical, plan),
        ],
    }
    write_results(output, "ablation", 1, body)
