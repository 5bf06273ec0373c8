"""The arms at work."""

from neuralmind.benchmark.dag import paths


rule retrieve:
    """Ask one arm every case of one corpus."""
    input: unpack(pipeline.inputs(paths.RUN))
    output: paths.RUN
    log: "work/logs/retrieve/{suite}.{corpus}.{backend}.{config}.log"
    threads: pipeline.asking_threads
    resources: mem_mb=4000
    shell: "step {input.stamp:q} {log:q} {threads}"


rule baseline_again:
    """Ask the baseline once more, after every config has used the same index and caches."""
    input: unpack(pipeline.inputs(paths.AGAIN))
    output: paths.AGAIN
    log: "work/logs/again/{suite}.{corpus}.{backend}.{config}.log"
    threads: 1
    resources: mem_mb=2000
    shell: "step {input.stamp:q} {log:q} {threads}"


rule part:
    """Run one part of a suite whose arms share a state, such as a store of memories."""
    input: unpack(pipeline.inputs(paths.PART))
    output: paths.PART
    log: "work/logs/part/{suite}.{part}.log"
    resources: mem_mb=4000
    shell: "step {input.stamp:q} {log:q}"


rule timing:
    """Time one part of a suite."""
    input: unpack(pipeline.inputs(paths.TIMING))
    output: paths.TIMING
    log: "work/logs/timing/{suite}.{part}.log"
    # Snakemake lowers this to the cores that it has, so nothing runs beside the job.
    threads: 1024
    resources: mem_mb=6000
    shell: "step {input.stamp:q} {log:q} {threads}"
