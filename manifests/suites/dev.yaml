title: The dev pool
about: Ours on every dev suite's questions. The verdict on a code change is against these records.
targets: [extended]
pages:
  reports/dev.md: dev.md.j2
