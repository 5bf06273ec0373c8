title: Memory scenarios
about: One model does one task, and only its memory differs. Costs money.
schema: scenarios
version: 1
pages:
  reports/scenarios.md: scenarios.md.j2
plots:
  reports/scenarios.svg: neuralmind.benchmark.paid.scenarios.plot:passes_against_tokens
facts:
  not_run: it needs a paid model
