"""Fitting the ranker's weights, and its "no good match" rule, on dev questions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logsumexp

from neuralmind.benchmark.cases import Case
from neuralmind.errors import InputError
from neuralmind.index.view import View
from neuralmind.search.engine import NeuralMind
from neuralmind.search.keywords import Mask, Scores
from neuralmind.search.question import read_question
from neuralmind.search.ranking import final_scores, gather, match_features

# A weight's start, and the least and most that it may become.
Bounds = Mapping[str, Sequence[float]]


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
    symbols = {(answer.path, answer.symbol) for answer in case.answers}

    def collect(view: View) -> Example:
        evidence = gather(view, question, mind.settings, mind.encoder)
        located = map(view.locate, evidence.units.tolist())
        places = [(document.path, document.units[number].name) for document, number in located]
        order = np.argsort(-final_scores(view, question, evidence), kind="stable")
        return Example(
            bool(case.gold),
            question.report,
            evidence.features,
            evidence.adjustment,
            np.array([path in case.gold for path, _ in places]),
            np.array([place in symbols for place in places]),
            match_features(evidence, question, order),
        )

    return mind.index.read(collect)


def design(example: Example, names: Sequence[str]) -> Scores:
    """A row a candidate: each feature as it counts for a question, then as it counts for a report."""
    values = np.stack([example.features[name] for name in names], axis=1)
    return np.hstack([values * (1 - example.report), values * example.report])


def fit_ranking(examples: Sequence[Example], bounds: Bounds, pull: float) -> dict[str, tuple[float, float]]:
    """Make the gold file and the gold symbol likely under a softmax over each question's candidates.

    `pull` draws each weight toward its start, and a report's weight toward a question's.
    """
    names = list(bounds)
    usable = [each for each in examples if each.in_gold_file.any()]
    size = max(len(each.adjustment) for each in usable)
    rows = np.zeros((len(usable), size, 2 * len(names)))
    offsets = np.full((len(usable), size), -np.inf)
    targets = np.zeros((2, len(usable), size), np.bool_)
    for i, each in enumerate(usable):
        n = len(each.adjustment)
        rows[i, :n], offsets[i, :n] = design(each, names), each.adjustment
        targets[:, i, :n] = each.in_gold_file, each.is_gold_symbol
    start = np.array([bounds[name][0] for name in names] * 2, np.float64)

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

    limits = [tuple(bounds[name][1:]) for name in names] * 2
    short, long = np.split(
        minimize(loss, start, jac=True, method="L-BFGS-B", bounds=limits).x.round(2) + 0.0, 2
    )
    return {name: (float(a), float(b)) for name, a, b in zip(names, short, long, strict=True)}


def fit_matching(
    examples: Sequence[Example], names: Sequence[str], wrongly_refused: float
) -> dict[str, float]:
    """Logistic regression, with the bias then set so that this share of answerable questions is refused."""
    rows = np.array([[each.matching[name] for name in ("bias", *names)] for each in examples])
    answerable = np.array([each.answerable for each in examples])

    def loss(weights: Scores) -> tuple[float, Scores]:
        odds = rows @ weights
        total = np.logaddexp(0, np.where(answerable, -odds, odds)).sum() + 0.01 * weights @ weights
        return total, rows.T @ (expit(odds) - answerable) + 0.02 * weights

    weights = minimize(loss, np.zeros(rows.shape[1]), jac=True, method="L-BFGS-B").x.round(2)
    weights[0] -= np.quantile(rows[answerable] @ weights, wrongly_refused)
    return {name: round(float(weight), 2) for name, weight in zip(("bias", *names), weights, strict=True)}
