title: Memory at scale
about: How much longer a recall takes among 100,000 memories than among 1,000.
schema: memory_scale
version: 1
targets: [extended]
pages:
  reports/memory_scale.md: memory_scale.md.j2
facts: {target: 10}
