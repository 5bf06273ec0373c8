"""Fitting the ranker's weights, and its "no good match" rule, on dev questions."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logsumexp

from neuralmind.benchmark.data.cases import Case
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError
from neuralmind.index.view import View
from neuralmind.search.candidates import gather
from neuralmind.search.engine import NeuralMind
from neuralmind.search.experiments import stages_of
from neuralmind.search.keywords import Mask, Scores
from neuralmind.search.question import read_question
from neuralmind.search.ranking import final_scores, match_features

MATCHING_PULL = 0.01  # just enough to keep the weights finite
_MODULE = '''"""The ranker's weights, fitted on dev questions by `snakemake --cores 1 tuning`."""

# For each feature: without vectors (a question, a report), then with them (a question, a report).
RANKING: dict[str, tuple[float, float, float, float]] = {{
{}}}

# Above zero, the best hit is taken to answer the question. Without vectors, then with them.
MATCHING: dict[str, tuple[float, float]] = {{
{}}}
'''


@dataclass(frozen=True)
class Example:
    """One question's candidates."""

    answerable: bool
    report: float
    features: dict[str, Scores]
    adjustment: Scores
    in_gold_file: Mask
    is_gold_symbol: Mask
    matching: dict[str, float]


def example(mind: NeuralMind, case: Case) -> Example:
    if case.split != "dev":
        raise InputError(f"{case.id} is a {case.split} question. Weights are fitted on dev questions only.")
    question = read_question(case.q)
    symbols = {(answer.path, answer.symbol) for answer in case.answers if answer.symbol}

    def collect(view: View) -> Example:
        evidence = gather(view, question, stages_of(mind.settings), mind.encoder)
        located = map(view.locate, evidence.units.tolist())
        # A setting or a paragraph has no gold symbol. The unit that holds a key line stands for it.
        keyed = [each for each in case.key_lines if each.path in view.numbers]
        holding = [view.unit_at(each.path, n) for each in keyed for n, _ in each.lines]
        places = [(document.path, document.units[number].name) for document, number in located]
        order = np.argsort(-final_scores(view, question, evidence), kind="stable")
        return Example(
            bool(case.gold),
            question.report,
            evidence.features,
            evidence.adjustment,
            np.array([path in case.gold for path, _ in places]),
            np.array([place in symbols for place in places])
            | np.isin(evidence.units, [n for n in holding if n is not None]),
            match_features(evidence, question, order),
        )

    return mind.index.read(collect)


def design(example: Example, names: Sequence[str]) -> Scores:
    """A row a candidate: each feature as it counts for a question, then as it counts for a report."""
    values = np.stack([example.features[name] for name in names], axis=1)
    return np.hstack([values * (1 - example.report), values * example.report])


def _bounds(name: str, plan: Json, report: bool) -> tuple[float, float | None, float | None]:
    """A weight's start, and the least and most that it may become."""
    if name in plan["fixed"]:
        return (plan["fixed"][name],) * 3
    floors = plan["floors"] | (plan["report_floors"] if report else {})
    start = plan["starts"].get(name, floors.get(name, 0))
    return start, None if name in plan["signed"] else floors.get(name, 0), None


def fit_ranking(examples: Sequence[Example], plan: Json) -> dict[str, tuple[float, float]]:
    """Make the gold file and the gold symbol likely under a softmax over each question's candidates.

    The plan's `pull` draws each weight toward its start, and a report's weight toward a question's.
    """
    names, pull = list(examples[0].features), plan["pull"]
    bounds = [_bounds(name, plan, report) for report in (False, True) for name in names]
    usable = [each for each in examples if each.in_gold_file.any()]
    size = max(len(each.adjustment) for each in usable)
    rows = np.zeros((len(usable), size, 2 * len(names)))
    offsets = np.full((len(usable), size), -np.inf)
    targets = np.zeros((2, len(usable), size), np.bool_)
    for i, each in enumerate(usable):
        n = len(each.adjustment)
        rows[i, :n], offsets[i, :n] = design(each, names), each.adjustment
        targets[:, i, :n] = each.in_gold_file, each.is_gold_symbol
    start = np.array([each[0] for each in bounds], np.float64)

    def loss(weights: Scores) -> tuple[float, Scores]:
        scores = rows @ weights + offsets
        log_chances = scores - logsumexp(scores, axis=1, keepdims=True)
        total, slopes = 0.0, np.zeros_like(scores)
        for target in targets:
            held = target.any(axis=1)
            gold = np.where(target[held], log_chances[held], -np.inf)
            log_gold = logsumexp(gold, axis=1, keepdims=True)
            total -= log_gold.sum()
            slopes[held] += np.exp(log_chances[held]) - np.exp(gold - log_gold)
        drift = weights - start
        gap = weights - np.roll(weights, len(names))
        total += pull * (drift @ drift + gap @ gap / 2) / 2
        return total, np.einsum("qc,qcf->f", slopes, rows) + pull * (drift + gap)

    limits = [each[1:] for each in bounds]
    short, long = np.split(
        minimize(loss, start, jac=True, method="L-BFGS-B", bounds=limits).x.round(2) + 0.0, 2
    )
    return {name: (float(a), float(b)) for name, a, b in zip(names, short, long, strict=True)}


def fit_matching(examples: Sequence[Example], wrongly_refused: float) -> dict[str, float]:
    """Logistic regression, with the bias then set so that this share of answerable questions is refused."""
    names = list(examples[0].matching)
    rows = np.array([[each.matching[name] for name in names] for each in examples])
    answerable = np.array([each.answerable for each in examples])

    def loss(weights: Scores) -> tuple[float, Scores]:
        odds = rows @ weights
        total = np.logaddexp(0, np.where(answerable, -odds, odds)).sum() + MATCHING_PULL * weights @ weights
        return total, rows.T @ (expit(odds) - answerable) + 2 * MATCHING_PULL * weights

    weights = minimize(loss, np.zeros(rows.shape[1]), jac=True, method="L-BFGS-B").x.round(2)
    weights[names.index("bias")] -= np.quantile(rows[answerable] @ weights, wrongly_refused)
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def weights_module(lexical: Sequence[Example], hybrid: Sequence[Example], plan: Json) -> str:
    """The text of `neuralmind.search.weights`."""
    without, full = fit_ranking(lexical, plan), fit_ranking(hybrid, plan)
    ranking = {name: (*without.get(name, (0.0, 0.0)), *pair) for name, pair in full.items()}
    bare, rule = (fit_matching(examples, plan["wrongly_refused"]) for examples in (lexical, hybrid))
    matching = {name: (bare.get(name, 0.0), weight) for name, weight in rule.items()}
    tables = (
        "".join(f'    "{name}": {row},\n' for name, row in table.items()) for table in (ranking, matching)
    )
    return _MODULE.format(*tables)
