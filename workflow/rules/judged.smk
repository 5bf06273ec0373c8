"""Judged answers: from each backend's window, and from what the memory recalls."""

from neuralmind.benchmark.paid.judged.options import Options as JudgedOptions
from neuralmind.benchmark.suites.memory import locomo
from neuralmind.benchmark.paid.models.paid import paid_of

JUDGED = "neuralmind.benchmark.paid.judged"
JUDGED_RECALLED = "work/judged/recalled/{part}.jsonl"
JUDGED_PROTOCOL = "work/corpora/longmemeval-protocol"

judged = JudgedOptions(pipeline, paid_of(pipeline), selection)
judged_locomo = pipeline.outside_file(locomo.FILE, locomo.URL, locomo.SHA256)
pipeline.add_corpora({"longmemeval-protocol": judged.design["protocol"]})
paid_of(pipeline).register("judged", "work/judged/results.json", "work/plans/judged.json", usual=judged.usual)


def judged_inputs(dry_run):
    parts, files = {}, []
    for part in judged.parts:
        if part == "answerability":
            parts[part] = judged.answerability(CORPUS, CASES, RUN)
            files += [file for each in parts[part]["corpora"] for file in [each["cases"], *each["runs"].values()]]
        else:
            parts[part] = {"recalled": JUDGED_RECALLED.format(part=part)}
            files.append(parts[part]["recalled"])
        if part == "longmemeval":
            parts[part]["script"] = f"{JUDGED_PROTOCOL}/tree/evaluate_qa.py"
            files.append(f"{JUDGED_PROTOCOL}/corpus.json")
    return {
        "files": files,
        "assets": "work/assets.json",
        "plan": pipeline.spec("judged/plan", {"design": judged.design, "parts": parts}),
        "client": paid_of(pipeline).spec("judged", judged.models, judged.design["budget_usd"], dry_run=dry_run),
        "code": pipeline.code(f"{JUDGED}.run"),
    }


rule judged_recall:
    """Ingest one data set's conversations, and recall for each question in every arm."""
    input:
        stamp=lambda w: judged_locomo if w.part == "locomo" else pipeline.content("judged/data", judged.longmemeval),
        plan=pipeline.spec("judged/recall", {"budget": judged.design["memory"]["budget"], "limit": judged.per_category}),
        assets="work/assets.json",
        code=pipeline.code(f"{JUDGED}.recalling"),
    output: JUDGED_RECALLED
    params: data=lambda w: judged_locomo if w.part == "locomo" else nearby(judged.longmemeval)
    log: "work/logs/judged/recall.{part}.log"
    resources: mem_mb=4000
    shell: step(f"{JUDGED}.recalling", "wildcards.part", "params.data", "input.plan", "input.assets", "output")


rule judged_plan:
    """Build every prompt, and estimate the cost. Nothing is sent."""
    input: unpack(lambda _: judged_inputs(dry_run=True))
    output: "work/plans/judged.json"
    log: "work/logs/judged/plan.log"
    resources: mem_mb=2000
    shell: step(f"{JUDGED}.run", "input.client", "input.plan", "output")


rule judged_calls:
    """Have one model answer, and another grade. This costs money."""
    input: unpack(lambda _: judged_inputs(dry_run=False))
    output: "work/judged/results.json"
    log: "work/logs/judged/calls.log"
    resources: mem_mb=2000
    localrule: True
    shell: step(f"{JUDGED}.run", "input.client", "input.plan", "output")
