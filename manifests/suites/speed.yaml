title: Speed
about: Time and memory beside semble and PyPI's `neuralmind`, on rich and Django, and how they grow.
schema: speed
version: 1
targets: [extended]
pages:
  reports/speed.md: speed.md.j2
facts:
  # Set before the first run: the least that the peer's figure over ours should be.
  targets:
    rich: {first: 10, edit: 3, later: 1.5, warm: 1.5, hook: 5}
    django: {first: 20, edit: 3, later: 1.5, warm: 1.5, hook: 6, memory: 2}
  other_targets:
    semble:
      rich: {first: 2.5, later: 3, warm: 0.5}
      django: {first: 1.5, later: 3, warm: 0.2}
  # The most that all the commits should cost, in units of the first.
  commits: 5
