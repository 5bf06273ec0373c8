"""Checks that fail a run when a figure falls."""

from neuralmind.benchmark.dag import paths


rule gate:
    """Hold a suite's results to its committed baseline."""
    input: unpack(pipeline.inputs(paths.GATE))
    output: paths.GATE
    log: "work/logs/gate/{suite}.log"
    resources: mem_mb=500
    localrule: True
    shell: "step {input.stamp:q} {log:q}"


rule replay_floors:
    """List the tasks whose blocks differ from the published ones, and hold the floors."""
    input: unpack(pipeline.inputs(paths.REPLAY_CHANGES))
    output: paths.REPLAY_CHANGES
    log: "work/logs/gate/{suite}.log"
    resources: mem_mb=500
    localrule: True
    shell: "step {input.stamp:q} {log:q}"
