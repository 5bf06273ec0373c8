title: "In the field: dev repositories"
about: Twelve kinds of question, as agents and newcomers ask them, on whole applications and libraries.
targets: [extended]
pages:
  reports/field.md: field.md.j2
  reports/field-misses.md: misses.md.j2
plots:
  reports/field.svg: neuralmind.benchmark.report.plots:rankers_and_packers
  reports/field-budgets.svg: neuralmind.benchmark.report.plots:key_lines_against_tokens
