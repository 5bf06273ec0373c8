"""Dry runs of the paid suites. This file is read after theirs, by the order of their names."""

from neuralmind.benchmark.paid.models.paid import paid_of

paid = paid_of(pipeline)
PLANS = "neuralmind.benchmark.paid.models.plans"
pipeline.register("costs", "work/plans/costs.json", usual=paid.usual)


rule costs_of_plans:
    """Gather every paid suite's plan."""
    input:
        plans=list(paid.plans.values()),
        code=pipeline.code(PLANS),
    output: "work/plans/costs.json"
    log: "work/logs/plans.log"
    resources: mem_mb=500
    shell: step(PLANS, "input.plans", "output")


# With dry_run=true a paid suite isn't registered, and its name prints its plan instead.
for paid_suite, paid_plan in paid.plans.items() if paid.dry_run else []:

    rule:
        name: paid_suite
        input: plans=[paid_plan]
        log: f"work/logs/{paid_suite}.log"
        localrule: True
        shell: step(PLANS, "input.plans")
