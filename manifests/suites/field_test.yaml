title: "In the field: test repositories"
about: Twelve kinds of question, as agents and newcomers ask them, on whole applications and libraries.
targets: [held_out]
pages:
  reports/field_test.md: field.md.j2
plots:
  reports/field_test.svg: neuralmind.benchmark.report.plots:rankers_and_packers
  reports/field_test-budgets.svg: neuralmind.benchmark.report.plots:key_lines_against_tokens
