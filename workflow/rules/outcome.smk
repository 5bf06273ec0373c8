"""An agent on real bugs, with and without NeuralMind; and, free of charge, the check of its tasks."""

from dataclasses import asdict

from neuralmind.benchmark.paid.models.paid import paid_of
from neuralmind.benchmark.paid.outcome.options import Options as OutcomeOptions

OUTCOME = "neuralmind.benchmark.paid.outcome"
OUTCOME_CHECK = "work/outcome/checks/{task}.json"
OUTCOME_BLOCK = "work/outcome/blocks/{task}.json"

outcome = OutcomeOptions(pipeline, paid_of(pipeline))
pipeline.add_corpora({f"{name}-tasks": entry.corpus for name, entry in outcome.repositories.items()})
pipeline.register("outcome_tasks", "work/outcome/tasks.json", usual=outcome.usual_tasks)
paid_of(pipeline).register("outcome", "work/outcome/results.json", "work/plans/outcome.json", usual=outcome.usual)


def outcome_plan_spec(_):
    return pipeline.spec("outcome/plan", outcome.plan())


rule outcome_environment:
    """Install what one repository's tests need."""
    input:
        requirements=lambda w: pipeline.spec(
            f"outcome/requirements/{w.corpus}", {"pins": outcome.repositories[w.corpus].requirements}
        ),
        code=pipeline.code(f"{OUTCOME}.environment"),
    output: "work/outcome/environments/{corpus}/ready.json"
    log: "work/logs/outcome/environment.{corpus}.log"
    resources: mem_mb=500
    localrule: True
    shell: step(f"{OUTCOME}.environment", "input.requirements", "output")


rule outcome_check:
    """Show that one task's tests fail before its fix and pass after it."""
    input:
        task=lambda w: pipeline.spec(f"outcome/tasks/{w.task}", asdict(outcome.tasks[w.task])),
        corpus=lambda w: f"work/corpora/{outcome.tasks[w.task].repo}-tasks/corpus.json",
        environment=lambda w: f"work/outcome/environments/{outcome.tasks[w.task].repo}/ready.json",
        code=pipeline.code(f"{OUTCOME}.recorder", f"{OUTCOME}.check"),
    output: OUTCOME_CHECK
    log: "work/logs/outcome/check.{task}.log"
    resources: mem_mb=1000
    shell: step(f"{OUTCOME}.check", "input.task", "input.corpus", "input.environment", "output")


rule outcome_checks:
    """Gather the tasks' checks."""
    input:
        checks=expand(OUTCOME_CHECK, task=outcome.tasks),
        code=pipeline.code(f"{OUTCOME}.checks"),
    output: "work/outcome/tasks.json"
    log: "work/logs/outcome/checks.log"
    resources: mem_mb=500
    shell: step(f"{OUTCOME}.checks", "input.checks", "output")


rule outcome_claude:
    """Install the pinned Claude Code from npm."""
    input:
        pin=pipeline.spec("outcome/claude", {"version": outcome.design["agent"]["claude"]}),
        code=pipeline.code(f"{OUTCOME}.claude"),
    output: "work/outcome/claude/ready.json"
    log: "work/logs/outcome/claude.log"
    resources: mem_mb=1000
    localrule: True
    shell: step(f"{OUTCOME}.claude", "input.pin", "output")


rule outcome_tool:
    """Make ready the version of NeuralMind that the agent gets."""
    input:
        tool=lambda _: pipeline.spec("outcome/tool", outcome.tool()),
        assets="work/assets.json",
        code=pipeline.code(f"{OUTCOME}.tool"),
    output: "work/outcome/tool/ready.json"
    log: "work/logs/outcome/tool.log"
    resources: mem_mb=500
    localrule: True
    shell: step(f"{OUTCOME}.tool", "input.tool", "output")


rule outcome_block:
    """Find what the hook adds to one task's prompt."""
    input:
        check=OUTCOME_CHECK,
        tool=rules.outcome_tool.output,
        code=pipeline.code(f"{OUTCOME}.block"),
    output: OUTCOME_BLOCK
    log: "work/logs/outcome/block.{task}.log"
    resources: mem_mb=1000
    shell: step(f"{OUTCOME}.block", "input.check", "input.tool", "output")


rule outcome_plan:
    """Count the runs, and estimate their cost. No agent is started."""
    input:
        plan=outcome_plan_spec,
        blocks=expand(OUTCOME_BLOCK, task=outcome.tasks if outcome.changed else []),
        kept=lambda _: paid_of(pipeline).kept("outcome", "work/outcome/runs"),
        code=pipeline.code(f"{OUTCOME}.plan"),
    output: "work/plans/outcome.json"
    log: "work/logs/outcome/plan.log"
    resources: mem_mb=500
    shell: step(f"{OUTCOME}.plan", "input.plan", "input.blocks", "output")


rule outcome_runs:
    """Run the agent on every task in both arms, and grade its work. This costs money."""
    input:
        plan=outcome_plan_spec,
        checks=expand(OUTCOME_CHECK, task=outcome.tasks),
        blocks=expand(OUTCOME_BLOCK, task=outcome.tasks),
        tool=rules.outcome_tool.output,
        agent=[] if outcome.command else rules.outcome_claude.output,
        again=paid_of(pipeline).again(),
        code=pipeline.code(f"{OUTCOME}.runner"),
    output: "work/outcome/results.json"
    log: "work/logs/outcome/runs.log"
    resources: mem_mb=4000
    localrule: True
    shell: step(f"{OUTCOME}.runner", *(f"input.{name}" for name in ["plan", "checks", "blocks", "tool", "agent"]), "output")
