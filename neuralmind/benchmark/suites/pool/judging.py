"""The target `verdict`: it says a line, writes its reports under work/, and publishes nothing."""

import sys
from collections.abc import Sequence
from pathlib import Path

from neuralmind.benchmark.files import Json, read_lines, write_file, write_json
from neuralmind.benchmark.measures.keep_rule import judge
from neuralmind.benchmark.measures.outcomes import read_outcomes
from neuralmind.benchmark.measures.retrieval import MEASURES
from neuralmind.benchmark.measures.table import Pairs, compare, only
from neuralmind.benchmark.measures.verdict import in_a_line
from neuralmind.benchmark.report.comparing import comparison_page
from neuralmind.benchmark.report.rendering import environment, render
from neuralmind.errors import InputError

REPORT = Path("work/reports/verdict")
CODE = "code"


def _by_place(records: Sequence[Json]) -> dict[tuple[str, str], Json]:
    return {(record["corpus"], record["id"]): record for record in records}


def _slices(pairs: Pairs, pool: Json) -> list[Json]:
    """Each suite, and each of the field suite's kinds of question."""
    groups = {
        name: [pair for pair in pairs if pair[1]["corpus"] in corpora] for name, corpora in pool.items()
    }
    for pair in groups.get("field", []):
        groups.setdefault(f"field: {pair[1]['kind']}", []).append(pair)
    return [
        {"name": name} | compare(each, only(MEASURES, "mrr", "key_shown")) for name, each in groups.items()
    ]


def run(
    *, plan: Json, cases: list[Path], scores: list[Path], templates: Path, committed: Path | None = None
) -> None:
    """The first of `scores` is the baseline's, and the rest are the configs'."""
    kept = ("id", "q", "kind", "gold")
    questions = _by_place(
        [{"corpus": f.stem} | {key: case[key] for key in kept} for f in cases for case in read_lines(f)]
    )
    baseline, *others = (
        {at: questions[at] | row for at, row in _by_place(read_lines(f)).items()} for f in scores
    )
    old = _by_place(read_outcomes(committed).ours) if committed else baseline
    # A question whose gold has changed is another question.
    shared = [at for at, record in baseline.items() if at in old and old[at]["gold"] == record["gold"]]
    if not shared:
        raise InputError(
            f"{committed}: holds none of these questions. Run the target dev before your change."
        )
    tried = {CODE: baseline} if committed else dict(zip(plan["configs"], others, strict=True))
    trials = {name: [(old[at], new[at]) for at in shared] for name, new in tried.items()}
    verdicts, pages = judge(trials, plan["rule"]), environment(templates)
    against = str(committed) if committed else "the baseline"
    for stale in REPORT.parent.glob(f"{REPORT.name}.*.html"):
        stale.unlink()
    for name, found in verdicts.items():
        found |= {"slices": _slices(trials[name], plan["pool"]), "page": f"{REPORT.name}.{name}.html"}
        page = comparison_page(pages, against, name, found | {"rule": plan["rule"]}, trials[name], [Path()])
        write_file(REPORT.with_name(found["page"]), page)
    results = plan | {"against": against, "paired": len(shared), "unpaired": len(baseline) - len(shared)}
    write_json(REPORT.with_suffix(".json"), results | {"verdicts": verdicts})
    write_file(REPORT.with_suffix(".md"), render(pages, "pooled.md.j2", results=results, verdicts=verdicts))
    for name, found in verdicts.items():
        print(f"{name}: {in_a_line(found)}", file=sys.stderr)
    unpaired = f", and {results['unpaired']:,} that it lacks are left out" if results["unpaired"] else ""
    print(f"On {len(shared):,} dev questions, against {against}{unpaired}. See {REPORT}.md", file=sys.stderr)
