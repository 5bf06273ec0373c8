"""All that is said of a ranking change: the verdict, and beside it the count of wins, clause by clause."""

from collections import Counter
from collections.abc import Mapping

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.changes import changes
from neuralmind.benchmark.measures.retrieval import MEASURES
from neuralmind.benchmark.measures.statistics import detectable_gain, fewest_wins, holm
from neuralmind.benchmark.measures.table import Pairs, applicable, compare, mean, only, summarise
from neuralmind.benchmark.measures.verdict import TOLERANCE, decide, differences, token_growth
from neuralmind.errors import InputError

SHOWN_BESIDE = ("key_shown", "hit@5", "hit@1", "shown")


def _changes(pairs: Pairs, name: str) -> tuple[list[Json], list[Json]]:
    """The new records that win, and those that lose."""
    passed, both = MEASURES[name].of, applicable(pairs, MEASURES[name])
    return [new for old, new in both if passed(new) > passed(old)], [
        new for old, new in both if passed(new) < passed(old)
    ]


def _clauses(pairs: Pairs, rule: Json, p: float) -> list[Json]:
    won, lost = _changes(pairs, rule["measure"])
    net = Counter(record["corpus"] for record in lost)
    net.subtract(record["corpus"] for record in won)
    worst = max([0, *net.values()])
    recall, growth = round(mean(differences(pairs, "recall")) or 0.0, 6), token_growth(pairs)
    clauses = [
        ("wins", len(won) - len(lost), sum(differences(pairs, rule["measure"])) > TOLERANCE),
        ("p", p, p < rule["alpha"]),
        ("worst_loss", worst, worst <= rule["worst_loss"]),
        ("token_growth", growth, growth <= rule["token_growth"] + TOLERANCE),
        ("recall", recall + 0.0, recall >= -rule["recall_drop"] - TOLERANCE),
    ]
    return [{"clause": name, "value": value, "holds": holds} for name, value, holds in clauses]


def _power(pairs: Pairs, rule: Json, test: Json, tried: int) -> Json:
    """What these questions could have shown, at the strictest level that the correction applies."""
    alpha, outcome = rule["alpha"] / tried, MEASURES[rule["measure"]].of
    misses = sum(outcome(old) < 1 for old, _ in applicable(pairs, MEASURES[rule["measure"]]))
    gain = detectable_gain(test["n"], min(test["wins"], test["losses"]), misses, alpha)
    return {"misses": misses, "fewest_wins": fewest_wins(alpha), "gain": gain}


def judge(trials: Mapping[str, Pairs], rule: Json) -> dict[str, Json]:
    """A verdict for each change's (old, new) records. Changes that are tried together are judged together."""
    tests = {}
    for name, pairs in trials.items():
        if (test := compare(pairs, only(MEASURES, rule["measure"]))[rule["measure"]]) is None:
            raise InputError(
                f"No question can be scored on {rule['measure']}. Choose another measure, or add gold."
            )
        tests[name] = test
    verdicts = decide(trials, rule["verdict"])
    for (name, test), p_holm in zip(tests.items(), holm([test["p"] for test in tests.values()]), strict=True):
        pairs = trials[name]
        clauses = _clauses(pairs, rule, p_holm)
        won, lost = _changes(pairs, rule["measure"])
        verdicts[name] |= {
            "keep": all(clause["holds"] for clause in clauses),
            **{key: test[key] for key in ("n", "wins", "losses", "p")},
            "p_holm": p_holm,
            "clauses": clauses,
            "measures": compare(pairs, only(MEASURES, rule["measure"], *SHOWN_BESIDE)),
            **compare(pairs, only(MEASURES, "mrr", "symbol_mrr")),
            "changes": changes(pairs),
            "power": _power(pairs, rule, test, len(trials)),
            "old": summarise([old for old, _ in pairs], MEASURES),
            "new": summarise([new for _, new in pairs], MEASURES),
            "won": [{key: record[key] for key in ("corpus", "id")} for record in won],
            "lost": [{key: record[key] for key in ("corpus", "id")} for record in lost],
        }
    return verdicts
