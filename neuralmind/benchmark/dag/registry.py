"""From a suite's name to its declaration: a function that adds its jobs to a plan."""

from functools import cache
from pkgutil import resolve_name

from neuralmind.benchmark.config.manifests import SuiteEntry, read_suites
from neuralmind.benchmark.dag.jobs import in_package
from neuralmind.benchmark.dag.plan import Plan, Suite
from neuralmind.benchmark.suites.retrieval.plan import from_manifest
from neuralmind.errors import InputError

# Each of these modules declares each of these suites, in a function of the suite's name.
_BUILT_IN = {
    "suites.retrieval.plan": ("core", "full_repo", "peers"),
    "suites.ab.plan": ("ab", "ab_full_repo"),
    "suites.def_site.plan": ("def_site", "def_site_peers"),
    "suites.languages.plan": ("languages",),
    "suites.swebench.plan": ("swebench",),
    "suites.swebench.multi": ("multi_swe", "multi_swe_test"),
    "suites.semble.plan": ("semble", "semble_test"),
    "suites.field.plan": ("field", "field_test", "encoders", "encoders_test"),
    "suites.pool.plan": ("dev",),
    "suites.replay.plan": ("replay", "replay_extended"),
    "suites.conversations.plan": ("conversations", "conversations_test"),
    "suites.synapses.plan": ("synapses",),
    "suites.memory.plan": ("memory", "memory_scale", "distractors", "locomo", "longmemeval"),
    "suites.speed.plan": ("speed",),
    "suites.secrets.plan": ("secrets",),
    "suites.symbols.plan": ("symbols",),
    "training.vectors_plan": ("ablation",),
    "paid.judged.plan": ("judged",),
    "paid.scenarios.plan": ("scenarios", "handover"),
    "paid.outcome.plan": ("outcome", "outcome_tasks"),
    "paid.plan": ("costs",),
}
_DECLARED = {name: in_package(f"{module}:{name}") for module, names in _BUILT_IN.items() for name in names}


@cache
def entries(plan: Plan) -> dict[str, SuiteEntry]:
    found = read_suites(folder := plan.manifests / "suites")
    for name, entry in found.items():
        for template in filter(None, [*entry.pages.values(), entry.readme]):
            if not (plan.templates / template).is_file():
                raise InputError(
                    f"{folder / name}.yaml: there is no {plan.templates / template}. Add it, or correct its name."
                )
    return found


@cache
def declare(plan: Plan, name: str) -> Suite:
    entry, where = entries(plan)[name], plan.manifests / "suites" / f"{name}.yaml"
    plan.pin(entry.corpora)
    if entry.questions:
        return from_manifest(plan, name, entry)
    if not (function := entry.plan or _DECLARED.get(name)):
        raise InputError(f"{where}: say what the suite asks, with `questions` or `plan`.")
    suite: Suite = resolve_name(function)(plan)
    return suite
