title: What each memory arm hands over
about: The scenarios' arms, scored without a model.
schema: handover
version: 1
targets: [all]
pages:
  reports/handover.md: handover.md.j2
plots:
  reports/handover.svg: neuralmind.benchmark.paid.scenarios.plot:gold_against_tokens
