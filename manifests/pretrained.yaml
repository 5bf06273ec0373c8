# Encoders and rerankers that a backend can name with `model`. docs/extending.md explains the keys.

# A model without an `onnx` file is exported once, in an environment with these packages.
exporter: [torch==2.13.0, transformers==5.27.1, onnxscript==0.7.2, onnx==1.24.0]

models:
  granite:
    kind: encoder
    hub: ibm-granite/granite-embedding-small-english-r2
    revision: 2ab6fa8ea2d674564defd37171ae19079b864b33
    pooling: first
  e5:
    kind: encoder
    hub: intfloat/e5-small-v2
    revision: ffb93f3bd4047442299a41ebb6fa998a38507c52
    question_prefix: "query: "
    text_prefix: "passage: "
  ms-marco:
    kind: reranker
    hub: cross-encoder/ms-marco-MiniLM-L6-v2
    revision: 233902d25c440f23af6f7d6e94d2946bac0bee0a
