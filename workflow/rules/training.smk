"""The ranker's weights, fitted again on dev questions."""

from neuralmind.benchmark.dag import paths


rule tuning_examples:
    """Gather the candidates of one corpus's dev questions, without vectors and with them."""
    input: unpack(pipeline.inputs(paths.EXAMPLES))
    output: paths.EXAMPLES
    log: "work/logs/tuning/examples.{suite}.{corpus}.log"
    resources: mem_mb=2000
    shell: "step {input.stamp:q} {log:q}"


rule tuning:
    """Write the module that would replace neuralmind/search/weights.py."""
    input: unpack(pipeline.inputs(paths.WEIGHTS))
    output: paths.WEIGHTS
    log: "work/logs/tuning/weights.log"
    resources: mem_mb=2000
    shell: "step {input.stamp:q} {log:q}"
