title: Judged answers
about: Whether a model can answer from each backend's window alone, and from what the memory recalls. Costs money.
schema: judged
version: 1
pages:
  reports/judged.md: judged.md.j2
readme: readme/judged.md.j2
code:
  - cases
  - retrieve
  - neuralmind.benchmark.paid.judged.run
  - neuralmind.benchmark.paid.judged.recalling
  - neuralmind.benchmark.backends.neuralmind
  - neuralmind.benchmark.backends.bm25
  - neuralmind.benchmark.backends.chunk_rag
  - neuralmind.benchmark.backends.grep_lines
  - neuralmind.benchmark.backends.embedding_rag
  - neuralmind.benchmark.backends.ripgrep
  - neuralmind.benchmark.backends.full_file
  - neuralmind.benchmark.backends.random
  - neuralmind.benchmark.backends.oracle
manifests: [judged.yaml, models.yaml, backends.yaml, corpora.yaml, measures.yaml, "questions/*.yaml"]
