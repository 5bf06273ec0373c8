title: Retrieval on whole repositories
about: The core questions again, asked of each whole checkout, so that tests, docs and examples compete.
schema: retrieval
version: 1
targets: [extended]
pages:
  reports/full_repo.md: core.md.j2
  reports/full_repo-misses.md: misses.md.j2
plots:
  reports/full_repo.svg: neuralmind.benchmark.report.plots:key_lines_against_tokens
