title: Head to head
about: Other code search tools and this one, on the core `test` questions.
schema: retrieval
version: 1
targets: [extended]
headline: true
pages:
  reports/peers.md: peers.md.j2
