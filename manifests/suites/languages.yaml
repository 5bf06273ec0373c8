title: Other languages
about: Whole repositories in Go, Rust, TypeScript and Java, against the peers.
schema: retrieval
version: 1
targets: [extended]
pages:
  reports/languages.md: languages.md.j2
