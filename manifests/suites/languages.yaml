title: Other languages
about: Whole repositories in Go, Rust, TypeScript and Java, against the peers.
schema: retrieval
version: 1
targets: [extended]
pages:
  reports/languages.md: languages.md.j2
readme: readme/languages.md.j2
code:
  - neuralmind.benchmark.outside.language_questions
  - neuralmind.benchmark.outside.languages
  - neuralmind.benchmark.peers.drivers.pypi_neuralmind
  - neuralmind.benchmark.peers.drivers.semble_search
manifests: [languages.yaml, peers.yaml, measures.yaml, "questions/languages/*.yaml"]
