title: Retrieval on the core repositories
about: Every backend on questions about four pinned Python libraries.
schema: retrieval
version: 1
targets: [all]
command: snakemake --cores 1
results: bench/results.json
headline: true
pages:
  reports/retrieval.md: core.md.j2
  reports/misses.md: misses.md.j2
plots:
  reports/key-lines.svg: neuralmind.benchmark.report.plots:key_lines_against_tokens
