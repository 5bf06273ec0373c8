"""The suites that call a model. No target runs these but the one that names them."""

from neuralmind.benchmark.dag import paths


rule estimate:
    """Build every prompt, and estimate the cost. Nothing is sent."""
    input: unpack(pipeline.inputs(paths.PLAN))
    output: paths.PLAN
    log: "work/logs/estimate/{suite}.log"
    resources: mem_mb=2000
    shell: "step {input.stamp:q} {log:q}"


rule spend:
    """Make the calls, or run the agent. This costs money."""
    input: unpack(pipeline.inputs(paths.PAID))
    output: paths.PAID
    log: "work/logs/spend/{suite}.log"
    resources: mem_mb=4000
    localrule: True
    shell: "step {input.stamp:q} {log:q}"
