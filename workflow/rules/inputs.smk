"""Pinned inputs: repositories, the encoder and vocabulary, files that others own, and other tools."""

from neuralmind.benchmark.dag import paths


rule corpus:
    """Fetch one pinned repository and check its hash, or copy the user's own."""
    input: unpack(pipeline.inputs(paths.CORPUS))
    output: paths.CORPUS
    log: "work/logs/corpus/{corpus}.log"
    resources: mem_mb=1000
    localrule: True
    shell: "step {input.stamp:q} {log:q}"


rule assets:
    """Fetch the encoder and the vocabulary into the user's cache, and check their hashes."""
    input: unpack(pipeline.inputs(paths.ASSETS))
    output: paths.ASSETS
    log: "work/logs/assets.log"
    resources: mem_mb=500
    localrule: True
    shell: "step {input.stamp:q} {log:q}"


rule outside_file:
    """Fetch one file that others own, or copy it from the `data` folder, and check its hash."""
    input: unpack(pipeline.inputs(paths.OUTSIDE_FILE))
    output: paths.OUTSIDE_FILE
    log: "work/logs/data/{file}.log"
    resources: mem_mb=500
    localrule: True
    shell: "step {input.stamp:q} {log:q}"


rule environment:
    """Install pinned packages, such as a peer's, apart from ours."""
    input: unpack(pipeline.inputs(paths.ENVIRONMENT))
    output: paths.ENVIRONMENT
    log: "work/logs/environment/{environment}.log"
    resources: mem_mb=1000
    localrule: True
    shell: "step {input.stamp:q} {log:q}"


rule peer_model:
    """Fetch the model of one peer, or record that it can't be had."""
    input: unpack(pipeline.inputs(paths.MODEL))
    output: paths.MODEL
    log: "work/logs/model/{backend}.log"
    resources: mem_mb=500
    localrule: True
    shell: "step {input.stamp:q} {log:q}"


rule pretrained:
    """Fetch one pinned encoder or reranker, and export it to ONNX if it has no such file."""
    input: unpack(pipeline.inputs(paths.PRETRAINED))
    output: paths.PRETRAINED
    log: "work/logs/pretrained/{model}.log"
    resources: mem_mb=4000
    localrule: True
    shell: "step {input.stamp:q} {log:q}"
