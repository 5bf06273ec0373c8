"""The fixture suite: small stores with known right answers, and a quick distractor run."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from neuralmind.benchmark.config.validation import Count, Manifest, parse, read, read_entries
from neuralmind.benchmark.files import Json, write_file
from neuralmind.benchmark.measures.statistics import rate
from neuralmind.benchmark.measures.table import figures, passes, summarise, table_of
from neuralmind.benchmark.results import Rate, Records, Results, Row
from neuralmind.benchmark.suites.memory import steps
from neuralmind.benchmark.suites.memory.distractors import measure
from neuralmind.benchmark.suites.memory.notes import moment
from neuralmind.benchmark.suites.memory.retrievers import OURS, shared_encoder
from neuralmind.benchmark.suites.memory.synthetic import read_synthetic
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.memory.memories import Memories
from neuralmind.memory.payload import Recall
from neuralmind.memory.record import DEFAULT_NAMESPACE, Memory
from neuralmind.models.minilm import Encoder

_ACTIONS = {
    "approve": Memories.approve,
    "forget": Memories.forget,
    "helped": lambda memories, id: memories.helped([id]),
}
_EXPECTED = ("first", "has", "lacks", "nothing", "shows", "hides")


class _Check(Manifest):
    ask: str = ""
    startup: bool = False
    namespace: str = ""
    unverified: bool = False
    first: str = ""
    has: list[str] = []
    lacks: list[str] = []
    nothing: bool = False
    shows: str = ""
    hides: str = ""


class _Quick(Manifest):
    limit: Count
    distractors: int
    found: int


class Baseline(Manifest):
    misses: list[str]
    quick: _Quick


class FixtureResults(Results):
    SCHEMA = "memory"

    passed: Rate
    quick: Row
    categories: list[Row]
    records: Records


def play(where: str, case: object, encoder: Encoder) -> Iterator[Json]:
    """Run one case's steps, and give a record for each check."""
    if not isinstance(case, list):
        raise InputError(f"{where}: must be a list of steps.")
    named: dict[str, Memory] = {}
    with TemporaryDirectory() as folder:
        memories = Memories(folder, encoder=encoder)
        for number, step in enumerate(case, 1):
            here = f"{where}: step {number}"
            if isinstance(step, dict) and "add" in step:
                memory = steps.add(memories, steps.check_add(here, step, named), named, moment(number))
                named[step.get("as", memory.id)] = memory
            elif isinstance(step, dict) and len(step) == 1 and (action := next(iter(step))) in _ACTIONS:
                steps.check_known(here, [step[action]], named)
                _ACTIONS[action](memories, named[step[action]].id)
            else:
                check = _check(here, step, named)
                namespace = check.get("namespace", DEFAULT_NAMESPACE)
                found = (
                    memories.recall(
                        check["ask"], namespace=namespace, unverified=check.get("unverified", False)
                    )
                    if "ask" in check
                    else memories.startup(namespace=namespace)
                )
                yield {
                    "step": number,
                    "asked": check.get("ask", "(start-up)"),
                    "faults": _faults(check, found, named),
                }


def _check(where: str, step: object, named: Mapping[str, Memory]) -> Json:
    check = parse(where, step, _Check).given()
    if ("ask" in check) == ("startup" in check) or not any(check.get(key) for key in _EXPECTED):
        raise InputError(f"{where}: a check has ask or startup, and one of {', '.join(_EXPECTED)}.")
    steps.check_known(
        where, [*filter(None, [check.get("first")]), *check.get("has", []), *check.get("lacks", [])], named
    )
    return check


def _faults(check: Json, found: Recall, named: Mapping[str, Memory]) -> list[str]:
    """Bodies are looked for in the text itself, since that is what an agent gets."""
    faults = [f"{name} is missing" for name in check.get("has", []) if named[name].text not in found.context]
    faults += [f"{name} is shown" for name in check.get("lacks", []) if named[name].text in found.context]
    if "first" in check and named[check["first"]].text not in found.context.partition("\n[")[0]:
        faults.append(f"{check['first']} is not first")
    if check.get("nothing") and found.context:
        faults.append("something is returned")
    if check.get("shows", "") not in found.context:
        faults.append(f"{check['shows']} is missing")
    if "hides" in check and check["hides"] in found.context:
        faults.append(f"{check['hides']} is shown")
    return faults


def write_results(fixtures: Path, baseline: Path, synthetic: Path, assets: Path, out: Path) -> None:
    encoder, records = shared_encoder(assets), []
    for category, cases in read_entries(fixtures).items():
        if not isinstance(cases, dict):
            raise InputError(f"{fixtures}: {category}: must map each case's name to its steps.")
        for name, case in cases.items():
            for record in play(f"{fixtures}: {category}: {name}", case, encoder):
                records.append(
                    {"id": f"{category}/{name}/{record.pop('step')}", "category": category} | record
                )
    table, passed = table_of(records), {"passed": passes(lambda table: ~table["faults"].map(bool))}
    quick = read(baseline, Baseline).quick
    asked = measure(read_synthetic(synthetic), [quick.distractors], quick.limit, [OURS], encoder)
    found = [0 < record["first"][OURS][0] <= 5 for record in asked]
    FixtureResults(
        **figures(table, passed),
        quick=Row(distractors=quick.distractors, r5=rate(sum(found), len(found))),
        categories=summarise(table.assign(name=table["category"]), passed, ["name"]),
        records=records,
    ).write(out)


def departures(results: FixtureResults, baseline: Baseline) -> list[str]:
    failed = {record["id"]: record["faults"] for record in results.records if record["faults"]}
    found = [
        f"{id} fails: {', '.join(faults)}." for id, faults in failed.items() if id not in baseline.misses
    ]
    # A miss that stayed listed could come back unseen.
    found += [f"{id} no longer fails. Take it off the list." for id in baseline.misses if id not in failed]
    if (quick := results.quick["r5"].k) < baseline.quick.found:
        found.append(f"The quick distractor run finds {quick}, down from {baseline.quick.found}.")
    return found


def gate(results: Path, baseline: Path, out: Path) -> None:
    """Fail if any check departs from the committed baseline."""
    if found := departures(FixtureResults.read(results), read(baseline, Baseline)):
        raise NeuralMindError("\n  ".join([f"Memory departs from {baseline}:", *found]))
    write_file(out, "passed\n")
