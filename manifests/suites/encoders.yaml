title: "Modern encoders: dev repositories"
about: Larger and newer models, on the smallest of the field repositories.
pages:
  reports/encoders.md: field.md.j2
plots:
  reports/encoders.svg: neuralmind.benchmark.report.plots:rankers_and_packers
facts:
  caveat: The larger encoders use the chunk size and the mix with BM25 that were chosen for MiniLM. Tuned for each, they may do better.
  not_run: it takes hours on a CPU
