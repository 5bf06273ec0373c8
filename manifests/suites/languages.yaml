title: Other languages
about: Whole repositories in Go, Rust, TypeScript and Java, against the peers.
dataset: languages_sample
arms: [pypi-neuralmind-code, semble, semble-bm25, codegraph, codegraph-query, codebase-memory-mcp]
curve: false
parts:
  alone: {dataset: languages, arms: []}
rules: field.smk
targets: [extended]
pages:
  reports/languages.md: languages.md.j2
