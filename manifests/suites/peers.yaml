title: Head to head
about: Other code search tools and this one, on the core `test` questions.
schema: retrieval
version: 1
targets: [extended]
headline: true
pages:
  reports/peers.md: peers.md.j2
readme: readme/peers.md.j2
code: [neuralmind.benchmark.peers.drivers.pypi_neuralmind, neuralmind.benchmark.peers.drivers.semble_search]
manifests: [peers.yaml, corpora.yaml, measures.yaml, "questions/*.yaml"]
