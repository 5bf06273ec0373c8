title: "Modern encoders: test repositories"
about: Larger and newer models, on the smallest of the field repositories.
targets: [held_out]
pages:
  reports/encoders_test.md: field.md.j2
plots:
  reports/encoders_test.svg: neuralmind.benchmark.report.plots:rankers_and_packers
facts:
  caveat: The larger encoders use the chunk size and the mix with BM25 that were chosen for MiniLM. Tuned for each, they may do better.
