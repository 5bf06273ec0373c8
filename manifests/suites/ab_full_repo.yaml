title: Ranking experiments on whole repositories
about: The keep rule's verdict on each config, where tests, docs and examples compete.
schema: ab
version: 1
targets: [extended]
pages:
  reports/ab_full_repo.md: ab.md.j2
