"""The fixture suite: small stores with known right answers, and a quick distractor run."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from neuralmind.benchmark.config.validation import Count, Manifest, parse, read, read_entries
from neuralmind.benchmark.files import Json
from neuralmind.benchmark.measures.statistics import rate
from neuralmind.benchmark.results import write_results
from neuralmind.benchmark.suites.memory import steps
from neuralmind.benchmark.suites.memory.distractors import measure
from neuralmind.benchmark.suites.memory.notes import moment
from neuralmind.benchmark.suites.memory.retrievers import OURS, shared_encoder
from neuralmind.benchmark.suites.memory.synthetic import read_synthetic
from neuralmind.errors import InputError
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


class _Baseline(Manifest):
    misses: list[str]
    quick: _Quick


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


def read_baseline(path: Path) -> Json:
    return read(path, _Baseline).given()


def run(*, folder: Path, assets: Json, output: Path) -> None:
    encoder, path = shared_encoder(assets), folder / "fixtures.yaml"
    records = []
    for category, cases in read_entries(path).items():
        if not isinstance(cases, dict):
            raise InputError(f"{path}: {category}: must map each case's name to its steps.")
        for name, case in cases.items():
            for record in play(f"{path}: {category}: {name}", case, encoder):
                records.append(
                    {"id": f"{category}/{name}/{record.pop('step')}", "category": category} | record
                )
    passed: dict[str, list[bool]] = {}
    for record in records:
        passed.setdefault(record["category"], []).append(not record["faults"])
    quick = read_baseline(folder / "baseline.yaml")["quick"]
    asked = measure(
        read_synthetic(folder / "synthetic.yaml"), [quick["distractors"]], quick["limit"], [OURS], encoder
    )
    found = [0 < record["first"][OURS][0] <= 5 for record in asked]
    body = {
        "passed": rate(sum(not record["faults"] for record in records), len(records)),
        "quick": {"distractors": quick["distractors"], "r5": rate(sum(found), len(found))},
        "categories": [{"name": name, "passed": rate(sum(each), len(each))} for name, each in passed.items()],
        "records": records,
    }
    write_results(output, "memory", 1, body)
