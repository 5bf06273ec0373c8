"""From a pinned tree to what the arms are asked, and to our index."""

from neuralmind.benchmark.dag import paths


rule questions:
    """Write one corpus's question file: from its history, or from another format."""
    input: unpack(pipeline.inputs(paths.QUESTIONS))
    output: paths.QUESTIONS
    log: "work/logs/questions/{suite}.{corpus}.log"
    resources: mem_mb=1000
    shell: "step {input.stamp:q} {log:q}"


rule cases:
    """Check one corpus's gold against its tree, and find the lines that answer."""
    input: unpack(pipeline.inputs(paths.CASES))
    output: paths.CASES
    log: "work/logs/cases/{suite}.{corpus}.log"
    # Bad gold should stop a run before it has spent minutes on anything else.
    priority: 1
    resources: mem_mb=1000
    shell: "step {input.stamp:q} {log:q}"


rule index:
    """Index one corpus afresh. Configs with the same build settings share the result."""
    input: unpack(pipeline.inputs(paths.INDEX))
    output: paths.INDEX
    log: "work/logs/index/{corpus}.{build}.log"
    resources: mem_mb=1000
    shell: "step {input.stamp:q} {log:q}"
