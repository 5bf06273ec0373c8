title: Ranking experiments
about: The keep rule's verdict on each config, in the core source folders.
schema: ab
version: 1
targets: [all]
pages:
  reports/ab.md: ab.md.j2
