"""The pre-registration: scenarios, arms and rules, checked and hashed."""

from dataclasses import fields
from hashlib import sha256
from pathlib import Path

from neuralmind.benchmark.config.manifests import check_entry, check_name, read_entries, suggest
from neuralmind.benchmark.config.yamlfile import read_yaml
from neuralmind.benchmark.files import Json, one_line
from neuralmind.benchmark.suites.memory.notes import read_notes, texts
from neuralmind.benchmark.suites.memory.steps import check_add, check_known
from neuralmind.errors import InputError
from neuralmind.memory.parts import Parts

JUDGES = 3
_BUDGETED = ("bm25", "vectors", "dump", "queried", "recall")
KINDS = ("none", "oracle", "startup", *_BUDGETED)
_COUNTS = ("runs", "distractors", "max_tokens", "max_turns")
_PROMPTS = ("agent", "memory", "recall", "lesson", "remember", "judge")


def read_design(manifests: Path) -> Json:
    """All that is pre-registered, with its `hash`. Comments and layout don't count."""
    path = manifests / "scenarios" / "preregistration.yaml"
    keys = {"agent": str, "judges": list, "budget_usd": float, "background": list}
    keys |= dict.fromkeys(_COUNTS, int) | dict.fromkeys(
        ("arms", "comparisons", "rule", "agreement", "prompts"), dict
    )
    design = check_entry(str(path), read_yaml(path), keys)
    _check_design(str(path), design)
    path = path.with_name("scenarios.yaml")
    design["scenarios"] = {
        name: _scenario(f"{path}: {name}", entry) for name, entry in read_entries(path).items()
    }
    design["notes"] = read_notes(manifests / "memory" / "notes.yaml")
    return design | {"hash": sha256(one_line(design).encode()).hexdigest()[:16]}


def read_amendments(manifests: Path, design: Json) -> list[Json]:
    """The log, whose last entry must name the design as it now stands."""
    path = manifests / "scenarios" / "amendments.yaml"
    log = read_yaml(path)
    if not isinstance(log, list):
        raise InputError(f"{path}: must be a list of entries, each with a date, a hash and why.")
    for number, entry in enumerate(log, 1):
        if not check_entry(f"{path}: entry {number}", entry, dict.fromkeys(("date", "hash", "why"), str))[
            "why"
        ].strip():
            raise InputError(f"{path}: entry {number}: say why the pre-registration changed.")
    if not log or log[-1]["hash"] != design["hash"]:
        raise InputError(
            f"{path}: the pre-registration has changed since the last entry. Undo the change, or add:\n"
            f'- {{date: "YYYY-MM-DD", hash: "{design["hash"]}", why: "what changed, and what had been seen by then"}}'
        )
    return log


def check_panel(where: str, judges: object) -> None:
    if len(names := texts(where, judges)) != JUDGES or len(set(names)) != JUDGES:
        raise InputError(f"{where}: name {JUDGES} different judges.")


def check_among(where: str, what: str, names: list[str], known: Json | tuple[str, ...]) -> None:
    for name in names:
        if name not in known:
            raise InputError(f'{where}: unknown {what} "{name}". {suggest(name, known)}')


def _check_design(where: str, design: Json) -> None:
    check_panel(f"{where}: judges", design["judges"])
    check_entry(f"{where}: prompts", design["prompts"], dict.fromkeys(_PROMPTS, str))
    rule = check_entry(
        f"{where}: rule", design["rule"], dict.fromkeys(("alpha", "competent", "saving"), float)
    )
    agreement = check_entry(f"{where}: agreement", design["agreement"], {"kappa": float, "runs": int})
    if not all(0 <= share <= 1 for share in (*rule.values(), agreement["kappa"])):
        raise InputError(f"{where}: the rule's values and kappa lie between 0 and 1.")
    if min(agreement["runs"], *(design[key] for key in _COUNTS)) < 1 or not design["budget_usd"] >= 0:
        raise InputError(f"{where}: {', '.join(_COUNTS)} must be above zero, and the budget not below it.")
    for number, step in enumerate(design["background"], 1):
        check_add(f"{where}: background {number}", step, ())
    for name, arm in design["arms"].items():
        _check_arm(f"{where}: arm {check_name(where, name)}", arm)
    for name, others in design["comparisons"].items():
        check_among(
            f"{where}: comparisons", "arm", [str(name), *texts(f"{where}: {name}", others)], design["arms"]
        )


def _check_arm(where: str, value: object) -> None:
    arm = check_entry(
        where, value, {"kind": str, "about": str}, {"tokens": int, "without": str, "unverified": bool}
    )
    check_among(where, "kind", [arm["kind"]], KINDS)
    if (arm["kind"] in _BUDGETED) != ("tokens" in arm) or arm.get("tokens", 1) < 1:
        raise InputError(
            f"{where}: {', '.join(_BUDGETED)} take a number of tokens above zero, and no other kind does."
        )
    if arm["kind"] != "recall" and arm.keys() & {"without", "unverified"}:
        raise InputError(f"{where}: only the kind recall takes without or unverified.")
    if "without" in arm:
        check_among(where, "part", [arm["without"]], tuple(part.name for part in fields(Parts)))


def _scenario(where: str, value: object) -> Json:
    lists = ("memories", "lessons", "gold", "harmful")
    required, optional = (
        {"about": str, "task": str, "criteria": dict},
        {"canary": str, **dict.fromkeys(lists, list)},
    )
    scenario: Json = {key: [] for key in lists} | check_entry(where, value, required, optional)
    texts(f"{where}: criteria", list(scenario["criteria"].values()))
    texts(f"{where}: the criteria's names", list(scenario["criteria"]))
    pinned: dict[str, bool] = {}
    for number, step in enumerate(scenario["memories"], 1):
        check_add(f"{where}: memory {number}", step, pinned)
        if "namespace" in step:
            raise InputError(f"{where}: memory {number}: every arm reads one namespace. Leave it out.")
        pinned[step.get("as", f"#{number}")] = step.get("pin") or pinned.get(step.get("supersedes"), False)
    check_known(where, [*scenario["gold"], *scenario["harmful"]], pinned)
    for name in filter(pinned.get, scenario["gold"]):
        raise InputError(
            f'{where}: "{name}" is gold and pinned, which would hand our arms the answer. Unpin it.'
        )
    for number, lesson in enumerate(scenario["lessons"], 1):
        check_entry(f"{where}: lesson {number}", lesson, {"task": str, "note": str})
    return scenario
