title: "Modern encoders: dev repositories"
about: Larger and newer models, on the smallest of the field repositories.
pages:
  reports/encoders.md: field.md.j2
plots:
  reports/encoders.svg: neuralmind.benchmark.report.plots:rankers_and_packers
