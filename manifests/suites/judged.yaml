title: Judged answers
about: Whether a model can answer from each backend's window alone, and from what the memory recalls. Costs money.
schema: judged
version: 1
pages:
  reports/judged.md: judged.md.j2
readme: readme/judged.md.j2
code: [neuralmind.benchmark.judged.run, neuralmind.benchmark.judged.recalling, neuralmind.benchmark.backends.neuralmind]
manifests: [judged.yaml, models.yaml, backends.yaml, corpora.yaml, measures.yaml, "questions/*.yaml"]
