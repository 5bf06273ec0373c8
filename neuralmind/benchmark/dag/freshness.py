"""Which of a suite's committed results still stand, arm by arm; and a plan that asks only the other arms."""

from dataclasses import dataclass, replace
from pathlib import Path

from neuralmind.benchmark import fingerprint
from neuralmind.benchmark.dag import paths
from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan
from neuralmind.benchmark.dag.registry import declare, entries
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.results import read_results


@dataclass(frozen=True)
class Hashes:
    """What results made now would carry."""

    source_hash: str
    arm_hashes: dict[str, str]


def _records(plan: Plan, suite: str) -> dict[str, list[str]]:
    """By arm: the outputs that hold its records."""
    found: dict[str, list[str]] = {}
    for output in plan.jobs[declare(plan, suite).results].inputs():
        if committed := plan.jobs[output].committed:
            found.setdefault(committed.labels["arm"], []).append(output)
    return found


def hashes(plan: Plan, suite: str) -> Hashes:
    arms = {
        arm: fingerprint.digest([*map(plan.hash, outputs)]) for arm, outputs in _records(plan, suite).items()
    }
    return Hashes(plan.hash(declare(plan, suite).results), arms)


def committed(plan: Plan, suite: str) -> Json | None:
    entry = entries(plan)[suite]
    return (
        read_results(Path(entry.results), {entry.layout: entry.version})
        if Path(entry.results).is_file()
        else None
    )


def keep_fresh_arms(plan: Plan, suite: str, now: Hashes, then: Json) -> None:
    """Have the suite's results take each arm whose hash is unchanged from the committed file."""
    kept = {}
    for arm, outputs in _records(plan, suite).items():
        if then.get("arm_hashes", {}).get(arm) != now.arm_hashes.get(arm):
            continue
        for output in outputs:
            place = plan.jobs[output].committed
            assert place
            given = {"under": place.under, "labels": dict(place.labels)}
            job = Job(
                "measures.records:keep", reads={"committed": Path(entries(plan)[suite].results)}, given=given
            )
            name, _, config = Path(output).with_suffix("").parts[-3:]
            kept[output] = plan.add(paths.KEPT.format(suite=name, backend=arm, config=config), job)
    results = declare(plan, suite).results
    needs = {
        key: value if isinstance(value, str) else [kept.get(each, each) for each in value]
        for key, value in plan.jobs[results].needs.items()
    }
    plan.jobs[results] = replace(plan.jobs[results], needs=needs)
