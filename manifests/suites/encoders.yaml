about: Larger and newer models, on the smallest of the field repositories.
dataset: field
# These models are slow on a CPU.
repositories: [spring-petclinic, ky, tesla, dockge, hiredis]
arms: [neuralmind+plain, hybrid, hybrid+ours, granite, granite+ours, hybrid-granite, hybrid-granite+ours,
       hybrid-e5, hybrid-e5+ours, hybrid-reranked, hybrid-reranked+ours]
rules: field.smk
facts:
  caveat: The larger encoders use the chunk size and the mix with BM25 that were chosen for MiniLM. Tuned for each, they may do better.
variants:
  encoders:
    title: "Modern encoders: dev repositories"
    split: dev
    pages:
      reports/encoders.md: field.md.j2
    plots:
      reports/encoders.svg: neuralmind.benchmark.report.plots:rankers_and_packers
  encoders_test:
    title: "Modern encoders: test repositories"
    split: test
    takes: about a quarter of an hour
    targets: [held_out]
    pages:
      reports/encoders_test.md: field.md.j2
    plots:
      reports/encoders_test.svg: neuralmind.benchmark.report.plots:rankers_and_packers
