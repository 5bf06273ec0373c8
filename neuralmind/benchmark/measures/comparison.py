"""Two results files, question by question: the keep rule's verdict and the drift gate."""

from collections.abc import Callable, Sequence

from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.keep_rule import judge
from neuralmind.benchmark.measures.outcomes import Outcomes
from neuralmind.benchmark.measures.retrieval import answerable, reciprocal_rank
from neuralmind.benchmark.measures.table import Pairs, mean
from neuralmind.benchmark.measures.verdict import TOLERANCE
from neuralmind.errors import InputError

Key = tuple[str, str]
Side = dict[Key, Json]


def _key_for(old: Outcomes, new: Outcomes) -> Callable[[Json], Key]:
    """A reworded question is another question, so text pairs them wherever both sides have it."""
    records = [*old.ours, *new.ours]
    by_corpus = all(record["corpus"] for record in records)

    def key(field: str) -> Callable[[Json], Key]:
        return lambda record: (record["corpus"] if by_corpus else "", " ".join(str(record[field]).split()))

    for field in ("q", "id"):
        if all(record[field] for record in records) and all(
            len(set(map(key(field), side.ours))) == len(side.ours) for side in (old, new)
        ):
            return key(field)
    raise InputError(
        f"{old.name} or {new.name} holds a question twice, so they can't be paired. Give each an id."
    )


def _label(record: Json) -> str:
    return " ".join(filter(None, dict.fromkeys([record["corpus"], record["id"], record["q"]])))


def _mean_of(side: Side, keys: Sequence[Key], value: Callable[[Json], float]) -> float:
    return mean([value(side[key]) for key in keys]) or 0.0


def _check(name: str, before: float, after: float, holds: bool, digits: int = 3) -> Json:
    return {"check": name, "old": before, "new": after, "holds": holds, "digits": digits}


def _drift(ours: Sequence[Side], rivals: Sequence[Side] | None, limits: Json) -> list[Json]:
    old, new = ours
    shared = [key for key in new if key in old and answerable(old[key]) and answerable(new[key])]

    def both(sides: Sequence[Side], keys: Sequence[Key], value: Callable[[Json], float]) -> list[float]:
        return [_mean_of(side, keys, value) for side in sides]

    def lead(keys: Sequence[Key], value: Callable[[Json], float]) -> list[float]:
        theirs = both(rivals, keys, value) if rivals else [0.0, 0.0]
        return [a - b for a, b in zip(both(ours, keys, value), theirs, strict=True)]

    checks = []
    for corpus in sorted({corpus for corpus, _ in old}):
        keys, place = [key for key in shared if key[0] == corpus], f"{corpus}: " if corpus else ""
        if not keys:
            count = sum(key[0] == corpus and answerable(record) for key, record in old.items())
            checks.append(_check(f"{place}questions are left to compare", count, 0, not count, 0))
            continue
        a, b = both(ours, keys, lambda record: record["recall"])
        name = f"{place}recall moves by {100 * limits['recall']:g} points or less"
        checks.append(_check(name, a, b, abs(b - a) <= limits["recall"] + TOLERANCE))
        a, b = both(ours, keys, lambda record: record["tokens"])
        name = f"{place}tokens move by {limits['tokens']:.0%} or less"
        checks.append(_check(name, a, b, abs(b - a) <= a * limits["tokens"] + TOLERANCE, 0))
        if rivals:
            # A shortfall that was there before, and is no wider, is not drift.
            a, b = lead(keys, lambda record: record["recall"])
            name = f"{place}recall less {limits['rival']}'s doesn't fall below zero"
            checks.append(_check(name, a, b, b >= min(a, 0) - TOLERANCE))
    a, b = lead(shared, reciprocal_rank)
    measure = f"pooled MRR less {limits['rival']}'s" if rivals else "pooled MRR"
    return [
        *checks,
        _check(f"{measure} falls by {limits['mrr']} or less", a, b, a - b <= limits["mrr"] + TOLERANCE),
    ]


def paired(old: Outcomes, new: Outcomes, split: str = "all") -> Pairs:
    key = _key_for(old, new)
    before = {key(record): record for record in old.ours}
    pairs = [
        (before[key(each)], each)
        for each in new.ours
        if key(each) in before and split in ("all", each["split"])
    ]
    if not pairs:
        within = "" if split == "all" else f" in the {split} split"
        raise InputError(
            f"{old.name} and {new.name} share no question{within}. Run both on the same questions."
        )
    return pairs


def compare_files(old: Outcomes, new: Outcomes, rule: Json, limits: Json, split: str = "all") -> Json:
    """The verdict is on `split`. The gate names no question, so it uses them all."""
    key, pairs = _key_for(old, new), paired(old, new, split)
    before, after = ({key(record): record for record in side.ours} for side in (old, new))
    rivals = [{key(record): record for record in side.arms.get(limits["rival"], [])} for side in (old, new)]
    rivalled = rivals[0].keys() == before.keys() and rivals[1].keys() == after.keys()
    checks = _drift([before, after], rivals if rivalled else None, limits)
    notes = (
        []
        if rivalled
        else [f"{limits['rival']} is not in both files, so the gate looks at our figures alone."]
    )
    if old.budget and new.budget and old.budget != new.budget:
        notes.append(f"The budgets differ: {old.budget} tokens before, {new.budget} after.")
    return judge({"": pairs}, rule)[""] | {
        "measure": rule["measure"],
        "rule": rule,
        "split": split,
        "paired": len(pairs),
        "changed": sum(
            any(a[name] != b[name] for name in ("rank", "recall", "shown", "tokens")) for a, b in pairs
        ),
        "only_old": [_label(record) for at, record in before.items() if at not in after],
        "only_new": [_label(record) for at, record in after.items() if at not in before],
        "gold_changed": [_label(b) for a, b in pairs if a["gold"] and b["gold"] and a["gold"] != b["gold"]],
        "notes": notes,
        "gate": {"passed": all(check["holds"] for check in checks), "checks": checks},
    }
