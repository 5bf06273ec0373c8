title: Memory fixtures
about: Recall, namespaces, supersession, quarantine, skills and abstention, held to a baseline.
schema: memory
version: 1
targets: [all]
pages:
  reports/memory.md: memory.md.j2
