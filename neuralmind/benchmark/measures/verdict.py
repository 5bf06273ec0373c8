"""The registered rule: keep, reject or inconclusive, by the paired gain in MRR, with two guards."""

import math
from collections.abc import Mapping, Sequence
from statistics import NormalDist, fmean, stdev

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.retrieval import MEASURES
from neuralmind.benchmark.measures.statistics import fewest_wins, holm, sign_flip
from neuralmind.benchmark.measures.table import Pairs, applicable

KEEP, REJECT, INCONCLUSIVE = "keep", "reject", "inconclusive"
# Shares of small whole numbers, so anything below this is the error of floating point.
TOLERANCE = 1e-9
_USUAL_WIN = 0.5  # from second place to first


def differences(pairs: Pairs, name: str) -> list[float]:
    measure = MEASURES[name]
    return [measure.of(new) - measure.of(old) for old, new in applicable(pairs, measure)]


def token_growth(pairs: Pairs) -> float:
    before = sum(old["tokens"] for old, _ in applicable(pairs, MEASURES["tokens"]))
    return sum(differences(pairs, "tokens")) / max(before, 1)


def detectable(gains: Sequence[float], alpha: float, power: float) -> float:
    """The true gain that would be found that often, by a change that stirs the ranks as much as this one.

    Few changed questions show too little spread, so it is never less than the fewest wins that could count.
    """
    error = stdev(gains) / math.sqrt(len(gains)) if len(gains) > 1 else 0.0
    normal = (NormalDist().inv_cdf(1 - alpha) + NormalDist().inv_cdf(power)) * error
    return max(normal, _USUAL_WIN * fewest_wins(2 * alpha) / len(gains))


def _guards(pairs: Pairs, rule: Json) -> list[Json]:
    """A guard that is `broken` rejects. One that merely doesn't hold bars keeping, as chance may be why."""
    shown, growth = differences(pairs, "key_shown"), token_growth(pairs)
    change = fmean(shown) if shown else None
    holds = None if change is None else change >= -rule["key_lines_drop"] - TOLERANCE
    broken = holds is False and sign_flip(shown)[1] < rule["alpha"]
    lean = growth <= rule["token_growth"] + TOLERANCE
    return [
        {"guard": "key_shown", "n": len(shown), "value": change, "holds": holds, "broken": broken},
        {"guard": "tokens", "value": growth, "holds": lean, "broken": not lean},
    ]


def _decision(found: Json, rule: Json) -> tuple[str, str]:
    key_lines, tokens = found["guards"]
    if found["p_loss"] < rule["alpha"]:
        return REJECT, "MRR falls"
    if key_lines["broken"] or tokens["broken"]:
        return REJECT, "fewer key lines are shown" if key_lines["broken"] else "tokens grow too much"
    if found["p_holm"] < rule["alpha"]:
        if key_lines["holds"] is False:
            return INCONCLUSIVE, "MRR rises, but fewer key lines may be shown"
        return KEEP, "MRR rises, and no guard fails"
    if found["at_most"] < rule["worthwhile"]:
        return REJECT, f"a gain in MRR of {rule['worthwhile']:g} is ruled out"
    return INCONCLUSIVE, f"no gain in MRR is shown, and one of {rule['worthwhile']:g} is not ruled out"


def decide(trials: Mapping[str, Pairs], rule: Json) -> dict[str, Json]:
    """The `verdict` on each change, and the `evidence` for it. Changes tried together are judged together."""
    gains = {name: differences(pairs, "mrr") for name, pairs in trials.items()}
    tests = {name: sign_flip(each) for name, each in gains.items()}
    # The strictest level that the correction applies.
    alpha, decided = rule["alpha"] / max(len(trials), 1), {}
    for (name, (p, p_loss)), p_holm in zip(tests.items(), holm([p for p, _ in tests.values()]), strict=True):
        each = gains[name] or [0.0]
        found: Json = {
            "n": len(gains[name]),
            "gain": round(fmean(each), 9),
            "p": p,
            "p_holm": p_holm,
            "p_loss": p_loss,
        }
        found |= {
            # What is found half of the time is the margin of a one-sided bound.
            "at_most": found["gain"] + detectable(each, alpha, 0.5),
            "detectable": detectable(each, alpha, rule["power"]),
            "guards": _guards(trials[name], rule),
        }
        verdict, why = _decision(found, rule)
        decided[name] = {"verdict": verdict, "evidence": {"why": why} | found}
    return decided


def in_a_line(decided: Json) -> str:
    found = decided["evidence"]
    figures = f"MRR {found['gain']:+.3f}, p {found['p_holm']:.2g}, could detect {found['detectable']:.3f}"
    if shown := decided["measures"]["key_shown"]:
        figures += f"; key lines won {shown['wins']}, lost {shown['losses']}"
    return f"{decided['verdict']}, as {found['why']} ({figures})"
