"""From windows to records, and from records to a suite's results."""

from neuralmind.benchmark.dag import paths


rule score:
    """Score one arm's windows against the gold, on every corpus."""
    input: unpack(pipeline.inputs(paths.SCORES))
    output: paths.SCORES
    log: "work/logs/score/{suite}.{backend}.{config}.log"
    resources: mem_mb=1500
    shell: "step {input.stamp:q} {log:q}"


rule keep:
    """Take the records of an arm that is not stale from the committed results."""
    input: unpack(pipeline.inputs(paths.KEPT))
    output: paths.KEPT
    log: "work/logs/keep/{suite}.{backend}.{config}.log"
    resources: mem_mb=500
    localrule: True
    shell: "step {input.stamp:q} {log:q}"


rule statistics:
    """Summarise every arm, and compare each with ours."""
    input: unpack(pipeline.inputs(paths.RESULTS))
    output: paths.RESULTS
    log: "work/logs/statistics/{suite}.log"
    resources: mem_mb=1500
    shell: "step {input.stamp:q} {log:q}"


rule replay_statistics:
    """Summarise the replay, and write each block under ARM/blocks/ beside its results."""
    input: unpack(pipeline.inputs(paths.REPLAY_RESULTS))
    output: paths.REPLAY_RESULTS
    log: "work/logs/statistics/{suite}.log"
    resources: mem_mb=1500
    shell: "step {input.stamp:q} {log:q}"
